"""Rewrites the marked tables of the docs from the score files in docs/scores."""

import functools
import json
import re
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

DOCS = Path(__file__).parents[1] / "docs"
PAGES = DOCS.parent / "README.md", DOCS / "results.md", DOCS / "model.md"

_NO_MODEL = "No model"
_COLUMNS = {"ask": "`ask`", "stream": "`stream`", "program": _NO_MODEL}
"""Maps each folder of scores to its heading."""
_FOLDS = ("fold1", "fold2", "fold3")

Table = Iterator[list[str]]


def headline() -> Table:
    bots = _read("ask/bots-test")
    yield ["Measure, in percent", "Ours", "Paper"]
    for key, what in (("state", "the whole state"), ("selected", "the action")):
        yield [f"Bots that it never saw: turns with {what} right", f"{bots[key]:.1f}", ""]
    for measure, ours, paper in (
        ("SGD, unseen services: JGA", _read("sgd/ask")["unseen"]["official_jga"], "62.4"),
        ("MultiWOZ, zero-shot: Inform", _read("multiwoz/ask")["inform"], "76.9"),
        ("MultiWOZ, zero-shot: Success", _read("multiwoz/ask")["success"], "47.6"),
        ("STAR, unseen domains: AnyTOD's system F1", _mean_over_folds("anytod"), "60.6"),
        ("STAR, unseen domains: SAM's system F1", _mean_over_folds("sam"), "51.2"),
    ):
        yield [measure, f"{ours:.1f}", paper]


def corpora() -> Table:
    return _side_by_side(
        ("SGD unseen", "sgd-test", ("unseen.jga", "unseen.system_f1")),
        ("SGD seen", "sgd-test", ("seen.jga", "seen.system_f1")),
        ("MultiWOZ zero-shot", "multiwoz-test", ("jga", "inform", "success")),
        ("NLU++ zero-shot", "nlupp-test", ("jga", "user_f1_no_inform")),
    )


def rewordings() -> Table:
    plain = _read("stream/sgd-test")
    yield ["Schemas", "`jga`", "Share of the original's", "`system_f1`"]
    for label, scores in (
        ("Original", plain),
        *((variant, _read(f"sgd-x/{variant}")) for variant in ("v1", "v2", "v3", "v4")),
        (f"Original, {_NO_MODEL.lower()}", _read("program/sgd-test")),
    ):
        kept = scores["jga"] / plain["jga"]
        yield [label, _figure(scores, "jga"), f"{kept:.0%}", _figure(scores, "system_f1")]


def development() -> Table:
    return _side_by_side(
        ("SGD dev", "sgd-dev", ("jga", "system_f1")),
        ("SGD dev, unseen", "sgd-dev", ("unseen.jga",)),
        ("MultiWOZ dev", "multiwoz-dev", ("jga", "inform", "success")),
    )


def bots() -> Table:
    keys = ("state", "selected", "user_actions")
    return _side_by_side(("Test bots", "bots-test", keys), ("Dev bots", "bots-dev", keys))


def card() -> Table:
    yield ["Measure", "Percent", "Turns"]
    for label, file, key in (
        ("Test bots, on their own state", "bots-test", "state"),
        ("Test bots, on their own state", "bots-test", "selected"),
        ("SGD test, unseen services", "sgd-test", "unseen.jga"),
        ("NLU++ test, in people's words", "nlupp-test", "jga"),
    ):
        yield _measure(label, f"ask/{file}", key)


def star() -> Table:
    yield ["Model", *(f"`{fold}`" for fold in _FOLDS), "Mean", "Paper"]
    for label, model, paper in (
        (_NO_MODEL, "program", ""),
        ("BERT+S", "bert-s", "32.3"),
        ("SAM", "sam", "51.2"),
        ("AnyTOD", "anytod", "60.6"),
        ("AnyTOD, `unguarded`", "unguarded", ""),
    ):
        figures = [_figure(_read(f"star/{model}-{fold}"), "system_f1") for fold in _FOLDS]
        yield [label, *figures, f"{_mean_over_folds(model):.1f}", paper]


def paired() -> Table:
    yield ["A", "B", "Turns", "A's score", "B's score", "B's gain", "p"]
    for a, b, file in (
        ("SAM", "AnyTOD", "sam-anytod"),
        ("BERT+S", "SAM", "bert-s-sam"),
        ("NOREC, on `fold1`", "AnyTOD", "norec-anytod"),
        ("AnyTOD, on `fold2` and `fold3`", "PROG", "anytod-prog"),
    ):
        comparison = _read(f"star/paired/{file}")
        test = comparison["scores"]["system_f1"]
        low, high = test["interval"]
        gain = f"{test['difference']:+.1f} ({low:+.1f} to {high:+.1f})"
        scores = (f"{test[side]:.1f}" for side in "ab")
        yield [a, b, f"{comparison['turns']:,}", *scores, gain, f"{test['p']:g}"]


