"""Single user turns for many small bots, written and labelled by language models."""

import random
import zlib
from types import MappingProxyType

from anytod.corpora.corpus import Converter, GeneratedCorpus, Options, Record, Split, Subset
from anytod.corpora.written.dialogues import dialogue_of, redesigned, schema_of
from anytod.corpora.written.files import packaged_bots
from anytod.dialogue import Dialogue
from anytod.errors import unknown

_ONE_BOT_IN = 30
"""About one bot in this many is held out for dev."""


def bots_of(split: str) -> list[str]:
    """Lists a split's bots. The split depends on a bot's name alone, so new files move no bot."""
    return [
        name
        for name in packaged_bots()
        if (zlib.crc32(name.encode()) % _ONE_BOT_IN == 0) == (split == "dev")
    ]


class Written(GeneratedCorpus):
    """The corpus of single user turns that language models wrote and labelled."""

    name = "written"
    splits = ("train", "dev")
    subsets = MappingProxyType(
        {
            "hard": Subset(lambda split, record: record["task"].startswith("hard_")),
            "goals": Subset(lambda split, record: record["task"].startswith("hard_goals_")),
        }
    )

    def generate(self, split: str) -> Split:
        if split not in self.splits:
            raise unknown("split", split, self.splits)
        records = [
            {"id": f"{name}/{number}", "task": name, "turn": number}
            for name in bots_of(split)
            for number in range(len(packaged_bots()[name].turns))
        ]
        return Split(split, records, shared={}, extent="whole")

    def converter(self, split: Split, options: Options) -> Converter:
        def convert(record: Record) -> Dialogue:
            bot = packaged_bots()[record["task"]]
            schema = schema_of(record["task"], bot)
            if split.name == "train":
                schema = redesigned(schema, random.Random(record["id"]))
            return dialogue_of(record["id"], bot, schema, bot.turns[record["turn"]])

        return convert
