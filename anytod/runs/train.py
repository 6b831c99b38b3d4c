"""`t5x train`."""

import logging
import math
import time
from collections.abc import Iterator
from dataclasses import replace

from anytod.agent.t5_model import T5Model
from anytod.data.batching import batches
from anytod.data.catalogue import Mixture, mixture_named
from anytod.data.examples import ExampleMaker
from anytod.data.source import Source
from anytod.engine.checkpoints import Checkpoint, Description
from anytod.engine.trainer import Batch, Trainer, TrainState
from anytod.engine.vocabularies import read_vocabulary, vocabulary_path
from anytod.engine.warm_start import initial_state, vocabulary_of
from anytod.errors import InputError
from anytod.formats import format_named
from anytod.models import lora
from anytod.models.vocabulary import MIN_LEARNT_SIZE, Vocabulary
from anytod.runs import model_dir
from anytod.runs.evaluate import checked_task
from anytod.runs.monitor import Monitor
from anytod.runs.replay import Replay, Selection
from anytod.runs.results import ResultFiles
from anytod.runs.settings import Experiment, required, required_path

_log = logging.getLogger(__name__)


def checked_mixture(experiment: Experiment) -> Mixture:
    """Makes the checks that need neither data nor devices."""
    settings = experiment.training
    required_path("MODEL_DIR", settings.model_dir)
    experiment.step.check_batch_size(settings.batch_size, data_shards=1)
    mixture = mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task), experiment.ablation)
    if settings.eval_at_end and (last := checked_task(experiment)).format != mixture[0][0].format:
        raise InputError(f"{last.name} and {settings.task} are in different formats")
    return mixture


class TrainingRun:
    def __init__(self, experiment: Experiment, source: Source) -> None:
        """Checks the settings, and writes nothing."""
        self._experiment, self._source = experiment, source
        self._settings = settings = experiment.training
        self._mixture = checked_mixture(experiment)
        self._folder = required_path("MODEL_DIR", settings.model_dir)
        self._task, self._ablation = self._mixture[0][0], experiment.ablation.in_training()
        form, given = format_named(self._task.format), settings.lengths
        self._lengths = (given["inputs"], given["targets"]) if given else form.default_lengths
        network = replace(experiment.network, age_bias=form.blockwise)
        self._description = Description(
            network, form.name, *self._lengths, self._ablation.names, settings.task
        )
        data = {task.corpus.name: source.fingerprint(task.corpus) for task, _ in self._mixture}
        self._identity = model_dir.identity_of(experiment, data)
        model_dir.check_owner(self._folder, self._identity)
        self._trainer = Trainer(
            network, experiment.optimizer, experiment.step, experiment.partitioning, settings.seed
        )
        self._trainer.check_batch_size(settings.batch_size)

    def run(self, config_text: str) -> None:
        settings, trainer = self._settings, self._trainer
        dev, last = self._selections()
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
            self._folder, self._identity, config_text, params, trainer.trained(params)
        )

        with Monitor(self._folder, step, settings.steps) as monitor:
            if settings.eval_at_start and not resumed:
                self._evaluate(state, dev, monitor)
            batch = next(stream)
            while step < settings.steps:
                started = time.perf_counter()
                state, pending_loss = trainer.step(state, batch)
                used, batch = batch, next(stream)  # Made while the devices work.
                step, loss = step + 1, float(pending_loss)
                if not math.isfinite(loss):
                    raise InputError(
                        f"the loss is {loss} at step {step}; try a lower LEARNING_RATE "
                        "in a new MODEL_DIR"
                    )
                monitor.stepped(used, loss, time.perf_counter() - started)
                if step % settings.summary_period == 0 or step == settings.steps:
                    monitor.summarize(step, float(self._experiment.optimizer.rate(step - 1)))
                if step % settings.checkpoint_period == 0:
                    self._save(state)
                if settings.eval_period and step % settings.eval_period == 0:
                    self._evaluate(state, dev, monitor)
            self._save(state)
            self._evaluate(state, dev, monitor)
            if last:
                self._evaluate(state, last, monitor)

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

    def _new_vocabulary(self) -> Vocabulary:
        """The one that is named, else that of the initial weights, else one learnt here."""
        settings, size = self._settings, self._experiment.network.vocab_size
        initial = settings.initial_checkpoint
        if settings.vocabulary:
            vocabulary = read_vocabulary(vocabulary_path(settings.vocabulary))
        elif initial:
            vocabulary = vocabulary_of(initial)
        else:
            if size < MIN_LEARNT_SIZE:
                raise InputError(
                    f"T5Config.vocab_size must be {MIN_LEARNT_SIZE} or more to spell all text"
                )
            vocabulary = Vocabulary.learn(self._sample_texts(), size)
        if vocabulary.size > size:
            raise InputError(
                f"the vocabulary has {vocabulary.size} pieces, over T5Config.vocab_size={size}"
            )
        return vocabulary

    def _sample_texts(self) -> Iterator[str]:
        form = format_named(self._task.format).with_default_limit(lambda text: len(text.split()))
        split = self._source.split(self._task, "train")
        for dialogue in Selection.of(self._task, split, self._ablation, 300).dialogues:
            for question, answer in form.gold(dialogue):
                yield from (*question.blocks, question.prefix, answer)

    def _batches(self, skip: int) -> Iterator[Batch]:
        settings, stores = self._settings, []
        for task, rate in self._mixture:
            maker = ExampleMaker(
                task.format, self._vocabulary, *self._lengths, settings.selection_share
            )
            store = self._source.tokens(task, self._ablation, maker)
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

    def _evaluate(self, state: TrainState, selection: Selection, monitor: Monitor) -> None:
        step, decoding = int(state["step"]), self._experiment.decoding
        weights = lora.folded(state["params"].items(), state["params"])
        model = T5Model(self._description, weights, self._vocabulary, decoding)
        files = ResultFiles(self._folder / "inference_eval", selection, step)
        if files.signature() != selection.signature(model):
            replay = Replay.run(model, selection)
            files.write(replay, scores := replay.scores())
            monitor.evaluated(step, selection.name, scores)
