"""All that a training run can check and read before it needs a device or the weights."""

from dataclasses import replace
from typing import get_args

from anytod.data.catalogue import Task
from anytod.data.mixtures import Mixture, mixture_named
from anytod.data.source import Source
from anytod.engine.checkpoints import SAM_FORMAT, Checkpoint
from anytod.errors import InputError, unknown
from anytod.formats import TEXT_FORMAT
from anytod.runs import model_dir
from anytod.runs.evaluate import evaluated_mixture
from anytod.runs.recipes import recipe_for
from anytod.runs.scoring import Scoring, TextScoring, required_scorings, scorings_of
from anytod.runs.settings import DialogueScore, Experiment, required, required_path


def checked_mixture(experiment: Experiment) -> Mixture:
    """Makes the checks that need neither data nor devices."""
    settings = experiment.training
    required_path("MODEL_DIR", settings.model_dir)
    experiment.step.check_batch_size(settings.batch_size, data_shards=1)
    mixture = mixture_named(required("MIXTURE_OR_TASK_NAME", settings.task), experiment.ablation)
    if mixture.format == SAM_FORMAT:
        experiment.sam_description()
        is_plain_t5 = False
    else:
        is_plain_t5 = not experiment.description(mixture.format).network.age_bias
    for other in _scored_mixtures(experiment):
        if other.format != mixture.format and not (other.format == TEXT_FORMAT and is_plain_t5):
            raise InputError(f"{other.name} and {mixture.name} are in different formats")
    known, best = get_args(DialogueScore), settings.keep_best
    if best and isinstance(dev_mixture(experiment).scored[0], Task) and best not in known:
        raise InputError(f"Training.keep_best: {unknown('score', best, known)}")
    return mixture


def dev_mixture(experiment: Experiment) -> Mixture:
    """The one that is scored along the way."""
    name = experiment.training.eval_task or experiment.training.task
    return mixture_named(required("MIXTURE_OR_TASK_NAME", name), experiment.ablation)


def _scored_mixtures(experiment: Experiment) -> list[Mixture]:
    at_end = [evaluated_mixture(experiment)] if experiment.training.eval_at_end else []
    return [dev_mixture(experiment), *at_end]


class Preparation:
    def __init__(self, experiment: Experiment, source: Source) -> None:
        """Writes nothing but the cache of the prepared data."""
        settings, mixture = experiment.training, checked_mixture(experiment)
        self.folder = required_path("MODEL_DIR", settings.model_dir)
        scored = tuple(task for other in _scored_mixtures(experiment) for task in other.scored)
        self.recipe = recipe_for(experiment, replace(mixture, scored=scored), source)

        data = {one.corpus.name: source.fingerprint(one.corpus) for one in mixture.dialogue_tasks}
        network = experiment.sam if mixture.format == SAM_FORMAT else experiment.network
        self.identity = model_dir.identity_of(experiment, network, data)
        if mixture.is_users:  # Its module may be edited between two starts.
            self.identity["the mixture"] = {task.name: rate for task, rate in mixture.rated}
        model_dir.check_owner(self.folder, self.identity)

        self.resumed = Checkpoint.find(self.folder)
        step = self.resumed.step() if self.resumed else self.recipe.check_initial()
        if step > settings.steps:
            raise InputError(
                f"TRAIN_STEPS is {settings.steps}, but the checkpoint is already at step {step}; "
                "TRAIN_STEPS includes the checkpoint's steps"
            )
        self.files = self.recipe.choose_vocabulary(self.resumed)
        """Those of the vocabulary, which every checkpoint holds."""

        if not mixture.with_split(settings.split):
            splits = {name for task in mixture.tasks for name in task.splits}
            raise InputError(f"{mixture.name}: {unknown('split', settings.split, splits)}")
        self.recipe.check_examples()
        self.on_dev = _on_dev(experiment, source)
        self.at_end = _at_end(experiment, source)


def _on_dev(experiment: Experiment, source: Source) -> list[Scoring]:
    settings, mixture = experiment.training, dev_mixture(experiment)
    split, limit = settings.eval_split, settings.eval_dialogues
    if not split:
        if settings.keep_best:
            raise InputError("Training.keep_best needs scores, and Training.eval_split is None")
        return []
    scorings = scorings_of(mixture, split, limit, experiment, source, experiment.ablation)
    # As in T5X, a user's task may have nothing to score, unless the settings ask for a score.
    is_asked_for = settings.keep_best or split not in ("dev", "validation")
    return required_scorings(scorings, mixture, split) if is_asked_for else scorings


def _at_end(experiment: Experiment, source: Source) -> list[Scoring]:
    if not experiment.training.eval_at_end:
        return []
    mixture, final = evaluated_mixture(experiment), experiment.evaluation
    scorings = scorings_of(
        mixture, final.split, final.dialogues, experiment, source, experiment.ablation
    )
    # SeqIO's files name no split, and must go on holding the scores along the way.
    return [
        replace(one, seqio_name=one.name) if isinstance(one, TextScoring) else one
        for one in required_scorings(scorings, mixture, final.split)
    ]
