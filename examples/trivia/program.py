"""A quiz, which is no form to fill in, and so has a policy of its own instead of goals."""

import csv
from pathlib import Path

from anytod import Turn

TABLE = Path(__file__).with_name("questions.csv")
QUESTIONS = list(csv.DictReader(TABLE.read_text("utf-8").splitlines()))


def policy(turn: Turn) -> list[list[str]]:
    """An inner list is one choice: all of it is done, in order."""
    if "goodbye" in turn.user_actions:
        return [["goodbye"]]
    if "topic" not in turn.state:
        return [["request_topic"]]
    if turn.memory.get("topic") != turn.state["topic"]:
        left = [row for row in QUESTIONS if row["topic"] == turn.state["topic"]]
        turn.memory.update(topic=turn.state["topic"], left=left, score=0)
        turn.clear("answer")
    elif "answer" in turn.state or "skip" in turn.user_actions:
        is_last = len(turn.memory["left"]) == 1
        return [["mark", "finish", "request_topic"] if is_last else ["mark", "request_answer"]]
    return [
        ["give_hint", "request_answer"] if "ask_hint" in turn.user_actions else ["request_answer"]
    ]


def next_question(turn: Turn) -> dict[str, str]:
    return {name: turn.memory["left"][0][name] for name in ("question", "hint")}


def mark(turn: Turn) -> dict[str, str]:
    solution = turn.memory["left"].pop(0)["solution"]
    is_right = solution.lower() in turn.state.pop("answer", "").lower()
    turn.memory["score"] += is_right
    return {"verdict": "Right!" if is_right else f"It is {solution}."}


def finish(turn: Turn) -> dict[str, int]:
    score = turn.memory["score"]
    turn.memory.clear()
    turn.clear()
    return {"score": score}
