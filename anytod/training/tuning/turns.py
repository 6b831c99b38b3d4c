"""The labelled turns that a bot's folder holds: its `examples`, and the turns of its tests."""

import logging
import math
import random
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from anytod.agent import Context, Tracked, Tracker
from anytod.bots import testing
from anytod.bots.bot import Bot
from anytod.bots.cases import read_cases
from anytod.bots.folder import Definition
from anytod.bots.message import Message
from anytod.bots.problems import raise_errors
from anytod.bots.secret_values import MASK
from anytod.dialogue import Reply, inform
from anytod.dialogue.built_in import AFFIRM, NEGATE, NEVER_MIND, OFF_TOPIC
from anytod.dialogue.progress import OpenGoal, Progress

_ONE_HELD_OUT_IN = 5
_JOINED_TURNS, _LONGEST_JOINED, _WORDS_TO_STAND_ALONE = 400, 200, 5

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LabelledTurn:
    """A message, with what it means. A label that the designer did not give is None."""

    message: Message
    values: Mapping[str, str] | None
    actions: frozenset[str] | None
    """The user actions, besides those that inform."""

    def mistakes(self, bot: Definition, tracker: Tracker) -> int:
        """Counts the slots and actions that the bot mishears, after the labelled turns before."""
        # Hearing is all that counts, so none of the designer's code runs.
        idle = replace(bot, policy=lambda turn: [], calls={})
        [reply] = Bot(idle, tracker).respond([self.message])
        wrong: set[str] = set()
        if self.values is not None:
            differences = (
                reply.heard.items() ^ self.values.items()
            ) - self.message.last.state.items()
            wrong |= {inform(slot) for slot, _ in differences}
        if self.actions is not None:
            wrong |= self.actions ^ _actions_of(bot, reply)
        return len(wrong)

    def as_a_tracker_sees_it(self, bot: Definition) -> list[Context]:
        """Every context that the bot hands its tracker for this turn, with the labels filled in.

        There is none for a message that is plain without a tracker, and several for new goals.
        """
        recorder = _Recorder(self)
        self.mistakes(bot, recorder)
        return recorder.labelled


class _Recorder(Tracker):
    def __init__(self, turn: LabelledTurn) -> None:
        self._turn, self.labelled = turn, list[Context]()

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        return list(map(self._track, contexts))

    def _track(self, context: Context) -> Tracked:
        schema, turn = context.schema, self._turn
        tracked_slots = {slot.name for slot in schema.tracked_slots}
        values = {
            name: value for name, value in (turn.values or {}).items() if name in tracked_slots
        }
        actions = [
            action.name for action in schema.user_actions if action.name in (turn.actions or ())
        ]
        tracked = Tracked({**context.previous_state, **values}, (*map(inform, values), *actions))
        # The labels do not say which clause asks for which of two goals.
        if context.utterance == turn.message.text:
            *earlier, current = context.exchanges
            self.labelled.append(replace(context, exchanges=(*earlier, tracked.labelling(current))))
        return tracked


def labelled_turns(bot: Definition) -> list[LabelledTurn]:
    turns = [*_from_examples(bot), *_from_tests(bot)]
    return [
        turn for turn in turns if MASK not in turn.message.text and turn.as_a_tracker_sees_it(bot)
    ]


def split(turns: Sequence[LabelledTurn]) -> tuple[list[LabelledTurn], list[LabelledTurn]]:
    """Returns the turns to learn from and those to hold out. No message is in both.

    The choice follows from each message's words, so it changes little when turns are added.
    """
    texts = sorted({turn.message.text.casefold() for turn in turns}, key=_checksum)
    held_out = set(texts[: math.ceil(len(texts) / _ONE_HELD_OUT_IN)])
    return (
        [turn for turn in turns if turn.message.text.casefold() not in held_out],
        [turn for turn in turns if turn.message.text.casefold() in held_out],
    )


def joined(
    bot: Definition, turns: Sequence[LabelledTurn], rng: random.Random
) -> list[LabelledTurn]:
    """Makes new turns by adding one message to another, so that neither is learnt by heart."""
    whole = [turn for turn in turns if turn.values is not None and turn.actions is not None]
    # These depend on what came before them.
    bound = {AFFIRM, NEGATE, OFF_TOPIC, NEVER_MIND, *bot.schema.goal}
    free = [
        turn
        for turn in whole
        if bound.isdisjoint(turn.actions or ())
        and len(turn.message.text.split()) >= _WORDS_TO_STAND_ALONE
    ]
    pairs = [(rng.choice(whole), rng.choice(free)) for _ in range(_JOINED_TURNS if free else 0)]
    return [
        LabelledTurn(
            replace(
                first.message, text=f"{_as_a_sentence(first.message.text)} {second.message.text}"
            ),
            {**(first.values or {}), **(second.values or {})},
            (first.actions or frozenset()) | (second.actions or frozenset()),
        )
        for first, second in pairs
        if first is not second
        and OFF_TOPIC not in (first.actions or ())
        and (first.values or {}).keys().isdisjoint(second.values or {})
        and len(first.message.text + second.message.text) < _LONGEST_JOINED
    ]


def _as_a_sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def _from_examples(bot: Definition) -> Iterator[LabelledTurn]:
    """An action's example may hold values, which nobody has labelled."""
    for entries in (bot.spec.user_actions, bot.spec.goals):
        for name, entry in entries.items():
            for text in entry.examples:
                yield LabelledTurn(Message((), text), None, frozenset({name}))
    for name, slot in bot.spec.slots.items():
        goals = tuple(OpenGoal(goal.name) for goal in bot.schema.goals if name in goal.slots)[:1]
        asking = Reply("", slot.ask, {}, selected=(f"request_{name}",), progress=Progress(goals))
        for text in slot.examples:
            yield LabelledTurn(Message((asking,), text), {name: text}, frozenset())


def _from_tests(bot: Definition) -> Iterator[LabelledTurn]:
    cases, problems = read_cases(bot.folder, bot.schema)
    raise_errors(problems)
    for result in testing.run_without_model(bot, cases):
        case, replies = result.case, result.replies
        usable = min(
            (difference.turn - 1 for difference in result.differences), default=len(replies)
        )
        if usable < len(replies):
            place = f"{case.file}:{case.lines[usable]}"
            _log.warning("%s: fails with --no-model, so it is not used from this turn on", place)
        for number, (expected, reply) in enumerate(
            zip(case.expectations[:usable], replies, strict=False)
        ):
            has_actions = expected.user_actions is not None or bool(expected.off_topic)
            has_values = expected.state is not None or expected.heard is not None
            if has_actions or has_values:
                yield LabelledTurn(
                    case.message(replies[:number], expected),
                    reply.heard if has_values else None,
                    _actions_of(bot, reply) if has_actions else None,
                )


def _actions_of(bot: Definition, reply: Reply) -> frozenset[str]:
    done = {*reply.user_actions, *[OFF_TOPIC] * reply.off_topic}
    return frozenset(done).difference(map(inform, bot.spec.slots))
