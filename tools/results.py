"""Rewrites the tables of docs/results.md from the score files in docs/scores."""

import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DOCS = Path(__file__).parents[1] / "docs"


@dataclass(frozen=True)
class Row:
    measure: str
    file: str
    key: str
    """A path into the file, such as `unseen.jga`."""
    paper: str = ""
    differs: str = ""


_SGD = (
    "The paper: test split, scored by frame, told the service. "
    "Ours: dev sample, scored by turn, told the earlier system actions"
)
_MULTIWOZ = "The paper: XXL, 2.2 test. Ours: 2.1 dev sample, told the domains"

TABLES = {
    "corpora": (
        Row("SGD unseen, `jga`", "sgd-dev", "unseen.jga", "62.4", _SGD),
        Row("SGD unseen, `system_f1`", "sgd-dev", "unseen.system_f1", "86.1", "The same"),
        Row("SGD seen, `jga`", "sgd-dev", "seen.jga", "89.9", "The same"),
        Row("SGD seen, `system_f1`", "sgd-dev", "seen.system_f1", "89.8", "The same"),
        Row("MultiWOZ zero-shot, `jga`", "multiwoz-dev", "jga", "30.8", _MULTIWOZ),
        Row("MultiWOZ zero-shot, `inform`", "multiwoz-dev", "inform", "76.9", "The same"),
        Row("MultiWOZ zero-shot, `success`", "multiwoz-dev", "success", "47.6", "The same"),
    ),
    "bots": tuple(
        Row(f"{split.capitalize()} bots, `{key}`", f"bots-{split}", key)
        for split in ("test", "dev")
        for key in ("state", "selected", "user_actions")
    ),
}


def rendered() -> str:
    def table(marked: re.Match[str]) -> str:
        rows = TABLES[marked[1]]
        width = 5 if any(row.paper for row in rows) else 3
        head = ["Measure", "Ours (95% interval)", "Turns", "Paper", "Differences"]
        lines = [head, ["---"] * width, *map(_cells, rows)]
        body = "".join(f"| {' | '.join(cells[:width])} |\n" for cells in lines)
        return f"<!-- {marked[1]} -->\n{body}<!-- end -->"

    page = (DOCS / "results.md").read_text("utf-8")
    return re.sub(r"<!-- (\w+) -->\n.*?<!-- end -->", table, page, flags=re.DOTALL)


def _cells(row: Row) -> list[str]:
    *groups, name = row.key.split(".")
    scores: dict[str, Any] = json.loads((DOCS / "scores" / f"{row.file}.json").read_bytes())
    part = functools.reduce(dict.__getitem__, groups, scores)
    low, high = part["intervals"][name]
    ours = f"{part[name]:.1f} ({low:.1f}\N{EN DASH}{high:.1f})"
    return [row.measure, ours, f"{part['turns']:,}", row.paper, row.differs]


if __name__ == "__main__":
    (DOCS / "results.md").write_text(rendered(), "utf-8")
