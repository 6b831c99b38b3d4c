"""`anytod data`."""

import contextlib
import json
import sys
from argparse import Namespace
from typing import Any

from anytod.cli import tables
from anytod.corpora import Corpus, Split, corpus_named
from anytod.errors import InputError
from anytod.formats import format_named


def prepare(arguments: Namespace) -> None:
    from anytod.data.source import tfds_module

    corpus = corpus_named(arguments.corpus)
    splits = {
        name: corpus.read(arguments.folder, name) for name in corpus.splits_in(arguments.folder)
    }
    counts = {name: _count(corpus, split) for name, split in splits.items()}  # Checks each record.
    with contextlib.redirect_stdout(sys.stderr):  # TFDS prints its progress.
        folder = tfds_module().prepare(corpus, splits, arguments.tfds_data_dir)
    if arguments.json:
        print(json.dumps({"folder": str(folder), "splits": counts}, indent=2))
    else:
        tables.print_counts(counts)
        print(f"Prepared in {folder}")


def stats(arguments: Namespace) -> None:
    corpus = corpus_named(arguments.corpus)
    names = [arguments.split] if arguments.split else corpus.splits_in(arguments.folder)
    counts = {name: _count(corpus, corpus.read(arguments.folder, name, [])) for name in names}
    if arguments.json:
        totals = {
            key: sum(split[key] for split in counts.values())
            for key in ("dialogues", "scored_turns")
        }
        print(json.dumps(totals | {"splits": counts}, indent=2))
    else:
        tables.print_counts(counts)


def show(arguments: Namespace) -> None:
    from anytod.engine.vocabularies import load_t5_vocabulary

    corpus = corpus_named(arguments.corpus)
    split = corpus.read(
        arguments.folder, arguments.split, [arguments.variant] if arguments.variant else []
    )
    dialogues = map(corpus.converter(split, arguments.variant), split.records)
    if not (
        dialogue := next((one for one in dialogues if arguments.dialogue in (None, one.id)), None)
    ):
        raise InputError(f"the {split.name} split has no dialogue {arguments.dialogue!r}")
    if not 0 <= arguments.turn < len(dialogue.exchanges):
        raise InputError(f"dialogue {dialogue.id} has turns 0 to {len(dialogue.exchanges) - 1}")
    form = format_named(arguments.format or "stream").with_default_limit(load_t5_vocabulary().count)
    passes = {
        question.key[2]: {"encoder": question.blocks, "prefix": question.prefix, "target": answer}
        for question, answer in form.gold(dialogue)
        if question.key[1] == arguments.turn
    }
    if arguments.json:
        print(json.dumps({"dialogue": dialogue.id, "turn": arguments.turn, **passes}, indent=2))
        return
    for number, (name, text) in enumerate(passes.items(), 1):
        print(f"# Dialogue {dialogue.id}, turn {arguments.turn}, pass {number} ({name})")
        for block, content in enumerate(text["encoder"]):
            print(f"block {block}: {content}")
        if text["prefix"]:
            print(f"prefix: {text['prefix']}")
        print(f"target: {text['target']}\n")


def _count(corpus: Corpus, split: Split) -> dict[str, Any]:
    dialogues = corpus.dialogues(split)
    keys = [key for dialogue in dialogues for key in dialogue.keys]
    return {
        "dialogues": len(dialogues),
        "scored_turns": len(keys),
        "unseen_turns": sum(not key.seen for key in keys),
        "corpus": split.extent,
    }
