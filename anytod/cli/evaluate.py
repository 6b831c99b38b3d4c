"""`anytod evaluate`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from anytod.agent import Model
from anytod.agent.oracle import Oracle
from anytod.agent.t5_model import T5Model
from anytod.cli import tables
from anytod.corpora import corpus_named
from anytod.dialogue import Dialogue
from anytod.engine.vocabularies import load_t5_vocabulary
from anytod.formats import format_named
from anytod.models.decoding import Decoding
from anytod.runs.replay import Replay, Selection, find_checkpoint, model_signature


def evaluate(arguments: Namespace) -> None:
    corpus, variant = corpus_named(arguments.corpus), arguments.variant
    split = corpus.read(arguments.folder, arguments.split, [variant] if variant else [])
    dialogues = corpus.dialogues(split.sample(arguments.limit), variant)
    model, signature = _model(arguments.model, arguments.format, dialogues)
    data = f"{corpus.name}({variant})" if variant else corpus.name
    scores = Replay.run(model, Selection(data, split, dialogues)).scores(signature)
    if arguments.json:
        print(json.dumps(scores, indent=2))
    else:
        tables.print_scores(scores)


def _model(name: str, form: str | None, dialogues: Sequence[Dialogue]) -> tuple[Model, str]:
    if name == "oracle":
        vocabulary = load_t5_vocabulary()
        chosen = format_named(form or "stream").with_default_limit(vocabulary.count)
        return Oracle(chosen, vocabulary, dialogues), name
    checkpoint, decoding = find_checkpoint(Path(name).expanduser(), form), Decoding()
    return T5Model.load(checkpoint, decoding), model_signature(
        checkpoint.step(), checkpoint.description(), decoding
    )
