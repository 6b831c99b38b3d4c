"""The text files that an evaluation leaves."""

import json
import math
from collections.abc import Iterable
from pathlib import Path

from anytod.errors import find
from anytod.evaluation.metrics import Scores
from anytod.evaluation.predictions import prediction_lines
from anytod.evaluation.replay import Replay
from anytod.files import read_json, write_whole


class ResultFiles:
    """Names and writes the files of one evaluation at one training step."""

    def __init__(self, folder: Path, name: str, step: int) -> None:
        self.folder, self._step, stem = folder, step, f"{name}-{step}"
        self.journal = folder / f".{stem}-unfinished"
        self.predictions = folder / f"{stem}-predictions.jsonl"
        self.transcript = folder / f"{stem}-transcript.txt"
        self.scores = folder / f"{stem}-scores.json"

    def signature(self) -> str | None:
        """The signature of the finished evaluation under this name, if there is one."""
        return read_json(self.scores, Scores).get("signature") if self.scores.exists() else None

    def write(self, replay: Replay, scores: Scores) -> None:
        self.scores.unlink(missing_ok=True)
        self.write_predictions(replay)
        self.transcript.write_text(_transcript(replay), "utf-8")
        self.write_scores(scores)

    def write_scores(self, scores: Scores) -> None:
        """Writes the scores atomically. Call it last: this file marks a finished evaluation."""
        write_whole(self.scores, json.dumps(scores, indent=2) + "\n")

    def inferences(self, task: str) -> Path:
        """The file for SeqIO's record of each example, under SeqIO's name."""
        return self.folder / f"{task}-{self._step:06}.jsonl"

    def add_metrics(self, task: str, metrics: Scores) -> None:
        """Adds this step's line to SeqIO's metrics file."""
        path = self.folder / f"{task}-metrics.jsonl"
        earlier = map(json.loads, path.read_bytes().splitlines() if path.exists() else [])
        lines = {line["step"]: line for line in (*earlier, {"step": self._step, **metrics})}
        write_whole(path, "".join(json.dumps(lines[step]) + "\n" for step in sorted(lines)))

    def write_lines(self, predictions: Iterable[str]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_whole(self.predictions, "".join(f"{line}\n" for line in predictions))

    def write_predictions(self, replay: Replay) -> None:
        self.write_lines(prediction_lines(replay))


def scores_by_step(folder: Path, name: str, metric: str) -> dict[int, float]:
    by_step = {
        int(path.name.split("-")[-2]): read_json(path, Scores)
        for path in folder.glob(f"{name}-*-scores.json")
    }
    values = {step: find("score", metric, scores) for step, scores in by_step.items()}
    return {
        step: score
        for step, score in values.items()
        if isinstance(score, int | float) and math.isfinite(score)
    }


def _transcript(replay: Replay) -> str:
    """Lays out the first dialogue that has any turns, for a person to read."""
    pairs = zip(replay.evaluated.dialogues, replay.replies, strict=True)
    dialogue, replies = next((dialogue, replies) for dialogue, replies in pairs if replies)
    turns = []
    for gold, reply in zip(dialogue.exchanges, replies, strict=True):
        rows = {
            "user": reply.utterance,
            "  state": "; ".join(f"{slot} = {value}" for slot, value in reply.state.items()),
            "  user actions": ", ".join(reply.user_actions),
            "  recommended": ", ".join(reply.recommended),
            "  selected": ", ".join(reply.selected),
            "reply": reply.text,
        }
        # The user's next turn answers the corpus's reply, whatever the model chose.
        if set(reply.selected) != set(gold.system_actions) or not reply.text:
            rows["corpus's reply"] = gold.reply
        turns.append("".join(f"{name + ':':<16}{text or '-'}\n" for name, text in rows.items()))
    return "\n".join(turns)
