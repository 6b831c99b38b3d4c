"""A run's batches, with a position in them that a checkpoint can hold."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from anytod.data.pipeline import Batches
from anytod.errors import InputError
from anytod.files import read_json

POSITION_FILE = "data_position.json"


@dataclass(frozen=True)
class _Position:
    first_batch: int
    """How many batches the run had used when this order of the data began."""
    iterator: dict[str, Any]
    """The state of Grain's iterator."""


class Feed:
    """Holds the next batch, and the files that let a checkpoint resume at that batch."""

    def __init__(self, batches: Callable[[int], Batches], used: int, resumed: Path | None) -> None:
        """Starts at the position that is stored in the checkpoint folder `resumed`.

        If there is none, a new order of the data begins, given by `batches(used)`. `used` is the
        number of batches that the run has trained on.
        """
        path = resumed and resumed / POSITION_FILE
        stored = read_json(path, _Position) if path and path.exists() else None
        self._first_batch = stored.first_batch if stored else used
        self._iterator = iter(batches(self._first_batch))
        try:
            if stored:
                self._iterator.set_state(stored.iterator)
        except (KeyError, ValueError, TypeError) as error:
            raise InputError(
                f"{path} does not fit this mixture; delete that file to go on in a new order"
            ) from error
        self.advance()

    def advance(self) -> None:
        """Makes the next `batch`, and records the position just before it in `files`."""
        position = _Position(self._first_batch, self._iterator.get_state())
        self.files = {POSITION_FILE: json.dumps(asdict(position)).encode()}
        self.batch = next(self._iterator)