def advice() -> Table:
    yield ["Recommendations", "`fold1`", "Paper, all domains"]
    for label, model, paper in (
        (_NO_MODEL, "program", ""),
        ("The program's", "anytod", "60.6"),
        ("NOREC: none, in training too", "norec", "55.8"),
        ("0REC: none", "0rec", "31.3"),
        ("BADREC: wrong ones", "badrec", ""),
        ("BADREC, `unguarded`", "badrec-unguarded", "25.8"),
    ):
        yield [label, _figure(_read(f"star/{model}-fold1"), "system_f1"), paper]


def sgd() -> Table:
    columns = [(key, part) for key in ("official_jga", "system_f1") for part in ("seen", "unseen")]
    yield ["Model", *(f"`{key}`, {part}" for key, part in columns)]
    for label, file in ((_NO_MODEL, "program"), ("Shipped `ask`", "ask")):
        yield [label, *(_figure(_read(f"sgd/{file}")[part], key) for key, part in columns)]
    yield ["The paper's, T5 base", "89.9", "62.4", "89.8", "86.1"]


def multiwoz() -> Table:
    keys = ("official_jga", "inform", "success")
    yield ["Model", *(f"`{key}`" for key in keys)]
    for label, file in ((_NO_MODEL, "program"), ("Shipped `ask`", "ask")):
        yield [label, *(_figure(_read(f"multiwoz/{file}"), key) for key in keys)]
    yield ["The paper's, T5 XXL", "30.8", "76.9", "47.6"]


def trace() -> Table:
    stages = _read("multiwoz/trace")
    yield ["What the replies are made from", "`inform`", "`success`"]
    for label, stage in (
        ("The gold states and system actions", "labels"),
        ("All that the program recommends, given the gold labels", "program"),
        ("The same, given the model's states", "state"),
        ("The same, given its user actions too", "user_actions"),
        ("What the model selected", "selection"),
    ):
        yield [label, *(_figure(stages[stage], key) for key in ("inform", "success"))]


def abcd() -> Table:
    yield ["Model", "All flows", "One flow"]
    for label, model in ((_NO_MODEL, "program"), ("AnyTOD", "stream")):
        files = (f"abcd/{model}-{flows}" for flows in ("all", "one"))
        yield [label, *(_figure(_read(file), "official_jaa") for file in files)]
    yield ["The paper's, T5 base", "90.5", "48.9"]


TABLES = {
    table.__name__: table
    for table in (
        headline,
        corpora,
        rewordings,
        development,
        bots,
        card,
        star,
        paired,
        advice,
        sgd,
        multiwoz,
        trace,
        abcd,
    )
}


def rendered(page: Path) -> str:
    def table(marked: re.Match[str]) -> str:
        head, *rows = TABLES[marked[1]]()
        lines = [head, ["---"] * len(head), *rows]
        body = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
        return f"<!-- {marked[1]} -->\n{body}<!-- end -->"

    text = page.read_text("utf-8")
    return re.sub(r"<!-- (\w+) -->\n.*?<!-- end -->", table, text, flags=re.DOTALL)


def _read(file: str) -> dict[str, Any]:
    scores: dict[str, Any] = json.loads((DOCS / "scores" / f"{file}.json").read_bytes())
    return scores


def _mean_over_folds(model: str) -> float:
    return statistics.fmean(_read(f"star/{model}-{fold}")["system_f1"] for fold in _FOLDS)


def _figure(scores: dict[str, Any], name: str) -> str:
    low, high = scores["intervals"][name]
    return f"{scores[name]:.1f} ({low:.1f}\N{EN DASH}{high:.1f})"


def _side_by_side(*groups: tuple[str, str, Sequence[str]]) -> Table:
    """A group is a label, the name of a score file that each column has, and its keys."""
    yield ["Measure", *_COLUMNS.values(), "Turns"]
    for label, file, keys in groups:
        for key in keys:
            names, figures, turns = zip(
                *(_measure(label, f"{folder}/{file}", key) for folder in _COLUMNS), strict=True
            )
            yield [names[0], *figures, turns[0]]


def _measure(label: str, file: str, key: str) -> list[str]:
    """Returns the label, figure and turn count for a score, whose `key` is like `unseen.jga`."""
    *groups, name = key.split(".")
    scores = functools.reduce(dict.__getitem__, groups, _read(file))
    return [f"{label}, `{name}`", _figure(scores, name), f"{scores['turns']:,}"]


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(rendered(page), "utf-8")
