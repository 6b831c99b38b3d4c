"""`anytod data label`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from anytod.corpora.star import labelling
from anytod.dialogue import Dialogue, Exchange
from anytod.models.loading import load_tracker


def label(arguments: Namespace) -> None:
    tracker = _tracker(arguments.model) if arguments.model else None
    counts = labelling.label(arguments.folder, arguments.to, tracker, arguments.limit)
    if arguments.json:
        print(json.dumps(counts, indent=2))
    else:
        print(f"Wrote {counts['dialogues']} model-labelled dialogues to {arguments.to}")


def _tracker(model: str) -> labelling.Guesser:
    from anytod.agent.predictor import AgentPredictor
    from anytod.evaluation.replay import predict_all

    predictor = AgentPredictor(load_tracker(model))

    def track(dialogues: Sequence[Dialogue]) -> list[list[Exchange]]:
        # Only tracking is wanted, and an unanswered dialogue skips selection.
        users_sides = [replace(dialogue, answered=False) for dialogue in dialogues]
        return [
            [reply.as_exchange() for reply in replies]
            for replies in predict_all(predictor, users_sides)
        ]

    return track
