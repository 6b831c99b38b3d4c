"""`anytod data label`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from anytod.corpora.star import labelling
from anytod.dialogue import Dialogue, Exchange


def label(arguments: Namespace) -> None:
    tracker = _tracker(arguments.model) if arguments.model else None
    counts = labelling.label(arguments.folder, arguments.to, tracker, arguments.limit)
    if arguments.json:
        print(json.dumps(counts, indent=2))
    else:
        print(f"Wrote {counts['dialogues']} model-labelled dialogues to {arguments.to}")


def _tracker(path: Path) -> labelling.Tracker:
    from anytod.agent import Conversation
    from anytod.agent.loading import live_model
    from anytod.runs.replay import respond_to_all

    model = live_model(path)

    def track(dialogues: Sequence[Dialogue]) -> list[list[Exchange]]:
        conversations = [
            replace(Conversation.replay(one), only_heard=frozenset(range(len(one.exchanges))))
            for one in dialogues
        ]
        return [
            [one.exchange for one in outcomes] for outcomes in respond_to_all(model, conversations)
        ]

    return track
