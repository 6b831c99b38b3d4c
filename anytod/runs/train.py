"""`t5x train`."""

import logging
import math
import time
from collections.abc import Callable, Iterator

from anytod.data.catalogue import Mixture, mixture_named
from anytod.data.source import Source
from anytod.engine import cluster
from anytod.engine.checkpoints import SAM_FORMAT, Checkpoint
from anytod.engine.saving import CheckpointWriter
from anytod.engine.trainer import Batch, Trainer, TrainState
from anytod.errors import Ended, InputError
from anytod.files import write_whole
from anytod.runs import model_dir
from anytod.runs.evaluate import checked_task
from anytod.runs.monitor import Monitor
from anytod.runs.recipes import recipe_for
from anytod.runs.replay import Replay, Selection
from anytod.runs.results import ResultFiles, scores_by_step
from anytod.runs.settings import Experiment, required, required_path
from anytod.runs.termination import TERMINATED, termination_noted

_log = logging.getLogger(__name__)


def checked_mixture(experiment: Experiment) -> Mixture:
    """Makes the checks that need neither data nor devices."""
    settings = experiment.training
    required_path("MODEL_DIR", settings.model_dir)
    experiment.step.check_batch_size(settings.batch_size, data_shards=1)
    mixture = mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task), experiment.ablation)
    if (form := mixture[0][0].format) == SAM_FORMAT:
        experiment.sam_description()
    else:
        experiment.description(form)
    if settings.eval_at_end and (last := checked_task(experiment)).format != form:
        raise InputError(f"{last.name} and {settings.task} are in different formats")
    return mixture


