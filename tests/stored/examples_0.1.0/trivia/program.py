"""A quiz. Its progress lives in `turn.results`, so each conversation has its own."""

import csv
from pathlib import Path
from typing import Any

from anytod import DONTCARE, Turn

TABLE = Path(__file__).with_name("questions.csv")
QUESTIONS = list(csv.DictReader(TABLE.read_text("utf-8").splitlines()))


def policy(turn: Turn) -> list[str]:
    if "goodbye" in turn.user_actions:
        return ["goodbye"]
    if "topic" not in turn.state:
        return ["request_topic"]
    if not turn.results.get("left") or "inform_topic" in turn.user_actions:
        return ["ask_first"]
    if "answer" in turn.state or "skip" in turn.user_actions:
        return ["mark"]
    return ["give_hint"] if "ask_hint" in turn.user_actions else ["request_answer"]


def start(turn: Turn) -> dict[str, Any]:
    turn.clear("answer")
    left = [row for row in QUESTIONS if turn.state["topic"] in (row["topic"], DONTCARE)]
    return {"left": left, "score": 0, "question": left[0]["question"], "hint": left[0]["hint"]}


def mark(turn: Turn) -> dict[str, Any]:
    asked, *left = turn.results["left"]
    right = asked["solution"].lower() in turn.state.pop("answer", "").lower()
    score = turn.results["score"] + right
    if not left:
        turn.clear()
    return {
        "left": left,
        "score": score,
        "verdict": "Right!" if right else f"It is {asked['solution']}.",
        "question": left[0]["question"] if left else f"You scored {score}. Geography or science?",
        "hint": left[0]["hint"] if left else "",
    }
