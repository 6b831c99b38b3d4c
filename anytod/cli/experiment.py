"""The `t5x` commands that work on one experiment."""

import logging
import tempfile
from argparse import Namespace
from pathlib import Path

from anytod.cli import process, tables
from anytod.cli.gin_config import load_flags
from anytod.cli.plan import print_plan
from anytod.data.source import Source
from anytod.engine import cluster
from anytod.engine.export import export
from anytod.runs import evaluate, model_dir, plans, train
from anytod.runs.settings import Experiment, required_path


def run(arguments: Namespace) -> None:
    experiment, config_text = load_flags(arguments)
    if arguments.dry_run:
        trains = arguments.command in ("train", "plan")
        (train.checked_mixture if trains else evaluate.checked_task)(experiment)
        print(config_text)
    elif arguments.command == "plan":
        print_plan(plans.plan(experiment, arguments.topology), arguments.json)
    elif arguments.command == "export":
        export(evaluate.stored_model(experiment, any_format=True), arguments.to)
        print(arguments.to)
    else:
        process.skip_cloud_credentials(config_text, arguments.tfds_data_dir)
        _join_the_other_processes(arguments)
        with tempfile.TemporaryDirectory(prefix="anytod-") as scratch:
            source = Source(arguments.tfds_data_dir, Path(scratch))
            _run_on_data(arguments.command, experiment, config_text, source)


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
            train.TrainingRun(experiment, source).run(config_text)
    elif command == "infer":
        print(evaluate.infer(experiment, source))
    elif (scores := evaluate.evaluate(experiment, source)) and cluster.is_leader():
        tables.print_scores(scores)
