"""The T5 that an experiment's settings describe."""

from dataclasses import replace

from anytod.data.tasks import Mixture
from anytod.errors import InputError
from anytod.experiment import Experiment
from anytod.formats import FORMATS, TEXT_FORMAT
from anytod.models.t5.config import T5Config
from anytod.models.t5.metadata import T5Metadata

_TEXT_LENGTHS = (512, 512)


def configured_metadata(experiment: Experiment, mixture: Mixture) -> T5Metadata:
    name = mixture.format or TEXT_FORMAT
    form = FORMATS.get(name)
    lengths = experiment.training.given_lengths or (form.default_lengths if form else _TEXT_LENGTHS)
    if form and experiment.evaluation.given_lengths not in (None, lengths):
        raise InputError("dialogues are evaluated at the lengths that they were trained at")
    # A task such as `sgd_paper.norec` brings ablations of its own.
    task_ablations = mixture.dialogue_tasks[0].ablations if mixture.dialogue_tasks else ()
    return T5Metadata(
        replace(experiment.settings(T5Config), age_bias=bool(form and form.blockwise)),
        name,
        *lengths,
        experiment.ablation.in_training().plus(task_ablations).names,
        experiment.training.task,
    )
