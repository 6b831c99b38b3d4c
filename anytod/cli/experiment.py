"""The `t5x` commands that work on one experiment."""

import logging
from argparse import Namespace

from anytod.cli import tables
from anytod.cli.gin_config import load_flags
from anytod.cli.plan import print_plan
from anytod.data.source import Source
from anytod.devices import cluster
from anytod.evaluation.run import EvaluationRun, evaluated_mixture, saved_model
from anytod.experiment import Experiment, required_path
from anytod.training import model_dir, plans, preflight
from anytod.training.preparation import checked_mixture
from anytod.training.run import TrainingRun


def run(arguments: Namespace) -> None:
    experiment, config_text = load_flags(arguments)
    source = Source(arguments.tfds_data_dir)
    if getattr(arguments, "preflight", False):
        _preflight(arguments, experiment, source)
    elif arguments.dry_run:
        if arguments.command in ("train", "plan"):
            checked_mixture(experiment)
        else:
            evaluated_mixture(experiment)
        print(config_text)
    elif arguments.command == "plan":
        print_plan(plans.plan(experiment, arguments.topology), arguments.json)
    elif arguments.command == "export":
        saved_model(experiment).export(arguments.to)
        print(arguments.to)
    else:
        _join_the_other_processes(arguments)
        _run_on_data(arguments.command, experiment, config_text, source)


def _preflight(arguments: Namespace, experiment: Experiment, source: Source) -> None:
    # Processes that are joined by hand may well share a file system.
    on_a_pod = arguments.multiprocess and not arguments.coordinator_address
    if arguments.command == "train":
        preflight.check_training(experiment, source, arguments.topology, on_a_pod)
    else:
        infers = arguments.command == "infer"
        preflight.check_evaluation(experiment, source, arguments.topology, on_a_pod, infers)
    unchecked = "" if arguments.topology else "; --topology also checks the batch against a slice"
    print(f"Ready to start{unchecked}.")


def _join_the_other_processes(arguments: Namespace) -> None:
    if arguments.multiprocess or (arguments.process_count or 1) > 1:
        cluster.join(
            arguments.coordinator_address, arguments.process_count, arguments.process_index
        )
        if not cluster.is_leader():
            logging.getLogger("anytod").setLevel(logging.WARNING)


def _run_on_data(command: str, experiment: Experiment, config_text: str, source: Source) -> None:
    # After a failed save, which we report, asyncio logs a traceback for each array.
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)
    if command == "train":
        with model_dir.claimed(required_path("MODEL_DIR", experiment.training.model_dir)):
            TrainingRun(experiment, source).run(config_text)
    elif command == "infer":
        print(*EvaluationRun(experiment, source, only_predicts=True).predict(), sep="\n")
    else:
        by_name = EvaluationRun(experiment, source, only_predicts=False).score()
        if not cluster.is_leader():
            return
        for name, scores in by_name.items():
            if "intervals" in scores:
                tables.print_scores(scores)
            else:
                tables.print_metrics(name, scores)
