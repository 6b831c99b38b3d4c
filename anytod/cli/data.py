"""`anytod data prepare`, `stats` and `show`."""

import contextlib
import json
import logging
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from typing import Any

from anytod.cli import process, tables
from anytod.cli.reading import chosen_corpus, chosen_data
from anytod.corpora import Corpus, Split
from anytod.corpora.sgd import OwnSgd
from anytod.data import prepared
from anytod.dialogue import Dialogue, annotation_errors
from anytod.dialogue.label_checks import first_annotation_errors
from anytod.errors import InputError
from anytod.files import cache_folder, in_bucket
from anytod.formats import Format, format_named

_log = logging.getLogger(__name__)


def prepare(arguments: Namespace) -> None:
    process.skip_cloud_credentials(arguments.tfds_data_dir)
    from anytod.data import tfds_datasets  # Imported late, as it needs TensorFlow.

    corpus, folder = chosen_corpus(arguments), arguments.folder
    if folder is None:
        if not corpus.release:
            raise InputError(f"{corpus.name} cannot be downloaded; give its folder with --from")
        _log.info("Fetching %s", corpus.release.repository)
        local = cache_folder() if in_bucket(arguments.tfds_data_dir) else arguments.tfds_data_dir
        folder = corpus.release.fetch(local / "downloads")
        _log.info("The corpus is in %s", folder)
    splits = {name: corpus.read(folder, name) for name in corpus.splits_in(folder)}
    counts = {name: _count(corpus, split) for name, split in splits.items()}  # Checks each record.
    with contextlib.redirect_stdout(sys.stderr):  # TFDS prints its progress.
        dataset = tfds_datasets.prepare(corpus, splits, arguments.tfds_data_dir)
    if isinstance(corpus, OwnSgd):
        prepared.mark_as_own(arguments.tfds_data_dir, corpus.name)
    _print_counts(counts, arguments.json, folder=str(dataset))


def stats(arguments: Namespace) -> None:
    corpus = chosen_corpus(arguments)
    names = [arguments.split] if arguments.split else corpus.splits_in(arguments.folder)
    counts = {name: _count(corpus, corpus.read(arguments.folder, name, [])) for name in names}
    _print_counts(counts, arguments.json)


def show(arguments: Namespace) -> None:
    from anytod.weights.vocabulary_files import load_t5_vocabulary

    chosen = chosen_data(arguments, arguments.format or "stream")
    form = format_named(arguments.format or "stream", chosen.ablation.names)
    split = chosen.task.subset.split(chosen.split, chosen.read)
    dialogues = (
        candidate
        for candidate in map(chosen.task.converter(split, chosen.ablation), split.records)
        if candidate.exchanges
    )
    if not (dialogue := next((d for d in dialogues if arguments.dialogue in (None, d.id)), None)):
        raise InputError(
            f"the {split.name} split has no dialogue {arguments.dialogue!r} with turns"
        )
    if not 0 <= arguments.turn < len(dialogue.exchanges):
        raise InputError(f"dialogue {dialogue.id} has turns 0 to {len(dialogue.exchanges) - 1}")
    asked = _questions(
        form.with_default_limit(load_t5_vocabulary().count), dialogue, arguments.turn
    )
    if not asked:
        raise InputError(f"turn {arguments.turn} of dialogue {dialogue.id} has no labels")
    if arguments.json:
        print(json.dumps({"dialogue": dialogue.id, "turn": arguments.turn, **asked}, indent=2))
        return
    for name, text in asked.items():
        print(f"# Dialogue {dialogue.id}, turn {arguments.turn}, {name}")
        for block, content in enumerate(text["encoder"]):
            print(f"block {block}: {content}")
        if text["prefix"]:
            print(f"prefix: {text['prefix']}")
        print(f"target: {text['target']}\n")


def _questions(form: Format, dialogue: Dialogue, turn: int) -> dict[str, dict[str, Any]]:
    """Returns the turn's questions, each keyed by its pass and the start of its topic.

    Where a turn has a second frame, the questions about that one are keyed by its service too.
    """
    questions = {}
    for number, part in enumerate(
        sorted(dialogue.as_read, key=lambda one: not one.keys[turn].scored)
    ):
        service = [part.schema.name] if number else []
        for question, answer in form.shown(part, turn):
            name = " ".join((question.key[2], *question.topic[:2], *service))
            questions[name] = {
                "encoder": question.blocks,
                "prefix": question.prefix,
                "target": answer,
            }
    return questions


def _count(corpus: Corpus, split: Split) -> dict[str, Any]:
    dialogues = corpus.dialogues(split)
    keys = [key for dialogue in dialogues for key in dialogue.keys if key.scored]
    return {
        "dialogues": len(dialogues),
        "scored_turns": len(keys),
        "unseen_turns": sum(not key.seen for key in keys),
        "corpus": split.extent,
        "annotation_errors": annotation_errors(dialogues),
        "first_annotation_errors": first_annotation_errors(dialogues),
    }


def _print_counts(counts: Mapping[str, dict[str, Any]], as_json: bool, **extra: str) -> None:
    totals: dict[str, Any] = {
        key: sum(split[key] for split in counts.values())
        for key in ("dialogues", "scored_turns", "unseen_turns")
    }
    errors = sum((Counter(split["annotation_errors"]) for split in counts.values()), Counter[str]())
    totals["annotation_errors"] = errors
    if as_json:
        print(json.dumps({**totals, **extra, "splits": counts}, indent=2))
        return
    columns = {name: dict(split) for name, split in {**counts, "all": totals}.items()}
    for name, column in columns.items():
        column |= column.pop("annotation_errors")
        if extent := column.pop("corpus", None):
            extra[f"extent of {name}"] = extent
        for kind, place in column.pop("first_annotation_errors", {}).items():
            extra[f"first {kind} in {name}"] = place
    tables.print_columns(columns)
    for name, text in extra.items():
        print(f"{name}: {text}")
