"""Names the data files that a reader passes over, so that none is left out in silence."""

import logging
from collections.abc import Collection
from pathlib import Path

from anytod.errors import first_few

_log = logging.getLogger(__name__)


def warn_of_unread(folder: Path, read: Collection[Path], expected: str) -> None:
    """`expected` says what the reader looks for."""
    passed_over = sorted(
        path.name
        for path in set(folder.glob("[!.]*")).difference(read)
        if ".json" in path.name.lower()
    )
    if passed_over:
        _log.warning("%s: not read: %s; only %s are", folder, first_few(passed_over), expected)
