"""Cloud TPU slices by name."""

import math
import re
from dataclasses import dataclass
from typing import Any

from anytod.errors import InputError

GIB = 1 << 30


@dataclass(frozen=True)
class _Generation:
    counted_per_chip: int
    """What one chip adds to the number in a slice's name, which counts either cores or chips."""
    devices_per_chip: int
    device_bytes: int
    axes: int
    most_chips: int


_GENERATIONS = {
    "v3": _Generation(2, 2, 16 * GIB, 2, 1024),
    "v4": _Generation(2, 1, 32 * GIB, 3, 4096),
    "v5e": _Generation(1, 1, 16 * GIB, 2, 256),
    "v5p": _Generation(2, 1, 95 * GIB, 3, 4096),
    "v6e": _Generation(1, 1, 32 * 10**9, 2, 256),
}


@dataclass(frozen=True)
class Topology:
    """A Cloud TPU slice, such as v4-64."""

    generation: str
    chips: int

    @classmethod
    def named(cls, name: str) -> "Topology":
        generation, _, count = name.lower().replace("v5litepod", "v5e").partition("-")
        if generation not in _GENERATIONS or not re.fullmatch(r"\d{1,6}", count):
            kinds = ", ".join(_GENERATIONS)
            raise InputError(f"unknown topology {name!r}; write one like v4-64, of {kinds}")
        kind = _GENERATIONS[generation]
        chips = [2**power for power in range(2, kind.most_chips.bit_length())]
        if kind.counted_per_chip == 1:
            chips.insert(0, 1)
        sizes = {chip_count * kind.counted_per_chip: chip_count for chip_count in chips}
        if int(count) not in sizes:
            raise InputError(f"topology {name}: the size is one of {', '.join(map(str, sizes))}")
        return cls(generation, sizes[int(count)])

    @property
    def devices(self) -> int:
        return self.chips * _GENERATIONS[self.generation].devices_per_chip

    @property
    def device_bytes(self) -> int:
        return _GENERATIONS[self.generation].device_bytes

    def libtpu_options(self) -> dict[str, Any]:
        """Returns the options that describe this slice to libtpu, in its most compact shape."""
        axes, doublings = _GENERATIONS[self.generation].axes, int(math.log2(self.chips))
        sides = sorted(2 ** len(range(axis, doublings, axes)) for axis in range(axes))
        shape = "x".join(map(str, sides[::-1] if sides[0] == 1 else sides))
        return {
            "topology_name": f"{self.generation}:{shape}",
            "chip_config_name": "megacore" if axes == 3 else "default",
            "chips_per_host_bounds": (2, 2, 1) if self.chips > 1 else (1, 1, 1),
        }
