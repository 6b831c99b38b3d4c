"""Conversations with designer-style bots, simulated from model-written tasks."""

import random

from anytod.corpora.corpus import Converter, GeneratedCorpus, Options, Record, Split
from anytod.corpora.synthetic.conversation import Simulation
from anytod.corpora.synthetic.design import designed
from anytod.corpora.synthetic.library import tasks
from anytod.dialogue import AnswerKey, Dialogue
from anytod.errors import find

_DIALOGUES = {"train": 20000, "dev": 200, "test": 200}
_TWO_TASKS = 0.14


class Synthetic(GeneratedCorpus):
    """The corpus of simulated conversations. Each one is drawn from a seed that is its id."""

    name = "synthetic"

    def generate(self, split: str) -> Split:
        names = list(tasks())
        records = [
            {"id": f"{split}_{number}", "task": names[number % len(names)]}
            for number in range(find("split", split, _DIALOGUES))
        ]
        return Split(split, records, shared={}, extent="whole")

    def converter(self, split: Split, options: Options) -> Converter:
        return _dialogue


def _dialogue(record: Record) -> Dialogue:
    rng = random.Random(record["id"])
    task, other = tasks()[record["task"]], rng.choice(list(tasks().values()))
    joined = rng.random() < _TWO_TASKS and other.name.split("_")[0] != task.name.split("_")[0]
    parts, schema = designed([task, other] if joined else [task], rng)
    exchanges, advice = zip(*Simulation(parts, rng).exchanges(), strict=True)
    slots = frozenset(slot.name for slot in schema.tracked_slots)
    keys = tuple(
        AnswerKey(
            {slot: (value,) for slot, value in exchange.state.items()},
            slots,
            domain=record["task"],
            # A bot asks the model to select only when its program leaves a choice.
            scored=len(recommended) > 1,
        )
        for exchange, recommended in zip(exchanges, advice, strict=True)
    )
    return Dialogue(record["id"], schema, lambda turn: advice[len(turn.history)], exchanges, keys)
