"""`anytod evaluate`."""

from argparse import Namespace
from pathlib import Path

from anytod.agent.predictor import AgentPredictor, Predictor
from anytod.agent.tracker import NoModel
from anytod.bots.bot import tracker_for
from anytod.bots.conversations import Conversations
from anytod.cli import tables
from anytod.cli.reading import chosen_data
from anytod.data.ablations import Ablation
from anytod.data.tasks import Task
from anytod.errors import InputError
from anytod.evaluation import export
from anytod.evaluation.evaluation_set import EvaluationSet, Protocol
from anytod.evaluation.replay import Replay
from anytod.evaluation.report import report_page
from anytod.evaluation.run import check_format, protocol_for
from anytod.formats import format_named
from anytod.models.loading import family_at, load_tracker, model_for_corpora, oracle

_Setup = tuple[Predictor, EvaluationSet]

_FLAGS_OF_CORPORA = (
    *("name", "split", "subset", "format", "variant", "ablation", "program", "system_actions"),
)


def evaluate(arguments: Namespace) -> None:
    if arguments.report and (arguments.report.is_dir() or not arguments.report.parent.is_dir()):
        raise InputError(f"--report {arguments.report}: not a file in an existing folder")
    if arguments.export:
        export.check_folder(arguments.export)
    set_up = _on_conversations if arguments.corpus == Conversations.name else _on_a_corpus
    replay = Replay.run(*set_up(arguments))
    scores = replay.scores()
    tables.print_scores(scores, arguments.json)
    if arguments.export:
        export.export(replay, arguments.export)
    if arguments.report:
        arguments.report.write_text(report_page(replay, scores), "utf-8")


def _on_a_corpus(arguments: Namespace) -> _Setup:
    if arguments.bot or arguments.run_calls:
        raise InputError("--bot and --run-calls go with: anytod evaluate conversations")
    model = arguments.model
    if model not in ("oracle", "program") and (path := model_for_corpora(model, arguments.format)):
        return _with_saved(path, arguments)
    form = (arguments.format or "stream") if model == "oracle" else None
    chosen = chosen_data(arguments, form)
    protocol = Protocol(chosen.ablation, system_actions=arguments.system_actions)
    evaluated = EvaluationSet.of(chosen.task, chosen.split, chosen.read, protocol, arguments.limit)
    if form:
        return oracle(format_named(form, chosen.ablation.names), evaluated.dialogues), evaluated
    return AgentPredictor(NoModel() if model == "program" else load_tracker(model)), evaluated


def _with_saved(path: Path, arguments: Namespace) -> _Setup:
    family = family_at(path)
    model = family.open(path)
    check_format(model, arguments.format, str(path))
    chosen = chosen_data(arguments, model.format)
    family.check_ablation(chosen.ablation)
    protocol = protocol_for(model, chosen.ablation, arguments.system_actions)
    evaluated = EvaluationSet.of(chosen.task, chosen.split, chosen.read, protocol, arguments.limit)
    return model.predictors().for_dialogues(), evaluated


def _on_conversations(arguments: Namespace) -> _Setup:
    if not arguments.bot:
        raise InputError("conversations need --bot, with the folder of their schema and program")
    for flag in _FLAGS_OF_CORPORA:
        if getattr(arguments, flag):
            raise InputError(f"--{flag.replace('_', '-')} is for a corpus, not for conversations")
    if arguments.model in ("oracle", "program"):
        raise InputError(f"--model {arguments.model} is for a corpus, not for conversations")
    corpus = Conversations(arguments.folder, arguments.bot, arguments.run_calls)
    task, protocol = Task(corpus.name, corpus, family=""), Protocol(Ablation())
    evaluated = EvaluationSet.of(task, "all", corpus.generate, protocol, arguments.limit)
    return AgentPredictor(tracker_for(corpus.bot, arguments.model)), evaluated
