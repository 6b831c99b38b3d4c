"""Times a bot's turn against CTranslate2 asking one question for every slot."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from anytod.bots import testing
from anytod.bots.bot import Bot
from anytod.bots.folder import Definition
from anytod.bots.message import Message
from anytod.dialogue import Reply, Schema, Slot
from anytod.models.loading import tracker_at
from anytod.models.t5.weight_files.adapters import Adapter
from anytod.weights.vocabulary import EOS
from tools.benchmarking.peers import Timed, peer
from tools.benchmarking.timing import Timings, timed

DEV_BOTS = Path(__file__).parents[1] / "bots" / "dev"

_Talk = tuple[Definition, Sequence[Reply]]
"""A bot, with the labelled turns of one of its test conversations."""


def bot_turns(python: Path, adapter: Adapter, count: int) -> Timings:
    """Times the mean turn of `count` dev conversations. Both sides get the labelled history.

    The peer has the base model alone, so it writes as many tokens as the right answers have.
    An empty answer or a yes-or-no check costs the peer one decoder step.
    """
    model, vocabulary = tracker_at(adapter.path), adapter.vocabulary()
    bots = [Definition.read(path.parent) for path in sorted(DEV_BOTS.glob("*/bot.yaml"))]
    talks = [
        (bot, result.replies)
        for bot in bots
        for result in testing.run_without_model(bot, testing.cases_of(bot))
    ]

    def ours(talk: _Talk) -> Timed:
        definition, turns = talk
        bot = Bot(definition, model)
        messages = [Message(turns[:number], turn.utterance) for number, turn in enumerate(turns)]
        seconds, _ = timed(lambda _: [list(bot.respond([message])) for message in messages])(None)
        return seconds / len(turns), None

    base = adapter.base().partition("@")[0]
    with peer(python, "ctranslate2_asker", model_name=base) as side:

        def theirs(talk: _Talk) -> Timed:
            bot, turns = talk
            rounds = [
                [
                    ([*vocabulary.encode(text), EOS], vocabulary.count(answer) + 1)
                    for text, answer in asked
                ]
                for number in range(len(turns))
                for asked in _plain_rounds(bot.schema, turns[:number], turns[number])
                if asked
            ]
            seconds, _ = side({"rounds": rounds})
            return seconds / len(turns), None

        jobs = random.Random(0).sample(talks, min(count + 1, len(talks)))
        return Timings.of({"ours": ours, "ctranslate2": theirs}, jobs)


def _plain_rounds(
    schema: Schema, past: Sequence[Reply], turn: Reply
) -> Iterator[list[tuple[str, str]]]:
    """Yields two rounds of (question, answer): all slots and actions, then a check per action."""
    last = past[-1] if past else Reply("", "", {})
    start = f"Agent: {' '.join(last.text.split()[-22:])} User: {turn.utterance} Question:"
    described = {
        action.name: action.name.replace("_", " ")
        + ("" if action.self_explanatory else f": {action.description}")
        for action in schema.user_actions
    }
    done = [name for name in turn.user_actions if name in described]
    nothing = f"go on: only greets, hesitates, answers or gives details for {schema.description}"
    options = "; ".join((nothing, *described.values()))
    yield [
        *(
            (f"{start} {_about(slot, last)}", turn.heard.get(slot.name, ""))
            for slot in schema.slots
        ),
        (f"{start} What does the user do? Options: {options}", "; ".join(done).replace("_", " ")),
    ]
    yield [
        (f"{start} Does the user do this: {described[name]}? Options: yes, no", "") for name in done
    ]


def _about(slot: Slot, last: Reply) -> str:
    notes = [slot.description]
    if f"request_{slot.name}" in last.selected:
        notes.append("just asked")
    if slot.name in last.state:
        notes.append(f"was {last.state[slot.name]}")
    options = f" Options: {', '.join(slot.values)}" if slot.values else ""
    return f"{slot.ask or f'What is the {slot.name}?'} ({'; '.join(notes)}){options}"
