"""What `MIXTURE_OR_TASK_NAME` can name: a family's tasks and mixtures, or any of SeqIO's."""

import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from anytod.bots.simulated import Simulated
from anytod.corpora import CORPORA, Corpus
from anytod.corpora.sgd.services import RELEASED_TRAIN_SERVICES
from anytod.data.ablations import Ablation
from anytod.data.exposure import Exposure, Portion
from anytod.data.tasks import Mixture, Rated, Task
from anytod.errors import InputError, find, unknown
from anytod.models.family import Family
from anytod.models.registry import FAMILIES
from anytod.models.saved import SavedModel


def known_tasks() -> Mapping[str, Task]:
    """Returns the tasks of every registered family on every registered corpus, by name."""
    return _tasks_of(tuple(FAMILIES.values()), tuple(CORPORA.values()))


def known_mixtures() -> Mapping[str, Mixture]:
    tasks = known_tasks()
    return {
        mixture.name: mixture for family in FAMILIES.values() for mixture in family.mixtures(tasks)
    }


def known_names() -> list[str]:
    """The names of our tasks and mixtures, and of any that a user has registered with SeqIO."""
    names = [*known_tasks(), *known_mixtures()]
    if _uses_seqio():
        from anytod.catalogue import own_tasks

        names += own_tasks.registered_names()
    return list(dict.fromkeys(names))


def mixture_named(name: str, ablation: Ablation) -> Mixture:
    """A user's SeqIO task wins over one of ours with the same name."""
    mixture = _single(name) if name in known_names() else _written_out(name)
    if len(formats := {task.format or task.family for task in mixture.dialogue_tasks}) > 1:
        raise InputError(f"{name} mixes the formats {' and '.join(sorted(formats))}")
    if not mixture.dialogue_tasks:
        if ablation.labels:
            raise InputError(f"{ablation.labels[0]} is an ablation of dialogues; {name} has none")
        return mixture
    FAMILIES[mixture.family].check_ablation(ablation)
    first = mixture.dialogue_tasks[0]
    ablation.plus(first.ablations).check(first.corpus, format=mixture.format)
    if ablation.sgd:
        sgd = find("task", f"sgd_{mixture.format or mixture.family}", known_tasks())
        total_rate = sum(rate for _, rate in mixture.rated)
        return replace(mixture, rated=(*mixture.rated, Rated(sgd, total_rate)))
    return mixture


def exposure_of(model: SavedModel) -> Exposure | None:
    """What the model was trained on, or None if that cannot be known."""
    if model.exposure or not model.task:
        return model.exposure
    # An older model records only its last task's name.
    if model.task not in (*known_tasks(), *known_mixtures()):
        return None
    mixture = mixture_named(model.task, Ablation(sgd="sgd" in model.ablations))
    portions = tuple(Portion.of(task, "train") for task in mixture.dialogue_tasks)
    if model.task.startswith("general_"):
        return Exposure(portions, RELEASED_TRAIN_SERVICES)
    return Exposure(portions, None if any(one.corpus == "sgd" for one in portions) else ())


def _single(name: str) -> Mixture:
    return _users_mixture(name) or _built_in_mixture(name)


def _written_out(name: str) -> Mixture:
    """Reads a mixture such as `mine_stream:3+sgd_stream`. It is scored as its first part is."""
    parts, rated = [], []
    for term in name.split("+"):
        part, colon, number = (text.strip() for text in term.partition(":"))
        if colon and not (re.fullmatch(r"\d+\.?\d*|\.\d+", number) and float(number)):
            raise InputError(f"{name}: the rate of {part} is {number!r}, not a number above 0")
        parts.append(mixture := _single(part))
        scale = float(number or 1) / sum(rate for _, rate in mixture.rated)
        rated += [Rated(task, rate * scale) for task, rate in mixture.rated]
    return Mixture(name, tuple(rated), parts[0].scored, any(part.is_users for part in parts))


@cache
def _tasks_of(families: tuple[Family, ...], corpora: tuple[Corpus, ...]) -> Mapping[str, Task]:
    corpora = (Simulated(), *corpora)
    return {task.name: task for family in families for task in family.tasks(corpora)}


def _uses_seqio() -> bool:
    """Nothing can be in SeqIO's registry until a user's module has imported SeqIO."""
    return "seqio" in sys.modules


def _users_mixture(name: str) -> Mixture | None:
    if not _uses_seqio():
        return None
    from anytod.catalogue import own_tasks

    return own_tasks.users_mixture(name)


def _built_in_mixture(name: str) -> Mixture:
    if task := known_tasks().get(name):
        return Mixture(name, (Rated(task, 1.0),), scored=(task,))
    if mixture := known_mixtures().get(name):
        return mixture
    hint = "a corpus of your own must be prepared in --tfds_data_dir or $TFDS_DATA_DIR"
    if not _uses_seqio():
        hint += ", and a SeqIO task's module imported in the gin file"
    raise InputError(f"{unknown('task', name, known_names())} ({hint})")
