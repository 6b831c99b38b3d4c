"""The text files that an evaluation leaves."""

import json
from collections.abc import Sequence
from pathlib import Path

from anytod.dialogue import Exchange, Outcome
from anytod.files import read_json
from anytod.metrics import Scores, scored_turns
from anytod.runs.replay import Replay, Selection


class ResultFiles:
    def __init__(self, folder: Path, selection: Selection, step: int) -> None:
        stem = f"{selection.name}-{step}"
        self.predictions = folder / f"{stem}-predictions.jsonl"
        self.transcript = folder / f"{stem}-transcript.txt"
        self.scores = folder / f"{stem}-scores.json"

    def signature(self) -> str | None:
        """That of the finished evaluation under this name, if there is one."""
        return read_json(self.scores, Scores).get("signature") if self.scores.exists() else None

    def write(self, replay: Replay, scores: Scores) -> None:
        self.scores.unlink(missing_ok=True)
        self.write_predictions(replay)
        self.transcript.write_text(_transcript(next(filter(None, replay.outcomes))), "utf-8")
        # The scores mark a finished evaluation, so they come last, and whole.
        partial = self.scores.with_suffix(".partial")
        partial.write_text(json.dumps(scores, indent=2) + "\n")
        partial.replace(self.scores)

    def write_predictions(self, replay: Replay) -> None:
        self.predictions.parent.mkdir(parents=True, exist_ok=True)
        with self.predictions.open("w", encoding="utf-8") as file:
            for turn in scored_turns(replay.selection.dialogues, replay.outcomes):
                line = {
                    "dialogue": turn.dialogue.id,
                    "turn": turn.number,
                    "utterance": turn.gold.utterance,
                    **_labels(turn.predicted),
                    "recommended": turn.outcome.recommended,
                    "readable": turn.outcome.tracking_read and turn.outcome.selection_read,
                    "truncated": turn.outcome.truncated,
                    "gold": _labels(turn.gold),
                }
                file.write(json.dumps(line, ensure_ascii=False) + "\n")


def _labels(exchange: Exchange) -> dict[str, object]:
    return {
        "state": exchange.state,
        "user_actions": exchange.user_actions,
        "selected": exchange.system_actions,
        "reply": exchange.reply,
    }


def _transcript(outcomes: Sequence[Outcome]) -> str:
    turns = []
    for outcome in outcomes:
        exchange = outcome.exchange
        rows = {
            "user": exchange.utterance,
            "  state": "; ".join(f"{slot} = {value}" for slot, value in exchange.state.items()),
            "  user actions": ", ".join(exchange.user_actions),
            "  recommended": ", ".join(outcome.recommended),
            "  selected": ", ".join(exchange.system_actions),
            "reply": exchange.reply,
        }
        turns.append("".join(f"{name + ':':<16}{text or '-'}\n" for name, text in rows.items()))
    return "\n".join(turns)
