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

_ADAPTERS = ("ask", "stream")
_FOLDS = ("fold1", "fold2", "fold3")

Table = Iterator[list[str]]


def headline() -> Table:
    sgd, bots = _read("ask/sgd-test"), _read("ask/bots-test")
    yield ["Measure, in percent", "Ours", "Paper"]
    for key, what in (("state", "the whole state"), ("selected", "the action")):
        yield [f"Bots that it never saw: turns with {what} right", f"{bots[key]:.1f}", ""]
    yield [
        "SGD, unseen services: turns with the whole state right",
        f"{sgd['unseen']['jga']:.1f}",
        "",
    ]
    for label, model, paper in (("AnyTOD", "anytod", "60.6"), ("SAM", "sam", "51.2")):
        measure = f"STAR, unseen domains: {label}'s system F1 after minutes of training"
        yield [measure, f"{_mean_over_folds(model):.1f}", paper]


def corpora() -> Table:
    return _both_adapters(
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
    ):
        kept = scores["jga"] / plain["jga"]
        yield [label, _figure(scores, "jga"), f"{kept:.0%}", _figure(scores, "system_f1")]


def development() -> Table:
    return _both_adapters(
        ("SGD dev", "sgd-dev", ("jga", "system_f1")),
        ("SGD dev, unseen", "sgd-dev", ("unseen.jga",)),
        ("MultiWOZ dev", "multiwoz-dev", ("jga", "inform", "success")),
    )


def bots() -> Table:
    keys = ("state", "selected", "user_actions")
    return _both_adapters(("Test bots", "bots-test", keys), ("Dev bots", "bots-dev", keys))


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
    yield ["Model", *(f"`{fold}`" for fold in _FOLDS), "Mean", "AnyTOD's paper", "SAM's paper"]
    for label, model, *published in (
        ("BERT+S", "bert-s", "32.3", "29.7"),
        ("SAM", "sam", "51.2", "55.7"),
        ("AnyTOD", "anytod", "60.6", ""),
        ("AnyTOD, NOREC", "norec", "55.8", ""),
    ):
        figures = [_figure(_read(f"star/{model}-{fold}"), "system_f1") for fold in _FOLDS]
        yield [label, *figures, f"{_mean_over_folds(model):.1f}", *published]


def advice() -> Table:
    yield ["Recommendations", "`fold1`", "Paper, all domains"]
    for label, model, paper in (("0REC: none", "0rec", "31.3"), ("BADREC", "badrec", "25.8")):
        yield [label, _figure(_read(f"star/{model}-fold1"), "system_f1"), paper]


def abcd() -> Table:
    yield ["Trained on", "Ours (95% interval)", "Turns", "Paper"]
    for label, file, paper in (("All flows", "all", "90.5"), ("One flow", "one", "48.9")):
        yield [*_measure(label, f"abcd/{file}", "jaa"), paper]


def ablations() -> Table:
    yield ["Model", "Ours (95% interval)", "Published"]
    for label, file, published in (
        ("Baseline: a classifier with no graph", "baseline", "31.8"),
        ("SAM-[1]: system-only graphs", "1", "41.8"),
        ("SAM-[2,3,4]", "234", "43.8"),
        ("SAM-[2]: sentence attention", "2", "52.2"),
        ("SAM-[3]: mixed negatives", "3", "50.6"),
        ("SAM-[4]: with the classifier", "4", "47.7"),
        ("SAM", "sam", "55.7"),
        ("SAM-User, on model-labelled user actions", "user", "44.4, on AnyTOD's protocol"),
    ):
        yield [label, _figure(_read(f"sam-ablations/{file}"), "system_f1"), published]


def readings() -> Table:
    yield ["`softmax`", "`node_text`", "Ours (95% interval)"]
    for softmax in ("per_token", "joint"):
        for node_text in ("with_previous", "alone"):
            scores = _read(f"sam-readings/{softmax}-{node_text}")
            yield [f"`'{softmax}'`", f"`'{node_text}'`", _figure(scores, "system_f1")]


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
        advice,
        abcd,
        ablations,
        readings,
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


def _both_adapters(*groups: tuple[str, str, Sequence[str]]) -> Table:
    """A group is a label, the name of a score file that each adapter has, and its keys."""
    yield ["Measure", *(f"`{adapter}`" for adapter in _ADAPTERS), "Turns"]
    for label, file, keys in groups:
        for key in keys:
            (name, ask, turns), (_, stream, _) = (
                _measure(label, f"{adapter}/{file}", key) for adapter in _ADAPTERS
            )
            yield [name, ask, stream, turns]


def _measure(label: str, file: str, key: str) -> list[str]:
    """Returns the label, figure and turn count for a score, whose `key` is like `unseen.jga`."""
    *groups, name = key.split(".")
    scores = functools.reduce(dict.__getitem__, groups, _read(file))
    return [f"{label}, `{name}`", _figure(scores, name), f"{scores['turns']:,}"]


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(rendered(page), "utf-8")
