"""A small corpus made on the spot, so that a smoke test needs no download."""

import random

from anytod.corpora.corpus import Converter, GeneratedCorpus, Options, Record, Split
from anytod.corpora.simulated.tasks import TASKS
from anytod.corpora.simulated.user import converse
from anytod.dialogue import AnswerKey, Dialogue
from anytod.errors import find

_DIALOGUES = {"train": 1500, "dev": 30, "test": 30}
_SCHEMAS = {name: task.schema() for name, task in TASKS.items()}


class Simulated(GeneratedCorpus):
    name = "simulated"

    def generate(self, split: str) -> Split:
        names = list(TASKS)
        records = [
            {"id": f"{split}_{number}", "task": names[number % len(names)]}
            for number in range(find("split", split, _DIALOGUES))
        ]
        return Split(split, records, shared={}, extent="whole")

    def converter(self, split: Split, options: Options) -> Converter:
        return _dialogue


def _dialogue(record: Record) -> Dialogue:
    task, schema = TASKS[record["task"]], _SCHEMAS[record["task"]]
    exchanges = converse(task, schema, random.Random(record["id"]))
    slots = frozenset(slot.name for slot in schema.slots)
    keys = tuple(
        AnswerKey(
            {slot: (value,) for slot, value in exchange.state.items()}, slots, domain=task.name
        )
        for exchange in exchanges
    )
    return Dialogue(record["id"], schema, task.program, exchanges, keys)
