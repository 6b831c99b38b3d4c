"""`anytod score`."""

from argparse import Namespace

from anytod.cli import tables
from anytod.corpora import CORPORA
from anytod.corpora.multiwoz.predictions import judge_file
from anytod.evaluation.metrics import score_verdicts
from anytod.evaluation.signatures import signature


def score(arguments: Namespace) -> None:
    split = CORPORA[arguments.corpus].read(arguments.folder, arguments.split)
    verdicts, has_states = judge_file(arguments.predictions, split)
    options = {
        "dialogues": f"{len(verdicts)}/{len(split.records)}",
        "predictions": arguments.predictions.name,
        "states": "predicted" if has_states else "gold",
    }
    scores = score_verdicts(verdicts) | {"dialogues": len(verdicts)}
    tables.print_scores(
        scores | {"signature": signature(arguments.corpus, split, options)}, arguments.json
    )
