"""`t5x train`: the loop of steps, with its checkpoints and evaluations."""

import contextlib
import logging
import math
import time
from collections.abc import Callable, Sequence
from functools import partial

from anytod.data.source import Source
from anytod.devices import cluster
from anytod.devices.termination import TERMINATED, stop_check, termination_noted
from anytod.errors import Ended, InputError
from anytod.evaluation.results import ResultFiles, scores_by_step
from anytod.evaluation.scoring import Scoring
from anytod.experiment import Experiment
from anytod.files import write_whole
from anytod.training import model_dir
from anytod.training.feed import Feed
from anytod.training.monitor import Monitor
from anytod.training.optimizers import learning_rate
from anytod.training.preparation import Preparation
from anytod.training.saving import CheckpointWriter
from anytod.training.trainer import Trainer, TrainState
from anytod.training.warm_start import initial_state
from anytod.weights.checkpoints import Checkpoint

_log = logging.getLogger(__name__)


class TrainingRun:
    def __init__(self, experiment: Experiment, source: Source) -> None:
        """Checks the settings, and writes nothing."""
        self._experiment, self._settings = experiment, experiment.training
        self._prepared = prepared = Preparation(experiment, source)
        self._folder, self._recipe = prepared.folder, prepared.recipe
        self._results = self._folder / "inference_eval"
        self._trainer = Trainer(
            self._recipe.network,
            experiment.optimizer,
            experiment.step,
            experiment.partitioning,
            self._settings.seed,
        )
        self._trainer.check_batch_size(self._settings.batch_size)

    def run(self, config_text: str) -> None:
        """Trains to the last step. On SIGTERM, it saves and exits early with status 143."""
        settings, trainer, recipe = self._settings, self._trainer, self._recipe
        prepared, resumed = self._prepared, self._prepared.resumed
        if not resumed:
            _log.info("Starting from %s", settings.initial_checkpoint or "random weights")
            state = initial_state(trainer, recipe.start(trainer.layout))
        else:
            state = self._resume(resumed)
        batches = partial(recipe.batches, own_rows=trainer.own_rows(settings.batch_size))
        feed = Feed(batches, int(state["batches"]), resumed.path if resumed else None)
        writer = CheckpointWriter(
            self._folder, prepared.family, recipe.metadata, prepared.files, self._prune
        )
        params = trainer.template["params"]
        model_dir.begin_run(
            self._folder, prepared.identity, config_text, params, trainer.trained(params)
        )

        with (
            Monitor(
                self._folder, int(state["step"]), settings.steps, recipe.counted_features
            ) as monitor,
            termination_noted() as is_terminated,
        ):
            evaluate = partial(self._evaluate, monitor=monitor, is_terminated=is_terminated)
            with writer:
                state = self._train(state, feed, writer, monitor, evaluate, is_terminated)
                writer.save(state, feed.files)
            if not is_terminated():
                evaluate(state, (*prepared.on_dev, *prepared.at_end))
            if is_terminated():
                stopped = "Stopped by SIGTERM, and saved step %d; the same command goes on"
                _log.info(stopped, state["step"])
                raise Ended(TERMINATED)
        if cluster.is_leader():
            self._prune()
            write_whole(self._folder / model_dir.FINISHED_FILE, config_text)

    def _train(
        self,
        state: TrainState,
        feed: Feed,
        writer: CheckpointWriter,
        monitor: Monitor,
        evaluate: Callable[[TrainState, Sequence[Scoring]], None],
        is_terminated: Callable[[], bool],
    ) -> TrainState:
        settings, on_dev = self._settings, self._prepared.on_dev
        step = first_step = int(state["step"])
        # The run may have been stopped between a step's checkpoint and the end of its evaluation.
        is_due = self._is_evaluated(step) if int(state["batches"]) else settings.eval_at_start
        if is_due and step < settings.steps:
            evaluate(state, on_dev)
        while step < settings.steps and not is_terminated():
            started, batch = time.perf_counter(), feed.batch
            state, pending_loss = self._trainer.step(state, batch)
            feed.advance()  # The next batch is made while the devices run this step.
            step, loss = step + 1, float(pending_loss)
            if not math.isfinite(loss):
                raise InputError(
                    f"the loss is {loss} at step {step}, so that step was not saved; "
                    "try a lower LEARNING_RATE in a new MODEL_DIR"
                )
            monitor.stepped(batch, settings.batch_size, loss, time.perf_counter() - started)
            if step % settings.summary_period == 0 or step == settings.steps:
                monitor.summarize(step, float(learning_rate(self._experiment.optimizer, step - 1)))
            elif step == first_step + 1:
                monitor.show(step)
            writer.check()
            evaluated = self._is_evaluated(step)
            if step % settings.checkpoint_period == 0 or (evaluated and settings.keep_best):
                writer.save(state, feed.files)
            if evaluated and step < settings.steps and not is_terminated():
                evaluate(state, on_dev)
        return state

    def _resume(self, checkpoint: Checkpoint) -> TrainState:
        _log.info("Resuming from %s", checkpoint.path)
        try:
            state: TrainState = checkpoint.read_state(self._trainer.template)
            return state
        except InputError as error:
            *earlier, _ = Checkpoint.finished_in(self._folder) or [checkpoint]
            instead = f"resume from {earlier[-1].path.name}" if earlier else "start again"
            raise InputError(f"{error}; move that folder away to {instead}") from error

    def _is_evaluated(self, step: int) -> bool:
        return bool(self._settings.eval_period and step % self._settings.eval_period == 0)

    def _prune(self) -> None:
        newest, metric = self._settings.keep_checkpoints, self._settings.keep_best
        try:
            if newest:
                name = self._prepared.on_dev[0].name if metric else ""
                scores = scores_by_step(self._results, name, metric) if metric else {}
                if metric and not scores and any(self._results.glob(f"{name}-*-scores.json")):
                    raise InputError(f"Training.keep_best is {metric!r}, which is null on {name}")
                model_dir.prune(self._folder, newest, scores)
        except (InputError, OSError) as error:
            _log.warning("Older checkpoints were not deleted: %s", error)

    def _evaluate(
        self,
        state: TrainState,
        scorings: Sequence[Scoring],
        monitor: Monitor,
        is_terminated: Callable[[], bool],
    ) -> None:
        """Returns early on SIGTERM, so that the caller can save the step."""
        step, params, layout = int(state["step"]), state["params"], self._trainer.layout
        if (loss := self._recipe.held_out_loss(params, layout)) is not None:
            monitor.evaluated(step, "training_eval", {"loss": loss})
        predictors = self._recipe.predictors(params, layout)
        with contextlib.suppress(Ended):
            for scoring in scorings:
                files = ResultFiles(self._results, scoring.name, step)
                is_done = files.signature() == scoring.signature(predictors)
                cluster.wait_for_all("reading the scores")
                if not is_done:
                    _log.info("Evaluating %s at step %d", scoring.name, step)
                    scores = scoring.score(predictors, files, stop_check(is_terminated))
                    monitor.evaluated(step, scoring.name, scores)
                    cluster.wait_for_all("writing the scores")
