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
from anytod.models.loading import family_at, load_tracker, model_for_corpora, oracle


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
    if model != "oracle" and (path := model_for_corpora(model)):
        return _with_saved(path, arguments)
    evaluated = EvaluationSet.of(*chosen_data(arguments), arguments.limit)
    if model == "oracle":
        return oracle(arguments.format or "stream", evaluated.dialogues), evaluated
    return AgentPredictor(load_tracker(model)), evaluated


def _with_saved(path: Path, arguments: Namespace) -> tuple[Predictor, EvaluationSet]:
    family = family_at(path)
    model = family.open(path)
    check_format(model, arguments.format, str(path))
    task, split, ablation = chosen_data(arguments)
    family.check_ablation(ablation)
    evaluated = EvaluationSet.of(task, split, ablation_for(model, task, ablation), arguments.limit)
    return model.predictors().for_dialogues(), evaluated
