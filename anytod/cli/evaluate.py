"""`anytod evaluate`."""

from argparse import Namespace

import jax

from anytod.agent import Model
from anytod.agent.loading import live_model
from anytod.agent.oracle import Oracle
from anytod.agent.sam_model import SamModel
from anytod.agent.t5_model import T5Model
from anytod.cli import tables
from anytod.cli.reading import chosen_data
from anytod.engine.adapters import find_model
from anytod.engine.sam_checkpoints import SamCheckpoint
from anytod.engine.shipped import FOR_CORPORA
from anytod.engine.vocabularies import load_t5_vocabulary
from anytod.errors import InputError
from anytod.files import home_expanded
from anytod.formats import format_named
from anytod.models.decoding import Decoding
from anytod.runs.evaluate import ablation_for
from anytod.runs.replay import Replay, Selection
from anytod.runs.report import report_page


def evaluate(arguments: Namespace) -> None:
    if arguments.report and (arguments.report.is_dir() or not arguments.report.parent.is_dir()):
        raise InputError(f"--report {arguments.report}: not a file in an existing folder")
    model, selection = (
        _with_oracle(arguments) if arguments.model == "oracle" else _with_stored(arguments)
    )
    replay = Replay.run(model, selection)
    scores = replay.scores()
    tables.print_scores(scores, arguments.json)
    if arguments.report:
        arguments.report.write_text(report_page(replay, scores), "utf-8")


def _with_oracle(arguments: Namespace) -> tuple[Model, Selection]:
    form = format_named(arguments.format or "stream")
    selection = Selection.of(*chosen_data(arguments, form.name), arguments.limit)
    vocabulary = load_t5_vocabulary()
    return Oracle(
        form.with_default_limit(vocabulary.count), vocabulary, selection.dialogues
    ), selection


def _with_stored(arguments: Namespace) -> tuple[Model | SamModel, Selection]:
    path = FOR_CORPORA if arguments.model is None else home_expanded(arguments.model)
    sam = None if arguments.format else SamCheckpoint.find(path)
    stored = sam or find_model(path, arguments.format)
    task, split, ablation = chosen_data(arguments, stored.description().format)
    selection = Selection.of(task, split, ablation_for(stored, task, ablation), arguments.limit)
    if isinstance(stored, SamCheckpoint):
        return SamModel.load(stored), selection
    if stored.description().format == "ask" and jax.default_backend() == "cpu":
        return live_model(stored.path), selection
    return T5Model.load(stored, Decoding()), selection
