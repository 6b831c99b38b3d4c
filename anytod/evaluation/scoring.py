"""Scores a model on each task that a mixture is scored on, into the files of `inference_eval`."""

import json
import zlib
from dataclasses import dataclass
from functools import partial

import numpy as np

from anytod import __version__
from anytod.agent.predictor import StopCheck
from anytod.data.source import Source
from anytod.data.tasks import Mixture, Task, split_of
from anytod.data.text_tasks import Exam, Lengths, TextTask
from anytod.devices import cluster
from anytod.errors import InputError, unknown
from anytod.evaluation.evaluation_set import EvaluationSet, Protocol, set_name
from anytod.evaluation.metrics import Scores
from anytod.evaluation.replay import Replay
from anytod.evaluation.results import ResultFiles
from anytod.experiment import Experiment
from anytod.files import remove_folder
from anytod.models.registry import FAMILIES
from anytod.models.saved import Predictors


@dataclass(frozen=True)
class DialogueScoring:
    """Replays dialogues, with the program in the loop."""

    evaluated: EvaluationSet

    @property
    def name(self) -> str:
        return self.evaluated.name

    def signature(self, predictors: Predictors) -> str:
        return self.evaluated.signature(predictors.for_dialogues())

    def score(self, predictors: Predictors, files: ResultFiles, check_stop: StopCheck) -> Scores:
        replay = Replay.run(predictors.for_dialogues(), self.evaluated, files.journal, check_stop)
        scores = replay.scores()
        if cluster.is_leader():
            files.write(replay, scores)
            remove_folder(files.journal)
        return scores

    def predict(self, predictors: Predictors, files: ResultFiles, check_stop: StopCheck) -> None:
        replay = Replay.run(predictors.for_dialogues(), self.evaluated, files.journal, check_stop)
        if cluster.is_leader():
            files.write_predictions(replay)
            remove_folder(files.journal)


@dataclass(frozen=True)
class TextScoring:
    """Decodes each example once, for the task's own metrics."""

    task: TextTask
    split: str
    exam: Exam
    lengths: Lengths
    seqio_name: str
    """The prefix of the result files that follow SeqIO's naming."""

    @classmethod
    def of(
        cls,
        task: TextTask,
        split: str,
        lengths: Lengths | None,
        seed: int,
        limit: int | None,
        is_marked: bool,
    ) -> "TextScoring":
        """Reads the examples, and cuts them only if `lengths` is given.

        If `is_marked`, it also tries the task's metrics, so that a faulty one fails early.
        """
        exam = task.exam(split, lengths, seed, limit)
        if not (pairs := exam.pairs):
            raise InputError(f"the {split} split of {task.name} has no examples")
        checksum = zlib.crc32(repr(pairs).encode()) % 4096
        if cluster.mean(np.array([checksum]))[0] != checksum:
            raise InputError(f"{task.name} gives each process other examples; seed its shuffles")
        if is_marked:
            exam.mark(lambda: [pair.targets for pair in pairs], lambda: [-1.0] * len(pairs))
        inputs, targets = (max(map(len, side)) for side in zip(*pairs, strict=True))
        return cls(task, split, exam, lengths or (inputs, targets), task.name)

    @property
    def name(self) -> str:
        return f"{self.task.name}-{self.split}"

    def signature(self, predictors: Predictors) -> str:
        parts = {
            "data": self.task.name,
            "split": self.split,
            "examples": len(self.exam.pairs),
            "lengths": "{}+{}".format(*self.lengths),
            "model": predictors.for_pairs().signature,
            "anytod": __version__,
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items())

    def score(self, predictors: Predictors, files: ResultFiles, check_stop: StopCheck) -> Scores:
        model, leads = predictors.for_pairs(), cluster.is_leader()
        if leads:
            files.folder.mkdir(parents=True, exist_ok=True)
        metrics = self.exam.mark(
            predict=lambda: model.predict(self.exam.pairs, self.lengths, check_stop),
            score=lambda: model.score(self.exam.pairs, self.lengths),
            inferences=files.inferences(self.seqio_name) if leads else None,
        )
        scores = {**metrics, "signature": self.signature(predictors)}
        if leads:
            files.add_metrics(self.seqio_name, metrics)
            files.write_scores(scores)
        return scores

    def predict(self, predictors: Predictors, files: ResultFiles, check_stop: StopCheck) -> None:
        predictions = predictors.for_pairs().predict(self.exam.pairs, self.lengths, check_stop)
        decode = self.task.vocabulary.decode
        lines = (
            {"input": decode(inputs), "prediction": decode(tokens), "target": decode(targets)}
            for (inputs, targets), tokens in zip(self.exam.pairs, predictions, strict=True)
        )
        if cluster.is_leader():
            files.write_lines(json.dumps(line, ensure_ascii=False) for line in lines)


Scoring = DialogueScoring | TextScoring


def scorings_of(
    mixture: Mixture,
    split: str,
    limit: int | None,
    experiment: Experiment,
    source: Source,
    protocol: Protocol,
    needs_metrics: bool = True,
) -> list[Scoring]:
    """Reads the examples now, so that bad data fails before any long work."""
    scorings: list[Scoring] = []
    for task, own_split in _scored_splits(mixture, split, needs_metrics):
        if isinstance(task, Task):
            read = partial(source.stored_split, task.corpus)
            scorings.append(
                DialogueScoring(EvaluationSet.of(task, own_split, read, protocol, limit))
            )
            continue
        lengths = experiment.evaluation.given_lengths
        # Examples that are only to be predicted may have no targets to measure.
        if not lengths and (task.needs_lengths() or not needs_metrics):
            lengths = FAMILIES[mixture.family].pair_lengths(experiment, mixture)
        scorings.append(
            TextScoring.of(
                task, own_split, lengths, experiment.evaluation.seed, limit, needs_metrics
            )
        )
    return scorings


def first_name(mixture: Mixture, split: str, protocol: Protocol) -> str | None:
    """Returns the name of the first scoring that `scorings_of` would give, and reads no data."""
    names = (
        set_name(task, protocol, own_split)
        if isinstance(task, Task)
        else f"{task.name}-{own_split}"
        for task, own_split in _scored_splits(mixture, split, needs_metrics=True)
    )
    return next(names, None)


def required_scorings(scorings: list[Scoring], mixture: Mixture, split: str) -> list[Scoring]:
    if not scorings:
        if any(split_of(task, split) for task in mixture.scored):
            raise InputError(f"{mixture.name} has no metric functions")
        splits = {name for task in mixture.scored for name in task.splits}
        raise InputError(f"{mixture.name}: {unknown('split', split, splits)}")
    return scorings


def _scored_splits(
    mixture: Mixture, split: str, needs_metrics: bool
) -> list[tuple[Task | TextTask, str]]:
    """Pairs each task with its name for the split.

    As in T5X, it skips a task that lacks the split, or that has no metrics when they are needed.
    """
    return [
        (task, own_split)
        for task in mixture.scored
        if (own_split := split_of(task, split))
        and (isinstance(task, Task) or task.has_metrics or not needs_metrics)
    ]
