"""From what a user gives as `--model` to a family or a tracker."""

from collections.abc import Callable
from pathlib import Path

from anytod.agent import Tracker
from anytod.errors import InputError
from anytod.files import home_expanded, in_bucket
from anytod.models.family import Family
from anytod.models.registry import FAMILIES
from anytod.models.t5 import shipped
from anytod.registry import Registry
from anytod.weights.checkpoints import Checkpoint

TRACKERS: Registry[Callable[[str], Tracker]] = Registry(
    "tracker",
    {
        "shipped": lambda _: tracker_at(shipped.FOR_BOTS),
    },
)
"""What `--model NAME` or `--model NAME:ARGUMENT` can name. Each is given the argument, or ""."""


def load_tracker(model: str | None) -> Tracker:
    """`model` is a path, or the name of a registered tracker. The default is the shipped model."""
    if model is None:
        return TRACKERS["shipped"]("")
    return registered_tracker(model) or tracker_at(model_path(model))


def registered_tracker(model: str) -> Tracker | None:
    """None if `model` is no tracker's name. A file or a folder of that name comes first."""
    name, _, argument = model.partition(":")
    if name not in TRACKERS or Path(model).exists():
        return None
    return TRACKERS[name](argument)


def model_path(model: str) -> Path:
    if "://" in model:
        raise InputError(f"{model}: only paths on a mounted file system work")
    return home_expanded(model)


def tracker_at(path: Path) -> Tracker:
    return family_at(path).tracker(path)


def family_at(path: Path) -> Family:
    """A checkpoint names its family. Whatever else holds weights, such as an adapter, is T5's."""
    is_file = not in_bucket(path) and path.is_file()
    checkpoint = None if is_file else Checkpoint.at_or_in(path)
    if checkpoint is None:
        return FAMILIES["t5"]
    if (name := checkpoint.family()) not in FAMILIES:
        raise InputError(
            f"{checkpoint.path} holds a {name} model, and no such family is registered; "
            "name its module in ANYTOD_PLUGINS"
        )
    return FAMILIES[name]
