"""`t5x train`."""

import logging
import math
import time
from collections.abc import Iterator
from dataclasses import replace

from anytod.agent.t5_model import T5Model
from anytod.data.batching import batches
from anytod.data.catalogue import mixture_named
from anytod.data.examples import ExampleMaker
from anytod.data.source import Source
from anytod.engine.checkpoints import Checkpoint, Description
from anytod.engine.trainer import Batch, Trainer, TrainState
from anytod.engine.vocabularies import read_vocabulary, vocabulary_path
from anytod.engine.warm_start import initial_state, vocabulary_of
from anytod.errors import InputError
from anytod.formats import format_named
from anytod.models.vocabulary import Vocabulary
from anytod.runs import model_dir
from anytod.runs.evaluate import scores_path, select, write_results
from anytod.runs.monitor import Monitor
from anytod.runs.replay import Replay, model_signature
from anytod.runs.settings import Experiment, required, required_path

_log = logging.getLogger(__name__)


class TrainingRun:
    def __init__(self, experiment: Experiment, source: Source) -> None:
        """Checks the settings, and neither reads data nor writes anything."""
        self._experiment, self._source = experiment, source
        self._settings = settings = experiment.training
        self._folder = required_path("MODEL_DIR", settings.model_dir)
        self._mixture = mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task))
        self._task = self._mixture[0][0]
        form, given = format_named(self._task.format), settings.lengths
        self._lengths = (given["inputs"], given["targets"]) if given else form.default_lengths
        network = replace(experiment.network, age_bias=form.blockwise)
        self._description = Description(network, form.name, *self._lengths)
        model_dir.check_owner(self._folder, experiment)
        self._trainer = Trainer(
            network, experiment.optimizer, experiment.step, experiment.partitioning, settings.seed
        )
        self._trainer.check_batch_size(settings.batch_size)

    def run(self, config_text: str) -> None:
        settings, trainer = self._settings, self._trainer
        self._dev = select(self._source, self._task, "dev", settings.eval_dialogues)
        resumed = Checkpoint.newest_in(self._folder)
        state = (
            resumed.state(trainer.template)
            if resumed
            else initial_state(trainer, settings.initial_checkpoint)
        )
        step = int(state["step"])
        if resumed:
            _log.info("Resuming from %s", resumed.path)
        if step > settings.steps:
            raise InputError(
                f"TRAIN_STEPS is {settings.steps}, but the checkpoint is already at step {step}; "
                "TRAIN_STEPS includes the checkpoint's steps"
            )
        self._vocabulary = resumed.vocabulary() if resumed else self._new_vocabulary()
        stream = self._batches(int(state["batches"]))
        params = trainer.template["params"]
        model_dir.describe_run(
            self._folder, self._experiment, config_text, params, trainer.trained(params)
        )

        with Monitor(self._folder, step, settings.steps) as monitor:
            if settings.eval_at_start and not resumed:
                self._evaluate(state, monitor)
            batch = next(stream)
            while step < settings.steps:
                started = time.perf_counter()
                state, pending_loss = trainer.step(state, batch)
                used, batch = batch, next(stream)  # Made while the devices work.
                step, loss = step + 1, float(pending_loss)
                if not math.isfinite(loss):
                    raise InputError(
                        f"the loss is {loss} at step {step}; try a lower LEARNING_RATE"
                    )
                monitor.stepped(used, loss, time.perf_counter() - started)
                if step % settings.summary_period == 0 or step == settings.steps:
                    monitor.summarize(step, float(self._experiment.optimizer.rate(step - 1)))
                if step % settings.checkpoint_period == 0:
                    self._save(state)
                if settings.eval_period and step % settings.eval_period == 0:
                    self._evaluate(state, monitor)
            self._save(state)
            self._evaluate(state, monitor)

    def _new_vocabulary(self) -> Vocabulary:
        """The one that is named, else that of the initial weights, else one learnt here."""
        settings, size = self._settings, self._experiment.network.vocab_size
        initial = settings.initial_checkpoint
        if settings.vocabulary:
            vocabulary = read_vocabulary(vocabulary_path(settings.vocabulary))
        elif initial:
            vocabulary = vocabulary_of(initial)
        else:
            vocabulary = Vocabulary.learn(self._sample_texts(), size)
        if vocabulary.size > size:
            raise InputError(
                f"the vocabulary has {vocabulary.size} pieces, over T5Config.vocab_size={size}"
            )
        return vocabulary

    def _sample_texts(self) -> Iterator[str]:
        form = format_named(self._task.format).with_default_limit(lambda text: len(text.split()))
        for dialogue in select(self._source, self._task, "train", 300).dialogues:
            for question, answer in form.gold(dialogue):
                yield from (*question.blocks, question.prefix, answer)

    def _batches(self, skip: int) -> Iterator[Batch]:
        settings, stores = self._settings, []
        for task, rate in self._mixture:
            maker = ExampleMaker(
                task.format, self._vocabulary, *self._lengths, settings.selection_share
            )
            store = self._source.tokens(task, maker)
            stores.append((store, rate))
            _log.info(
                "%s: %d examples from %d questions; %d lost their oldest turns, "
                "%d were too long to use",
                *(task.name, len(store)),
                *(store.counts[name] for name in ("questions", "truncated", "too_long")),
            )
        return batches(stores, self._lengths, settings.batch_size, settings.seed, skip)

    def _save(self, state: TrainState) -> None:
        newest = Checkpoint.newest_in(self._folder)
        if not newest or newest.step() != state["step"]:
            Checkpoint.save(self._folder, state, self._description, self._vocabulary)
            model_dir.keep_newest(self._folder, self._settings.keep_checkpoints)

    def _evaluate(self, state: TrainState, monitor: Monitor) -> None:
        step, folder = int(state["step"]), self._folder / "inference_eval"
        if scores_path(folder, self._dev, step).exists():
            return
        decoding = self._experiment.decoding
        model = T5Model(self._description, state["params"], self._vocabulary, decoding)
        replay = Replay.run(model, self._dev)
        scores = replay.scores(model_signature(step, self._description, decoding))
        write_results(folder, replay, step, scores)
        monitor.evaluated(step, scores)
