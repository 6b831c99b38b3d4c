"""`anytod evaluate`."""

from argparse import Namespace
from pathlib import Path

from anytod.agent.predictor import AgentPredictor, Predictor
from anytod.cli import tables
from anytod.cli.reading import chosen_data
from anytod.errors import InputError
from anytod.evaluation.evaluation_set import EvaluationSet
from anytod.evaluation.replay import Replay
from anytod.evaluation.report import report_page
from anytod.evaluation.run import ablation_for, check_format
from anytod.formats import TextPredictor, format_named
from anytod.models.loading import family_at, model_path, registered_tracker
from anytod.models.t5 import shipped
from anytod.models.t5.oracle import Oracle
from anytod.weights.vocabulary_files import load_t5_vocabulary


def evaluate(arguments: Namespace) -> None:
    if arguments.report and (arguments.report.is_dir() or not arguments.report.parent.is_dir()):
        raise InputError(f"--report {arguments.report}: not a file in an existing folder")
    replay = Replay.run(*_predictor_and_data(arguments))
    scores = replay.scores()
    tables.print_scores(scores, arguments.json)
    if arguments.report:
        arguments.report.write_text(report_page(replay, scores), "utf-8")


def _predictor_and_data(arguments: Namespace) -> tuple[Predictor, EvaluationSet]:
    model = arguments.model
    if model == "oracle":
        return _with_oracle(arguments)
    # The shipped model for corpora need not be the one for bots.
    if model is None or (model == "shipped" and not Path(model).exists()):
        return _with_saved(shipped.FOR_CORPORA, arguments)
    if tracker := registered_tracker(model):
        evaluated = EvaluationSet.of(*chosen_data(arguments), arguments.limit)
        return AgentPredictor(tracker), evaluated
    return _with_saved(model_path(model), arguments)


def _with_oracle(arguments: Namespace) -> tuple[Predictor, EvaluationSet]:
    evaluated = EvaluationSet.of(*chosen_data(arguments), arguments.limit)
    vocabulary = load_t5_vocabulary()
    form = format_named(arguments.format or "stream").with_default_limit(vocabulary.count)
    return TextPredictor(Oracle(form, vocabulary, evaluated.dialogues)), evaluated


def _with_saved(path: Path, arguments: Namespace) -> tuple[Predictor, EvaluationSet]:
    family = family_at(path)
    model = family.open(path)
    check_format(model, arguments.format, str(path))
    task, split, ablation = chosen_data(arguments)
    family.check_ablation(ablation)
    evaluated = EvaluationSet.of(task, split, ablation_for(model, task, ablation), arguments.limit)
    return model.predictors().for_dialogues(), evaluated
