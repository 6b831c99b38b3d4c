"""Results as tables for people."""

from collections.abc import Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table


def print_scores(scores: Mapping[str, Any]) -> None:
    groups = {
        name: part for name, part in scores.items() if isinstance(part, dict) and "seen" in part
    }
    for title, part in {"all dialogues": scores, **groups}.items():
        columns = {"all": part, "seen": part["seen"], "unseen": part["unseen"]}
        table = Table(title.replace("_", " "), box=box.SIMPLE_HEAD)
        for name in columns:
            table.add_column(name, justify="right")
        for metric in part["seen"]:
            table.add_row(metric, *(_cell(column[metric]) for column in columns.values()))
        Console().print(table)
    print(scores["signature"])


def print_counts(counts: Mapping[str, Mapping[str, Any]]) -> None:
    """Takes the counts of each split."""
    table = Table("", box=box.SIMPLE_HEAD)
    for split in counts:
        table.add_column(split, justify="right")
    for name in next(iter(counts.values())):
        table.add_row(name, *(_cell(column[name]) for column in counts.values()))
    Console().print(table)


def _cell(value: float | str | None) -> str:
    if isinstance(value, float):
        return f"{value:.1f}"
    return "-" if value is None else str(value)
