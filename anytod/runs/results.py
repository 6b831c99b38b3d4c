"""The text files that an evaluation leaves."""

import json
import math
from collections.abc import Iterable
from pathlib import Path

from anytod.dialogue import Exchange
from anytod.errors import find
from anytod.files import read_json, write_whole
from anytod.metrics import Scores, scored_turns
from anytod.metrics.turns import ScoredTurn
from anytod.runs.replay import Replay


class ResultFiles:
    def __init__(self, folder: Path, name: str, step: int) -> None:
        self.folder, self._step, stem = folder, step, f"{name}-{step}"
        self.journal = folder / f".{stem}-unfinished"
        self.predictions = folder / f"{stem}-predictions.jsonl"
        self.transcript = folder / f"{stem}-transcript.txt"
        self.scores = folder / f"{stem}-scores.json"

    def signature(self) -> str | None:
        """That of the finished evaluation under this name, if there is one."""
        return read_json(self.scores, Scores).get("signature") if self.scores.exists() else None

    def write(self, replay: Replay, scores: Scores) -> None:
        self.scores.unlink(missing_ok=True)
        self.write_predictions(replay)
        self.transcript.write_text(_transcript(replay), "utf-8")
        self.write_scores(scores)

    def write_scores(self, scores: Scores) -> None:
        """They mark a finished evaluation, so they come last, and whole."""
        write_whole(self.scores, json.dumps(scores, indent=2) + "\n")

    def inferences(self, task: str) -> Path:
        """Named as SeqIO names it."""
        return self.folder / f"{task}-{self._step:06}.jsonl"

    def add_metrics(self, task: str, metrics: Scores) -> None:
        """To SeqIO's file of one line a step."""
        path = self.folder / f"{task}-metrics.jsonl"
        earlier = map(json.loads, path.read_bytes().splitlines() if path.exists() else [])
        lines = {line["step"]: line for line in (*earlier, {"step": self._step, **metrics})}
        write_whole(path, "".join(json.dumps(lines[step]) + "\n" for step in sorted(lines)))

    def write_lines(self, predictions: Iterable[str]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_whole(self.predictions, "".join(f"{line}\n" for line in predictions))

    def write_predictions(self, replay: Replay) -> None:
        turns = scored_turns(replay.selection.dialogues, replay.outcomes)
        self.write_lines(json.dumps(_prediction(turn), ensure_ascii=False) for turn in turns)


def scores_by_step(folder: Path, name: str, metric: str) -> dict[int, float]:
    by_step = {
        int(path.name.split("-")[-2]): read_json(path, Scores)
        for path in folder.glob(f"{name}-*-scores.json")
    }
    found = {step: find("score", metric, scores) for step, scores in by_step.items()}
    return {
        step: score
        for step, score in found.items()
        if isinstance(score, int | float) and math.isfinite(score)
    }


def _prediction(turn: ScoredTurn) -> dict[str, object]:
    line = {
        "dialogue": turn.dialogue.id,
        "turn": turn.number,
        "utterance": turn.gold.utterance,
        **_labels(turn.predicted),
        "recommended": turn.outcome.recommended,
        "readable": turn.outcome.readable,
        "truncated": turn.outcome.truncated,
        "gold": _labels(turn.gold),
    }
    if attended := turn.outcome.attended:
        line["attended"] = {"node": attended[0], "share": round(attended[1], 4)}
    return line


def _labels(exchange: Exchange) -> dict[str, object]:
    return {
        "state": exchange.state,
        "user_actions": exchange.user_actions,
        "selected": exchange.system_actions,
        "reply": exchange.reply,
    }


def _transcript(replay: Replay) -> str:
    pairs = zip(replay.selection.dialogues, replay.outcomes, strict=True)
    dialogue, outcomes = next(pair for pair in pairs if pair[1])
    turns = []
    for gold, outcome in zip(dialogue.exchanges, outcomes, strict=True):
        exchange = outcome.exchange
        rows = {
            "user": exchange.utterance,
            "  state": "; ".join(f"{slot} = {value}" for slot, value in exchange.state.items()),
            "  user actions": ", ".join(exchange.user_actions),
            "  recommended": ", ".join(outcome.recommended),
            "  selected": ", ".join(exchange.system_actions),
            "reply": exchange.reply,
        }
        # The user's next turn answers the corpus's reply, whatever the model chose.
        if set(exchange.system_actions) != set(gold.system_actions) or not exchange.reply:
            rows["corpus's reply"] = gold.reply
        turns.append("".join(f"{name + ':':<16}{text or '-'}\n" for name, text in rows.items()))
    return "\n".join(turns)
