"""Wraps a user's own SeqIO tasks and mixtures, so that the trainer can read them."""

import contextlib
import inspect
import numbers
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import seqio
import tensorflow as tf

from anytod.data.tasks import Mixture, Rated, Task
from anytod.data.text_tasks import Exam, Lengths, Pair, TextTask
from anytod.errors import InputError, first_line
from anytod.weights.vocabulary import EOS, PAD, Vocabulary

_FEATURES = ("inputs", "targets")


def registered_names() -> list[str]:
    return [*seqio.TaskRegistry.names(), *seqio.MixtureRegistry.names()]


def users_mixture(name: str) -> Mixture | None:
    """Returns the task or mixture that a user's module registered under this name, or None."""
    if name not in registered_names() or _definition(provider := seqio.get_mixture_or_task(name)):
        return None
    with _task_errors(name):
        rated = (
            [Rated(_as_ours(provider), 1.0)]
            if isinstance(provider, seqio.Task)
            else _rated(provider)
        )
    trained = tuple(entry for entry in rated if entry.rate > 0)
    return Mixture(name, trained, scored=tuple(entry.task for entry in rated), is_users=True)


def _rated(mixture: seqio.Mixture) -> list[Rated]:
    """Returns the tasks with their rates, in the listed order. Nested mixtures' tasks come last."""
    places = {name: place for place, name in enumerate(mixture.rate_per_task_name)}
    tasks = sorted(mixture.tasks, key=lambda task: places.get(task.name, len(places)))
    return [Rated(_as_ours(task), mixture.get_rate(task)) for task in tasks]


def _definition(provider: object) -> Task | Mixture | None:
    """Returns our own task or mixture, if it was `anytod.tasks` that registered this provider."""
    definition = getattr(provider, "definition", None)
    return definition if isinstance(definition, Task | Mixture) else None


@cache
def _as_ours(task: seqio.Task) -> Task | TextTask:
    definition = _definition(task)
    return definition if isinstance(definition, Task) else _OwnTask(task)


class _OwnTask(TextTask):
    def __init__(self, task: seqio.Task) -> None:
        self._task, self.name = task, task.name
        self.has_metrics = bool(task.metric_objs)
        for name in _FEATURES:
            feature = task.output_features.get(name)
            if feature is None:
                has = ", ".join(task.output_features)
                raise InputError(f"task {task.name} needs the feature {name!r}, and has only {has}")
            if feature.rank != 1 or not tf.as_dtype(feature.dtype).is_integer:
                raise InputError(f"task {task.name}: {name!r} must be one row of whole numbers")
        kinds = seqio.metrics.ModelOutputType
        for metric in task.metric_objs:
            if metric.model_output_type not in (kinds.PREDICTION, kinds.SCORE):
                raise InputError(
                    f"task {task.name}: a metric can take predictions or scores, "
                    "but not aux_values or intermediates"
                )

    @cached_property
    def splits(self) -> Sequence[str]:  # type: ignore[override]
        with _task_errors(self.name):
            return list(self._task.splits)

    @cached_property
    def vocabulary(self) -> Vocabulary:  # type: ignore[override]
        inputs, targets = (self._task.output_features[name].vocabulary for name in _FEATURES)
        for vocabulary in (inputs, targets):
            if not hasattr(type(vocabulary), "sp_model"):
                kind = type(vocabulary).__name__
                raise InputError(f"task {self.name} has a {kind}, and T5 needs SentencePiece's")
        with _task_errors(self.name):
            if inputs.sp_model != targets.sp_model:
                raise InputError(f"task {self.name}: inputs and targets need one vocabulary")
            return Vocabulary(inputs.sp_model)

    def shuffled(
        self, split: str, lengths: Lengths, seed: int, epochs: int, skip: int
    ) -> Iterator[Pair]:
        with _task_errors(self.name):
            rows = self._task.get_dataset(_by_feature(lengths), split, seed=seed, num_epochs=epochs)
            yield from _pairs_in(rows.skip(skip))

    def needs_lengths(self) -> bool:
        signatures = (inspect.signature(step).parameters for step in self._task.preprocessors)
        return any(
            parameters["sequence_length"].default is inspect.Parameter.empty
            for parameters in signatures
            if "sequence_length" in parameters
        )

    def exam(self, split: str, lengths: Lengths | None, seed: int, limit: int | None) -> Exam:
        with _task_errors(self.name):
            return _OwnExam(self._task, split, lengths, seed, limit)


