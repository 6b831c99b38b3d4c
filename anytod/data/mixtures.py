"""What `MIXTURE_OR_TASK_NAME` names: a task or mixture of ours, or any in SeqIO's registry."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from anytod.data.ablations import Ablation
from anytod.data.catalogue import MIXTURES, TASKS, Task
from anytod.data.tensorflow_side import tasks_module
from anytod.data.text_tasks import TextTask
from anytod.errors import InputError, find, unknown
from anytod.formats import TEXT_FORMAT

AnyTask = Task | TextTask

_SAME_SPLIT = {"dev": "validation", "validation": "dev"}


@dataclass(frozen=True)
class Mixture:
    """A task is a mixture of one."""

    name: str
    rated: tuple[tuple[AnyTask, float], ...]
    scored: tuple[AnyTask, ...]
    """Ours are scored on their first task, and a user's on every task, as in T5X."""
    is_users: bool = False

    @property
    def tasks(self) -> list[AnyTask]:
        return [task for task, _ in self.rated]

    @property
    def dialogue_tasks(self) -> list[Task]:
        return [task for task in self.tasks if isinstance(task, Task)]

    @property
    def format(self) -> str:
        """Other text can be mixed into a format, as one block."""
        return next((task.format for task in self.dialogue_tasks), TEXT_FORMAT)

    def with_split(self, name: str) -> list[tuple[AnyTask, str, float]]:
        """The tasks that have the split, each with its own name for it and its rate."""
        return [(task, own, rate) for task, rate in self.rated if (own := split_of(task, name))]


def split_of(task: AnyTask, name: str) -> str | None:
    """Corpora say `dev` where SeqIO says `validation`, and either finds the other."""
    return next((one for one in (name, _SAME_SPLIT.get(name)) if one in task.splits), None)


def mixture_named(name: str, ablation: Ablation) -> Mixture:
    mixture = _registered(name) or _ours(name)
    if len(formats := {task.format for task in mixture.dialogue_tasks}) > 1:
        raise InputError(f"{name} mixes the formats {' and '.join(sorted(formats))}")
    if not mixture.dialogue_tasks:
        if ablation.names:
            raise InputError(f"{ablation.names[0]} is an ablation of dialogues; {name} has none")
        return mixture
    first = mixture.dialogue_tasks[0]
    ablation.check(first.corpus, form=first.format)
    if ablation.sgd:
        sgd = TASKS[f"sgd_{first.format}"], sum(rate for _, rate in mixture.rated)
        return replace(mixture, rated=(*mixture.rated, sgd))
    return mixture


def known_names() -> list[str]:
    return list(dict.fromkeys([*TASKS, *MIXTURES, *_names_in_seqio()]))


def _names_in_seqio() -> Sequence[str]:
    """Nothing can be in SeqIO's registry until a user's module has imported SeqIO."""
    return tasks_module("own").registered_names() if "seqio" in sys.modules else ()


def _registered(name: str) -> Mixture | None:
    """A user's task wins over one of ours with the same name."""
    if name not in _names_in_seqio() or tasks_module("registry").is_ours(name):
        return None
    rated = tuple(tasks_module("own").rated_tasks(name))
    trained = tuple((task, rate) for task, rate in rated if rate > 0)
    return Mixture(name, trained, tuple(task for task, _ in rated), is_users=True)


def _ours(name: str) -> Mixture:
    if name not in known_names():
        hint = "" if "seqio" in sys.modules else " (import a module of your own in the gin file)"
        raise InputError(f"{unknown('task', name, known_names())}{hint}")
    rated = MIXTURES.get(name) or ((find("task", name, TASKS), 1.0),)
    return Mixture(name, rated, (rated[0][0],))
