"""Our checkpoints: a folder with the train state, a family's own files, and `anytod.json`.

Orbax is imported only to read arrays, since finding a checkpoint should not take seconds.
"""

import logging
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from anytod.errors import InputError
from anytod.files import read_json, remove_folder

if TYPE_CHECKING:
    from anytod.devices.network import Params
    from anytod.devices.sharding import Layout

T = TypeVar("T")

VERSION = 3

METADATA_FILE = "anytod.json"

# Version 1 named no family. Its `format` was one of T5's, or else the family's name.
_T5_FORMATS_OF_VERSION_1 = ("paper", "stream", "ask", "text")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Header:
    """The part of `anytod.json` that every family has."""

    version: int
    step: int
    family: str = ""
    format: str = ""


@dataclass(frozen=True)
class Checkpoint:
    """One `checkpoint_<step>` folder, of any model family."""

    path: Path

    @classmethod
    def all_in(cls, model_dir: Path) -> list[Self]:
        """Lists the folder's checkpoints, oldest first, whether finished or not."""
        steps = [
            (int(match[1]), path)
            for path in model_dir.glob("checkpoint_*")
            if (match := re.fullmatch(r"checkpoint_(\d+)", path.name))
        ]
        return [cls(path) for _, path in sorted(steps)]

    @classmethod
    def finished_in(cls, model_dir: Path) -> list[Self]:
        return [checkpoint for checkpoint in cls.all_in(model_dir) if checkpoint.is_finished()]

    @classmethod
    def newest_in(cls, model_dir: Path) -> Self | None:
        """Finds the folder's newest finished checkpoint."""
        return next((one for one in reversed(cls.all_in(model_dir)) if one.is_finished()), None)

    @classmethod
    def at_or_in(cls, path: Path) -> Self | None:
        """Finds the checkpoint at `path`, or the newest finished checkpoint inside that folder."""
        return cls(path) if cls(path).is_finished() else cls.newest_in(path)

    @classmethod
    def find(cls, path: Path) -> Self | None:
        """Like `at_or_in`, but warns if a newer checkpoint is half-written."""
        found = cls.at_or_in(path)
        if found and found.path != path and found != (last := cls.all_in(path)[-1]):
            _log.warning("%s is half-written, so %s is used", last.path, found.path.name)
        return found

    @classmethod
    def of_family(cls, family: str, path: Path) -> Self:
        """Like `find`, but raises an error unless it finds a checkpoint of this family."""
        if not (found := cls.find(path)) or found.family() != family:
            raise InputError(f"{path}: holds no checkpoint of a {family} model")
        return found

    def is_finished(self) -> bool:
        """`anytod.json` is written last, and deleted first."""
        return (self.path / METADATA_FILE).exists()

    def delete(self) -> None:
        (self.path / METADATA_FILE).unlink()
        remove_folder(self.path)

    def step(self) -> int:
        return self._header().step

    def version(self) -> int:
        return self._header().version

    def family(self) -> str:
        header = self._header()
        if header.version == 1:
            return "t5" if header.format in _T5_FORMATS_OF_VERSION_1 else header.format
        return header.family

    def read_metadata(self, shape: type[T]) -> T:
        """The dataclass that the family's recipe gave as its `metadata`."""
        self._header()
        return read_json(self.path / METADATA_FILE, shape)

    def read_params(self, shapes: "Params", layout: "Layout | None" = None) -> "Params":
        """Checks the shapes, then reads into NumPy or a layout, on any number of devices."""
        from anytod.weights import trees
        from anytod.weights.shapes import check_shapes

        folder = self.path / "state"
        check_shapes(trees.stored_shapes(folder, "params"), shapes, str(self.path))
        params: Params = trees.read_part(folder, "params", layout and layout.shardings(shapes))
        return params

    def read_state(self, template: Any) -> Any:
        """Reads the whole train state, with the shapes and shardings of the template's arrays."""
        from anytod.weights import trees

        self._header()
        return trees.read_whole(self.path / "state", template)

    def _header(self) -> _Header:
        header = read_json(path := self.path / METADATA_FILE, _Header)
        if header.version > VERSION:
            raise InputError(f"{path}: format version {header.version} needs a newer anytod")
        return header
