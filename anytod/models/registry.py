"""The model families. To add one, add its folder beside `t5` and a line here."""

from typing import Any

from anytod.data.ablations import Ablation
from anytod.models.family import Family
from anytod.models.sam.family import SamFamily
from anytod.models.t5.family import T5Family
from anytod.registry import Registry
from anytod.settings import Evaluation, Optimizer, Partitioning, Step, Training

FAMILIES: Registry[Family] = Registry(
    "model family",
    {
        "t5": T5Family(),
        "sam": SamFamily(),
    },
)


def settings_classes() -> dict[str, type[Any]]:
    """The shared settings and those of each family, by the names that gin knows them by."""
    shared = (Training, Evaluation, Optimizer, Step, Partitioning, Ablation)
    by_family = (
        kind for family in FAMILIES.values() for kind in (family.config, *family.other_settings)
    )
    return {kind.__name__: kind for kind in (*shared, *by_family)}
