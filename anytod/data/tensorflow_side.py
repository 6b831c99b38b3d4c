"""The way to `anytod.tasks`, which is imported on demand: TensorFlow is optional, and slow."""

import importlib
from types import ModuleType

from anytod.errors import InputError


def tasks_module(name: str) -> ModuleType:
    try:
        return importlib.import_module(f"anytod.tasks.{name}")
    except ModuleNotFoundError as error:
        raise InputError(f'this needs {error.name}: pip install "anytod[train]"') from error