class _OwnExam(Exam):
    def __init__(
        self, task: seqio.Task, split: str, lengths: Lengths | None, seed: int, limit: int | None
    ) -> None:
        self._task, cut_to = task, _by_feature(lengths)
        if not task.metric_objs:  # SeqIO's evaluator skips a task with no metrics.
            rows = task.get_dataset(cut_to, split, shuffle=False, seed=seed)
            self.pairs = list(_pairs_in(rows.take(limit or -1)))
            return
        if task.name not in seqio.TaskRegistry.names():  # A mixture may hold it unregistered.
            seqio.TaskRegistry.add_provider(task.name, task)
        # SeqIO's logger would reach a bucket with TensorFlow's own client.
        self._logs = tempfile.TemporaryDirectory()
        self._evaluator = seqio.Evaluator(
            task.name,
            _Unconverted(pack=False),
            split,
            seed=seed,
            sequence_length=cut_to,
            num_examples=limit,
            logger_cls=[seqio.JSONLogger],
            log_dir=self._logs.name,
            async_compute_metrics=False,
        )
        self.pairs = list(_pairs_in(self._evaluator.cached_task_datasets[task.name]))

    def mark(
        self,
        predict: Callable[[], Sequence[Sequence[int]]],
        score: Callable[[], Sequence[float]],
        inferences: Path | None = None,
    ) -> dict[str, Any]:
        name, kinds = self._task.name, seqio.metrics.ModelOutputType
        wanted = {metric.model_output_type for metric in self._task.metric_objs}
        predictions = _padded(predict()) if kinds.PREDICTION in wanted else []
        scores = score() if kinds.SCORE in wanted else []
        with _task_errors(name):
            metrics, _ = self._evaluator.evaluate(
                compute_metrics=True,
                step=0,
                predict_fn=lambda _: list(enumerate(predictions)),
                score_fn=lambda _: list(enumerate(scores)),
            )
        if inferences and (written := Path(self._logs.name, f"{name}-000000.jsonl")).exists():
            inferences.write_bytes(written.read_bytes())
        values = {key: _json_value(value) for key, value in metrics.result()[name].items()}
        return {key: value for key, value in values.items() if value is not None}


class _Unconverted(seqio.EncDecFeatureConverter):
    """Skips SeqIO's conversion, which may refuse a feature. Our model reads the pairs itself."""

    def __call__(self, ds: tf.data.Dataset, task_feature_lengths: Any) -> tf.data.Dataset:
        return ds


def _pairs_in(rows: tf.data.Dataset) -> Iterator[Pair]:
    for inputs, targets in rows.map(
        lambda row: (row["inputs"], row["targets"])
    ).as_numpy_iterator():
        yield Pair(tuple(inputs.tolist()), tuple(targets.tolist()))


def _by_feature(lengths: Lengths | None) -> dict[str, int] | None:
    return dict(zip(_FEATURES, lengths, strict=True)) if lengths else None


def _padded(predictions: Sequence[Sequence[int]]) -> list[list[int]]:
    width = max(map(len, predictions)) + 1
    return [[*tokens, EOS, *[PAD] * width][:width] for tokens in predictions]


def _json_value(metric: Any) -> float | str | None:
    """Returns the metric as a number or text, or None for an image, a sound or a histogram."""
    if isinstance(metric, seqio.metrics.Text):
        return tf.compat.as_text(metric.textdata)
    value = metric.value if isinstance(metric, seqio.metrics.Scalar) else metric
    is_number = isinstance(value, numbers.Real) or (np.ndim(value) == 0 and hasattr(value, "dtype"))
    return float(value) if is_number else None


@contextlib.contextmanager
def _task_errors(name: str) -> Iterator[None]:
    """Turns whatever the task's own code raises into an `InputError` that names the task."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"task {name}: {_gist(error)}") from error


def _gist(error: Exception) -> str:
    """Returns the error in one line, without the traceback that TensorFlow puts before it."""
    message = error.message if isinstance(error, tf.errors.OpError) else str(error)
    if message.startswith("in user code"):
        _, place, *_, cause = filter(None, map(str.strip, message.splitlines()))
        return f"{first_line(cause)} ({place.rpartition(', in ')[0]})"
    return f"{type(error).__name__}: {first_line(message)}"
