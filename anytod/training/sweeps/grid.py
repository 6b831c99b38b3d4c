"""The points of a sweep."""

import ast
import fnmatch
import itertools
import math
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from anytod.catalogue import known_names, known_tasks
from anytod.errors import InputError

MAX_RUNS = 1000

FILE_AXIS, NO_FILE = "gin_file", "none"

Point = Mapping[str, str]
"""Each axis's value, as it would be written after `--gin.NAME=`."""


def points(axes: Sequence[str]) -> list[Point]:
    """Each axis is `NAME=A,B`, or `NAME=[A, B]` where the values hold commas."""
    grid: dict[str, list[str]] = {}
    for axis in axes:
        name, _, values = (part.strip() for part in axis.partition("="))
        if name in grid or name == "MODEL_DIR":
            cause = "is given twice" if name in grid else "is the folder of all the runs"
            raise InputError(f"--grid {axis}: {name} {cause}")
        grid[name] = list(dict.fromkeys(_values(name, values)))
        if not (name and grid[name]):
            raise InputError(f"--grid {axis}: no values; write it like LEARNING_RATE=0.001,0.003")
    if (count := math.prod(map(len, grid.values()))) > MAX_RUNS:
        raise InputError(f"the grid has {count} runs, and the limit is {MAX_RUNS}")
    return [
        dict(zip(grid, combination, strict=True))
        for combination in itertools.product(*grid.values())
    ]


def flags_of(point: Point) -> list[str]:
    return [
        f"--gin_file={value}" if name == FILE_AXIS else f"--gin.{name}={value}"
        for name, value in point.items()
        if (name, value) != (FILE_AXIS, NO_FILE)
    ]


def folder_name(point: Point) -> str:
    """Names a point's folder. The name does not depend on the order of the axes."""
    return ",".join(f"{name}={quote(value, safe='')}" for name, value in sorted(point.items()))


def _values(name: str, text: str) -> list[str]:
    if text.startswith("["):
        try:
            listed = list(ast.literal_eval(text))
        except (ValueError, SyntaxError, TypeError, RecursionError) as error:
            raise InputError(f"--grid {name}={text}: not a list (text needs quotes)") from error
        if name != FILE_AXIS:
            return list(map(repr, listed))
        return [str(value or NO_FILE) for value in listed]
    values = [value.strip() for value in text.split(",") if value.strip()]
    if name != "MIXTURE_OR_TASK_NAME":
        return values
    return [task for pattern in values for task in _tasks_like(pattern) or [pattern]]


def _tasks_like(pattern: str) -> list[str]:
    """Returns the names that match a glob. Tasks with ablations match only if it has a dot."""
    names = (name for name in known_names() if "." in pattern or not _has_ablations(name))
    return fnmatch.filter(names, pattern)


def _has_ablations(name: str) -> bool:
    task = known_tasks().get(name)
    return bool(task and task.ablations)
