"""The out-of-scope turns of CLINC150 (Larson et al., 2019), each said to a written bot."""

import random
from pathlib import Path

from anytod.corpora.corpus import Converter, FolderCorpus, Options, Record, Split, Text
from anytod.corpora.download import Release
from anytod.corpora.written import bots_of
from anytod.corpora.written.dialogues import dialogue_of, schema_of
from anytod.corpora.written.files import WrittenTurn, packaged_bots
from anytod.dialogue import Dialogue, built_in
from anytod.errors import find
from anytod.files import read_json

# We report no score on CLINC, so its large test part is trained on.
_PARTS = {"train": ("oos_train", "oos_test"), "dev": ("oos_val",)}


class Clinc(FolderCorpus):
    name = "clinc"
    splits = tuple(_PARTS)
    release = Release(
        "https://github.com/clinc/oos-eval", "828f8093932c8fe6ca7936c3d2e52903b1c523de"
    )

    def read(self, folder: Path, split: str, variants: list[str] | None = None) -> Split:
        parts = read_json(folder / "data" / "data_full.json", dict[str, list[tuple[Text, Text]]])
        records = [
            {"id": f"{part}_{number}", "text": text}
            for part in find("split", split, _PARTS)
            for number, (text, _) in enumerate(parts.get(part, []))
        ]
        return Split(split, records, shared={}, extent="out-of-scope turns")

    def converter(self, split: Split, options: Options) -> Converter:
        names = bots_of(split.name)

        def convert(record: Record) -> Dialogue:
            rng = random.Random(record["id"])
            bot = packaged_bots()[name := rng.choice(names)]
            moment = rng.choice(bot.turns)
            turn = WrittenTurn(
                user=record["text"],
                asked=moment.asked,
                system=moment.system,
                state=moment.state,
                did=(built_in.OFF_TOPIC,),
            )
            return dialogue_of(record["id"], bot, schema_of(name, bot), turn)

        return convert
