"""Results on stdout, as tables or as JSON."""

import json
from collections.abc import Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table


def print_scores(scores: Mapping[str, Any], as_json: bool = False) -> None:
    if as_json:
        print(json.dumps(scores, indent=2))
        return
    groups = {
        name: part for name, part in scores.items() if isinstance(part, dict) and "seen" in part
    }
    for title, part in {"all dialogues": scores, **groups}.items():
        columns = {"all": part}
        if "seen" in part and part["seen"]["turns"] and part["unseen"]["turns"]:
            columns |= {"seen": part["seen"], "unseen": part["unseen"]}
        rows = [name for name, value in part.items() if isinstance(value, int | float)]
        cells = {
            heading: {row: _score(column, row) for row in rows}
            for heading, column in columns.items()
        }
        print_columns(cells, title.replace("_", " "))
    for kind, count in scores.get("annotation_errors", {}).items():
        print(f"Annotation errors of the kind {kind!r}: {count} (anytod data stats shows where)")
    print(scores["signature"])


def print_metrics(name: str, scores: Mapping[str, Any]) -> None:
    """Prints the metrics of a text task, such as a user's own SeqIO task."""
    metrics = {key: value for key, value in scores.items() if key != "signature"}
    print_columns(
        {name: {k: f"{v:.4g}" if isinstance(v, float) else v for k, v in metrics.items()}}
    )
    print(scores["signature"])


def print_columns(columns: Mapping[str, Mapping[str, Any]], title: str = "") -> None:
    table = Table(title, box=box.SIMPLE_HEAD)
    for heading in columns:
        table.add_column(heading, justify="right", overflow="fold")
    for row in dict.fromkeys(row for column in columns.values() for row in column):
        table.add_row(row, *(str(column.get(row, 0)) for column in columns.values()))
    Console(markup=False).print(table)


def _score(part: Mapping[str, Any], name: str) -> str:
    if interval := part["intervals"].get(name):
        return f"{part[name]:.1f} ({interval[0]:.1f}-{interval[1]:.1f})"
    return str(part.get(name, "-"))
