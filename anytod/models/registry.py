"""The model families. To add one, add its folder beside `t5` and a line here."""

from anytod.models.family import Family
from anytod.models.sam.family import SamFamily
from anytod.models.t5.family import T5Family
from anytod.registry import Registry

FAMILIES: Registry[Family] = Registry(
    "model family",
    {
        "t5": T5Family(),
        "sam": SamFamily(),
    },
)
