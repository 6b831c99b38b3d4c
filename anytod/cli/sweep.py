"""`t5x sweep`."""

import dataclasses
import json
import logging
import shlex
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from anytod.cli import t5x_flags, tables
from anytod.cli.gin_config import load_flags
from anytod.data.tasks import Task
from anytod.errors import Ended, InputError, find
from anytod.evaluation import signatures
from anytod.evaluation.metrics import Scores
from anytod.experiment import required_path
from anytod.files import write_whole
from anytod.settings.runs import DialogueScore
from anytod.training.preparation import checked_mixture, dev_mixture
from anytod.training.sweeps import grid, running
from anytod.training.sweeps.summary import Estimate, Row, plot, summarize

_log = logging.getLogger(__name__)

_SCORES = (*get_args(DialogueScore), "user_acc", "coverage")
_DIALOGUE_SCORES = [
    *(f"{group}{name}" for group in ("", "seen/", "unseen/") for name in _SCORES),
    *("inform", "success"),
]


@dataclasses.dataclass(frozen=True)
class _Run:
    point: grid.Point
    folder: Path
    flags: list[str]

    def problem(self) -> InputError | None:
        try:
            checked_mixture(load_flags(t5x_flags.parse(["train", *self.flags]))[0])
        except InputError as error:
            return error
        return None

    def scores_dialogues(self) -> bool:
        experiment, _ = load_flags(t5x_flags.parse(["train", *self.flags]))
        return isinstance(dev_mixture(experiment).scored[0], Task)

    def scores(self) -> Scores | None:
        if self.problem():
            return None
        experiment, config_text = load_flags(t5x_flags.parse(["train", *self.flags]))
        return running.final_scores(self.folder, experiment, config_text)


def sweep(arguments: Namespace) -> None:
    folder = required_path("MODEL_DIR", load_flags(arguments)[0].training.model_dir)
    runs = [_run_at(point, folder, arguments) for point in grid.points(arguments.grid)]
    for axis in arguments.mean_over:
        find("axis of the grid", axis, runs[0].point)
    problems = [run.problem() for run in runs]
    if problems[0] and all(problems):
        raise problems[0]
    for run, problem in zip(runs, problems, strict=True):
        if problem:
            _log.warning("%s cannot run: %s", run.folder.name, problem)
    scores_dialogues = next(run for run in runs if not run.problem()).scores_dialogues()
    if scores_dialogues:
        for metric in arguments.metric:
            find("score", metric, dict.fromkeys(_DIALOGUE_SCORES))
    waiting = [run for run in runs if not run.problem() and not run.scores()]
    if arguments.print_commands or arguments.dry_run:
        for run in waiting:
            print(shlex.join(["t5x", "train", *run.flags]))
        return
    if not arguments.report_only:
        for number, run in enumerate(waiting, 1):
            _log.info("Run %d of %d: %s", number, len(waiting), run.folder)
            running.train(run.flags)

    results = [(run.point, run.scores()) for run in runs]
    all_scores = {name: value for _, scores in results for name, value in (scores or {}).items()}
    task_metrics = [name for name, value in all_scores.items() if isinstance(value, float)]
    metrics = arguments.metric or (
        task_metrics if task_metrics and not scores_dialogues else ["jga", "system_f1"]
    )
    rows = summarize(results, arguments.mean_over or ["RANDOM_SEED"], metrics)
    unfinished = [grid.folder_name(point) for point, scores in results if not scores]
    _report(rows, unfinished, folder, arguments.json)
    if unfinished:
        _log.warning("Failed or unfinished: %s", "; ".join(unfinished))
        raise Ended(1)


def _run_at(point: grid.Point, parent: Path, arguments: Namespace) -> _Run:
    folder = parent / grid.folder_name(point)
    flags = [
        *(f"--gin_file={name}" for name in arguments.gin_file),
        *(f"--gin_search_paths={paths}" for paths in arguments.gin_search_paths),
        *(f"--gin_bindings={text}" for text in arguments.gin_bindings),
        *grid.flags_of(point),
        f"--gin.MODEL_DIR={folder}",
        f"--tfds_data_dir={arguments.tfds_data_dir}",
    ]
    return _Run(point, folder, flags)


def _report(rows: Sequence[Row], unfinished: list[str], folder: Path, as_json: bool) -> None:
    report = {"version": 1, "rows": list(map(dataclasses.asdict, rows)), "unfinished": unfinished}
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / "sweep.json", text := json.dumps(report, indent=2) + "\n")
    (folder / "sweep.png").write_bytes(plot(rows))
    if as_json:
        print(text, end="")
        return
    columns = {"runs": {row.label: f"{row.finished}/{row.runs}" for row in rows}}
    for metric in rows[0].scores:
        columns[metric] = {row.label: _shown(row.scores[metric]) for row in rows}
    tables.print_columns(columns)
    for row in rows:
        if row.signatures:
            print(f"{row.label}: {signatures.merged(row.signatures)}")
    print(f"Plot: {folder / 'sweep.png'}")


def _shown(estimate: Estimate | None) -> str:
    if not estimate:
        return "-"
    interval = " ({:.1f} to {:.1f})".format(*estimate.interval) if estimate.interval else ""
    return f"{estimate.mean:.1f}{interval}"
