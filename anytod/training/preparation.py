"""All that a training run can check and read before it needs a device or the weights."""

import json
from dataclasses import asdict, replace
from typing import get_args

from anytod.catalogue import exposure_of, mixture_named
from anytod.data.exposure import EXPOSURE_FILE, Exposure, stored_exposure
from anytod.data.source import Source
from anytod.data.tasks import Mixture, Task
from anytod.errors import InputError, unknown
from anytod.evaluation.evaluation_set import Protocol
from anytod.evaluation.run import evaluated_mixture
from anytod.evaluation.scoring import Scoring, TextScoring, required_scorings, scorings_of
from anytod.experiment import Experiment, required, required_path
from anytod.models.registry import FAMILIES
from anytod.settings.runs import DialogueScore
from anytod.training import model_dir
from anytod.weights.checkpoints import Checkpoint


def checked_mixture(experiment: Experiment) -> Mixture:
    """The mixture to train on, after the checks that need neither data nor devices."""
    settings = experiment.training
    required_path("MODEL_DIR", settings.model_dir)
    experiment.step.check_batch_size(settings.batch_size, data_shards=1)
    mixture = trained_mixture(experiment)
    recipe = FAMILIES[mixture.family].recipe(experiment, mixture)
    for other in _scored_mixtures(experiment):
        recipe.check_scored_on(mixture, other)
    known, best = get_args(DialogueScore), settings.keep_best
    if best and isinstance(dev_mixture(experiment).scored[0], Task) and best not in known:
        raise InputError(f"Training.keep_best: {unknown('score', best, known)}")
    return mixture


def trained_mixture(experiment: Experiment) -> Mixture:
    """Returns the mixture to train on.

    It refuses the network settings of any other family, which would silently do nothing.
    """
    name = required("MIXTURE_OR_TASK_NAME", experiment.training.task)
    mixture = mixture_named(name, experiment.ablation)
    for family in FAMILIES.values():
        # The DROPOUT_RATE macro sets `dropout_rate` in every family, so that change is allowed.
        changed = experiment.settings(family.config).changed() - {"dropout_rate"}
        if changed and family.name != mixture.family:
            raise InputError(
                f"{family.config.__name__} is set, but {name} trains a {mixture.family} model"
            )
    return mixture


def dev_mixture(experiment: Experiment) -> Mixture:
    """Returns the mixture that is scored during training."""
    name = experiment.training.eval_task or experiment.training.task
    return mixture_named(required("MIXTURE_OR_TASK_NAME", name), experiment.ablation)


def _scored_mixtures(experiment: Experiment) -> list[Mixture]:
    at_end = [evaluated_mixture(experiment)] if experiment.training.eval_at_end else []
    return [dev_mixture(experiment), *at_end]


class Preparation:
    """A run's checked recipe and data, its scorings, and the checkpoint that it resumes from."""

    def __init__(self, experiment: Experiment, source: Source) -> None:
        """Writes nothing but the cache of the prepared data."""
        settings, mixture = experiment.training, checked_mixture(experiment)
        self.folder = required_path("MODEL_DIR", settings.model_dir)
        family = FAMILIES[mixture.family]
        self.identity = _identity(experiment, mixture, source)
        model_dir.check_owner(self.folder, self.identity)

        self.resumed = Checkpoint.find(self.folder)
        resumed_model = family.open(self.resumed.path) if self.resumed else None
        if resumed_model and "joined" in resumed_model.ablations:  # A migration may have added it.
            experiment = replace(experiment, ablation=experiment.ablation.plus(["joined"]))
        scored = tuple(task for other in _scored_mixtures(experiment) for task in other.scored)
        self.recipe = family.recipe(experiment, replace(mixture, scored=scored))
        step = self.resumed.step() if self.resumed else self.recipe.check_initial_weights()
        if step > settings.steps:
            raise InputError(
                f"TRAIN_STEPS is {settings.steps}, but the checkpoint is already at step {step}; "
                "TRAIN_STEPS includes the checkpoint's steps"
            )
        if not mixture.with_split(settings.split):
            splits = {name for task in mixture.tasks for name in task.splits}
            raise InputError(f"{mixture.name}: {unknown('split', settings.split, splits)}")
        self.family = family.name
        self.files = self.recipe.prepare(source, self.resumed)
        """The files that every checkpoint holds, besides its weights and metadata."""
        exposure = source.exposure(mixture, settings.split)
        # An older checkpoint records nothing, and its last task is the one that it resumes.
        recorded = self.resumed and stored_exposure(self.resumed)
        initial = None if recorded else self.recipe.initial_model()
        exposure = exposure.plus(recorded or (initial and exposure_of(initial)) or Exposure())
        self.files[EXPOSURE_FILE] = json.dumps(asdict(exposure), indent=2).encode()
        protocol = Protocol(experiment.ablation, exposure, experiment.evaluation.system_actions)
        self.on_dev = _on_dev(experiment, source, protocol)
        self.at_end = _at_end(experiment, source, protocol)


def _identity(experiment: Experiment, mixture: Mixture, source: Source) -> model_dir.Identity:
    tasks, network = mixture.dialogue_tasks, experiment.settings(FAMILIES[mixture.family].config)
    fingerprints = {task.corpus.name: source.fingerprint(task.corpus) for task in tasks}
    identity = model_dir.identity_of(experiment, network, fingerprints)
    if mixture.is_users:  # The user may edit the mixture before resuming the run.
        identity["the mixture"] = {task.name: rate for task, rate in mixture.rated}
    return identity


def _on_dev(experiment: Experiment, source: Source, protocol: Protocol) -> list[Scoring]:
    settings, mixture = experiment.training, dev_mixture(experiment)
    split, limit = settings.eval_split, settings.eval_dialogues
    if not split:
        if settings.keep_best:
            raise InputError("Training.keep_best needs scores, and Training.eval_split is None")
        return []
    scorings = scorings_of(mixture, split, limit, experiment, source, protocol)
    # As in T5X, a user's task may have nothing to score, unless the settings ask for a score.
    is_asked_for = settings.keep_best or split not in ("dev", "validation")
    return required_scorings(scorings, mixture, split) if is_asked_for else scorings


def _at_end(experiment: Experiment, source: Source, protocol: Protocol) -> list[Scoring]:
    if not experiment.training.eval_at_end:
        return []
    mixture, final = evaluated_mixture(experiment), experiment.evaluation
    scorings = scorings_of(
        mixture, final.scored_split, final.dialogues, experiment, source, protocol
    )
    # SeqIO's file names have no split, so final scores would overwrite those logged in training.
    return [
        replace(scoring, seqio_name=scoring.name) if isinstance(scoring, TextScoring) else scoring
        for scoring in required_scorings(scorings, mixture, final.scored_split)
    ]
