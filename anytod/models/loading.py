"""Finds the model that a user names with `--model`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from anytod.agent import Tracker
from anytod.agent.predictor import Predictor
from anytod.dialogue import Dialogue
from anytod.errors import InputError
from anytod.files import in_bucket, user_path
from anytod.formats import Format, TextPredictor
from anytod.models.family import Family
from anytod.models.registry import FAMILIES
from anytod.models.t5 import shipped
from anytod.registry import Registry
from anytod.weights.checkpoints import Checkpoint

if TYPE_CHECKING:  # Importing this at run time would load JAX in every chat.
    from anytod.models.tunable import Tunable


def _remote_tracker(model: str) -> Tracker:
    from anytod.agent.remote import RemoteTracker

    return RemoteTracker.from_environment(model)


TRACKERS: Registry[Callable[[str], Tracker]] = Registry(
    "tracker",
    {
        shipped.NAME: lambda _: tracker_at(shipped.FOR_BOTS),
        "openai": _remote_tracker,
    },
)
"""The trackers that `--model NAME[:ARGUMENT]` can name. A factory gets the argument, or ""."""


def load_tracker(model: str | None) -> Tracker:
    """`model` is a path, or the name of a registered tracker. The default is the shipped model."""
    if model is None:
        return TRACKERS[shipped.NAME]("")
    if _names_a_tracker(model):
        name, _, argument = model.partition(":")
        return TRACKERS[name](argument)
    return tracker_at(user_path(model))


def tunable_for_bots() -> "Tunable":
    """The shipped model, as `anytod train` starts from it."""
    from anytod.models.t5.tunable import TunableAdapter

    return TunableAdapter(shipped.FOR_BOTS)


def model_for_corpora(model: str | None, format: str | None) -> Path | None:
    """The path that `anytod evaluate` scores, or None if `model` names another tracker."""
    model = shipped.path_for(model or shipped.NAME, format)
    return None if _names_a_tracker(model) else user_path(model)


def oracle(form: type[Format], dialogues: Sequence[Dialogue]) -> Predictor:
    """Gives the right answers in a text format, and so shows how much that format can express."""
    from anytod.models.t5.oracle import Oracle
    from anytod.weights.vocabulary_files import load_t5_vocabulary

    vocabulary = load_t5_vocabulary()
    return TextPredictor(Oracle(form.with_default_limit(vocabulary.count), vocabulary, dialogues))


def tracker_at(path: Path) -> Tracker:
    return family_at(path).tracker(path)


def family_at(path: Path) -> Family:
    """A checkpoint records its family. Any other weights, such as an adapter, are taken as T5."""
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


def _names_a_tracker(model: str) -> bool:
    """An existing file or folder wins over a tracker of the same name."""
    return model.partition(":")[0] in TRACKERS and not Path(model).exists()
