"""Finds where MultiWOZ's dialogues are lost, by putting the labels in place of each prediction."""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from anytod.cli import process
from anytod.corpora import CORPORA
from anytod.dialogue import Dialogue, Exchange, Verdict, recommend
from anytod.evaluation.metrics.summary import score_verdicts

Predictions = Sequence[dict[str, Any]]
"""One dialogue's lines of a predictions.jsonl."""


def _stages(dialogue: Dialogue, predictions: Predictions) -> dict[str, Sequence[Exchange]]:
    """Each stage replaces one more kind of label."""
    pairs = zip(dialogue.exchanges, predictions, strict=True)
    with_its_state = [replace(gold, state=line["state"]) for gold, line in pairs]
    return {
        "labels": dialogue.exchanges,
        "program": _following_the_program(dialogue, dialogue.exchanges),
        "state": _following_the_program(dialogue, with_its_state),
        "user_actions": _as_predicted(predictions, "recommended"),
        "selection": _as_predicted(predictions, "selected"),
    }


def _following_the_program(dialogue: Dialogue, heard: Sequence[Exchange]) -> list[Exchange]:
    """The system does all that the program recommends."""
    return [
        replace(one, system_actions=recommend(dialogue.program, dialogue.schema, heard[:count]))
        for count, one in enumerate(heard, 1)
    ]


def _as_predicted(predictions: Predictions, actions: str) -> list[Exchange]:
    return [Exchange("", line["state"], system_actions=line[actions]) for line in predictions]


def _judged(dialogue: Dialogue, exchanges: Sequence[Exchange]) -> Verdict:
    assert dialogue.judge
    assert dialogue.back_end
    return dialogue.judge([replace(one, results=dialogue.back_end(one.state)) for one in exchanges])


def trace(argv: Sequence[str]) -> None:
    parser = process.Parser(description=__doc__)
    parser.add_argument("predictions", type=Path, help="an evaluation's predictions.jsonl")
    parser.add_argument("--from", dest="folder", type=Path, required=True)
    parser.add_argument("--split", default="dev")
    arguments = parser.parse_args(argv)
    lines = map(json.loads, arguments.predictions.read_bytes().splitlines())
    predicted = {name: list(own) for name, own in groupby(lines, lambda line: line["dialogue"])}
    corpus = CORPORA["multiwoz"]
    split = corpus.read(arguments.folder, arguments.split, [])
    verdicts = defaultdict(list)
    for dialogue in corpus.dialogues(split):
        if dialogue.id in predicted:
            for stage, exchanges in _stages(dialogue, predicted[dialogue.id]).items():
                verdicts[stage].append(_judged(dialogue, exchanges))
    scores = {stage: score_verdicts(judged) for stage, judged in verdicts.items()}
    print(json.dumps(scores, indent=2))


if __name__ == "__main__":
    sys.exit(process.run("trace_multiwoz", trace, None))