class TrainingRun:
    def __init__(self, experiment: Experiment, source: Source) -> None:
        """Checks the settings, and writes nothing."""
        self._experiment, self._source = experiment, source
        self._settings = settings = experiment.training
        self._mixture = checked_mixture(experiment)
        self._folder = required_path("MODEL_DIR", settings.model_dir)
        self._results = self._folder / "inference_eval"
        self._task = self._mixture[0][0]
        self._recipe = recipe_for(experiment, self._mixture, source)
        network = self._recipe.description.network
        data = {task.corpus.name: source.fingerprint(task.corpus) for task, _ in self._mixture}
        settable = experiment.sam if self._task.format == SAM_FORMAT else experiment.network
        self._identity = model_dir.identity_of(experiment, settable, data)
        model_dir.check_owner(self._folder, self._identity)
        self._trainer = Trainer(
            network,
            experiment.optimizer,
            experiment.step,
            experiment.partitioning,
            settings.seed,
        )
        self._trainer.check_batch_size(settings.batch_size)

    def run(self, config_text: str) -> None:
        """Exits with status 143 if SIGTERM ended it early."""
        settings, trainer, recipe = self._settings, self._trainer, self._recipe
        self._dev, last = self._selections()
        resumed = Checkpoint.find(self._folder)
        state = self._resume(resumed) if resumed else recipe.initial_state(trainer)
        step = int(state["step"])
        if step > settings.steps:
            raise InputError(
                f"TRAIN_STEPS is {settings.steps}, but the checkpoint is already at step {step}; "
                "TRAIN_STEPS includes the checkpoint's steps"
            )
        files = recipe.choose_vocabulary(resumed)
        stream = recipe.batches(int(state["batches"]), trainer.own_rows(settings.batch_size))
        writer = CheckpointWriter(self._folder, recipe.description, files, self._prune)
        params = trainer.template["params"]
        model_dir.begin_run(
            self._folder, self._identity, config_text, params, trainer.trained(params)
        )

        with Monitor(self._folder, step, settings.steps, recipe.counted) as monitor:
            # The run may have been killed between a step's checkpoint and its evaluation.
            if self._is_evaluated(step) if int(state["batches"]) else settings.eval_at_start:
                self._evaluate(state, self._dev, monitor)
            with termination_noted() as is_terminated:
                with writer:
                    state = self._train(state, stream, writer, monitor, is_terminated)
                    writer.save(state)
                if is_terminated():
                    stopped = "Stopped by SIGTERM, and saved step %d; the same command goes on"
                    _log.info(stopped, state["step"])
                    raise Ended(TERMINATED)
            for selection in filter(None, (self._dev, last)):
                self._evaluate(state, selection, monitor)
        if cluster.is_leader():
            self._prune()
            write_whole(self._folder / model_dir.FINISHED_FILE, config_text)

    def _train(
        self,
        state: TrainState,
        stream: Iterator[Batch],
        writer: CheckpointWriter,
        monitor: Monitor,
        is_terminated: Callable[[], bool],
    ) -> TrainState:
        settings, step, batch = self._settings, int(state["step"]), next(stream)
        while step < settings.steps and not is_terminated():
            started = time.perf_counter()
            state, pending_loss = self._trainer.step(state, batch)
            used, batch = batch, next(stream)  # Made while the devices work.
            step, loss = step + 1, float(pending_loss)
            if not math.isfinite(loss):
                raise InputError(
                    f"the loss is {loss} at step {step}, so that step was not saved; "
                    "try a lower LEARNING_RATE in a new MODEL_DIR"
                )
            monitor.stepped(used, settings.batch_size, loss, time.perf_counter() - started)
            if step % settings.summary_period == 0 or step == settings.steps:
                monitor.summarize(step, float(self._experiment.optimizer.rate(step - 1)))
            writer.check()
            evaluated = self._is_evaluated(step)
            if step % settings.checkpoint_period == 0 or (evaluated and settings.keep_best):
                writer.save(state)
            if evaluated and not is_terminated():
                self._evaluate(state, self._dev, monitor)
        return state

    def _resume(self, checkpoint: Checkpoint) -> TrainState:
        _log.info("Resuming from %s", checkpoint.path)
        try:
            return checkpoint.state(self._trainer.template)
        except InputError as error:
            *earlier, _ = Checkpoint.finished_in(self._folder) or [checkpoint]
            instead = f"resume from {earlier[-1].path.name}" if earlier else "start again"
            raise InputError(f"{error}; move that folder away to {instead}") from error

    def _is_evaluated(self, step: int) -> bool:
        return bool(self._settings.eval_period and step % self._settings.eval_period == 0)

    def _selections(self) -> tuple[Selection, Selection | None]:
        """The dev sample, and what `eval_at_end` asks for. Read first, so bad data fails now."""
        source, ablation, final = (
            self._source,
            self._experiment.ablation,
            self._experiment.evaluation,
        )
        for task, _ in self._mixture[1:]:
            task.converter(source.split(task, "dev"), ablation)
        dev = Selection.of(
            self._task, source.split(self._task, "dev"), ablation, self._settings.eval_dialogues
        )
        if not self._settings.eval_at_end:
            return dev, None
        task = checked_task(self._experiment)
        return dev, Selection.of(task, source.split(task, final.split), ablation, final.dialogues)

    def _prune(self) -> None:
        newest, metric = self._settings.keep_checkpoints, self._settings.keep_best
        try:
            if newest:
                scores = scores_by_step(self._results, self._dev.name, metric) if metric else {}
                model_dir.prune(self._folder, newest, scores)
        except (InputError, OSError) as error:
            _log.warning("Older checkpoints were not deleted: %s", error)

    def _evaluate(self, state: TrainState, selection: Selection, monitor: Monitor) -> None:
        step, model = int(state["step"]), self._recipe.model(state["params"])
        files = ResultFiles(self._results, selection.name, step)
        is_done = files.signature() == selection.signature(model)
        cluster.wait_for_all("reading the scores")
        if not is_done:
            replay = Replay.run(model, selection)
            if cluster.is_leader():
                files.write(replay, scores := replay.scores())
                monitor.evaluated(step, selection.name, scores)
            cluster.wait_for_all("writing the scores")
