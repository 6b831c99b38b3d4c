"""Looks venues and trains up as the standard scorer does."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from anytod.corpora.multiwoz.spelling import ANY_VALUE, best_window, canonical, slot_key

VENUE_DOMAINS = ("attraction", "hotel", "restaurant", "train")

_NOT_SEARCHED = {"location", "openhours", "takesbookings", "introduction", "signature"}
_FUZZY = {"name", "food", "departure", "destination"}


class Database:
    """MultiWOZ's tables of venues and trains, searched by slot values."""

    def __init__(self, tables: Mapping[str, Sequence[Mapping[str, Any]]]) -> None:
        self._rows = {
            domain: [{slot_key(k): v for k, v in row.items() if isinstance(v, str)} for row in rows]
            for domain, rows in tables.items()
        }
        self._search = lru_cache(maxsize=8192)(self._search_rows)

    def matches(self, domain: str, constraints: Mapping[str, str]) -> Sequence[Mapping[str, str]]:
        wanted = {
            slot_key(slot): value for slot, value in constraints.items() if value not in ANY_VALUE
        }
        columns = {key for row in self._rows.get(domain, [])[:1] for key in row} - _NOT_SEARCHED
        return self._search(
            domain, tuple((k, canonical(k, wanted[k])) for k in sorted(columns & set(wanted)))
        )

    def ids(self, domain: str, constraints: Mapping[str, str]) -> set[str]:
        column = "trainid" if domain == "train" else "id"
        return {row.get(column, "") for row in self.matches(domain, constraints)}

    def _search_rows(
        self, domain: str, wanted: tuple[tuple[str, str], ...]
    ) -> Sequence[Mapping[str, str]]:
        rows = self._rows.get(domain, [])
        for slot, value in wanted:
            fitting = {
                cell for cell in {row.get(slot, "?") for row in rows} if _fits(slot, cell, value)
            }
            rows = [row for row in rows if row.get(slot, "?") in fitting]
        return rows


def _fits(slot: str, cell: str, wanted: str) -> bool:
    if cell == "?":
        return True
    if slot == "arrive":
        return _minutes(cell) <= _minutes(wanted)
    if slot == "leave":
        return _minutes(cell) >= _minutes(wanted)
    if slot in _FUZZY:
        return best_window(cell, wanted) >= 90
    return canonical(slot, cell) == wanted  # The release has a misspelt type.


def _minutes(time: str) -> int:
    clock = re.match(r"(\d\d):(\d\d)", time)
    return int(clock[1]) * 60 + int(clock[2]) if clock else 0
