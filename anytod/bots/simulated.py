"""A small corpus for smoke tests: the example bots' test turns, shuffled into new conversations."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

from anytod.bots import testing
from anytod.bots.cases import Expectation
from anytod.bots.examples import example_folder
from anytod.bots.folder import Definition
from anytod.bots.labels import answer_as_labelled
from anytod.bots.message import Message
from anytod.corpora import Converter, GeneratedCorpus, Options, Split
from anytod.dialogue import AnswerKey, Dialogue, Exchange, Reply, inform
from anytod.errors import find

_BOTS = ("flights", "bank", "trivia")
_DIALOGUES = {"train": 1500, "dev": 30, "test": 30}
_MOST_TURNS = 6


class Simulated(GeneratedCorpus):
    """A corpus that is generated from the example bots' tests, and needs no download."""

    name = "simulated"

    def generate(self, split: str) -> Split:
        records = [
            {"id": f"{split}_{number}", "task": _BOTS[number % len(_BOTS)]}
            for number in range(find("split", split, _DIALOGUES))
        ]
        return Split(split, records, shared={}, extent="whole")

    def converter(self, split: Split, options: Options) -> Converter:
        return lambda record: _simulator(record["task"]).dialogue(record["id"])


class _Simulator:
    def __init__(self, example: str) -> None:
        self._bot = bot = Definition.read(example_folder(example))
        self._turns_after: dict[tuple[str, ...], list[Reply]] = defaultdict(list)
        self._values = {name: list(slot.values) for name, slot in bot.spec.slots.items()}
        for result in testing.run_without_model(bot, testing.cases_of(bot)):
            last: tuple[str, ...] = ()
            for turn in result.replies:
                self._turns_after[last].append(turn)
                last = turn.selected[-1:]
                for slot, value in turn.heard.items():
                    self._values[slot].append(value)

    def dialogue(self, name: str) -> Dialogue:
        rng, state = random.Random(name), dict[str, str]()
        replies: list[Reply] = []
        exchanges: list[Exchange] = []
        while len(replies) < _MOST_TURNS and (
            candidates := self._turns_after.get(replies[-1].selected[-1:] if replies else ())
        ):
            expected = self._with_other_values(rng.choice(candidates), rng)
            replies.append(
                answer_as_labelled(self._bot, Message(replies, expected.user or ""), expected)
            )
            # The labels keep slots that the program cleared: the model tracks only the user.
            state = state | replies[-1].heard
            exchanges.append(replace(replies[-1].as_exchange(), state=state))
        schema = self._bot.schema
        keys = tuple(
            replace(AnswerKey.exact(exchange, schema), domain=schema.name) for exchange in exchanges
        )
        recommended = [reply.recommended for reply in replies]
        return Dialogue(
            name, schema, lambda turn: recommended[len(turn.history)], tuple(exchanges), keys
        )

    def _with_other_values(self, turn: Reply, rng: random.Random) -> Expectation:
        text, heard = turn.utterance, dict(turn.heard)
        for slot, value in turn.heard.items():
            if value in text and (other := rng.choice(self._values[slot])) not in text:
                text, heard[slot] = text.replace(value, other), other
        actions = list(dict.fromkeys((*map(inform, heard), *turn.user_actions)))
        return Expectation(user=text, heard=heard, user_actions=actions)


_simulator = cache(_Simulator)
