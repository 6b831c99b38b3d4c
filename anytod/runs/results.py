"""The text files that an evaluation leaves."""

import json
from pathlib import Path

from anytod.dialogue import Exchange
from anytod.files import read_json, write_whole
from anytod.metrics import Scores, scored_turns
from anytod.runs.replay import Replay


class ResultFiles:
    def __init__(self, folder: Path, name: str, step: int) -> None:
        stem = f"{name}-{step}"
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
        # The scores mark a finished evaluation, so they come last, and whole.
        write_whole(self.scores, json.dumps(scores, indent=2) + "\n")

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
                    "readable": turn.outcome.readable,
                    "truncated": turn.outcome.truncated,
                    "gold": _labels(turn.gold),
                }
                if attended := turn.outcome.attended:
                    line["attended"] = {"node": attended[0], "share": round(attended[1], 4)}
                file.write(json.dumps(line, ensure_ascii=False) + "\n")


def scores_by_step(folder: Path, name: str, metric: str) -> dict[int, float]:
    found = {
        int(path.name.split("-")[-2]): read_json(path, Scores)[metric]
        for path in folder.glob(f"{name}-*-scores.json")
    }
    return {step: score for step, score in found.items() if score is not None}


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
