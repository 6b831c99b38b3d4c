"""`predictions.jsonl`: one line for each scored turn, with its labels and its verdicts."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NotRequired, get_args

from typing_extensions import TypedDict

from anytod.dialogue import Exchange, Label
from anytod.errors import InputError
from anytod.evaluation.metrics import ScoredTurn, judgements, scored_turns
from anytod.evaluation.metrics.error_kinds import error_kind
from anytod.evaluation.metrics.verdicts import verdicts
from anytod.evaluation.replay import Replay
from anytod.files import read_json_lines

_Credit = bool | float | list[float] | None


class _Labels(TypedDict):
    state: dict[str, str] | None
    user_actions: list[str] | None
    selected: list[str] | None


class _Frame(TypedDict):
    service: str


class Prediction(_Labels):
    """The keys of a line that a comparison reads."""

    dialogue: str
    turn: int
    utterance: str
    gold: _Labels
    recommended: NotRequired[list[str]]
    domain: NotRequired[str]
    frames: NotRequired[list[_Frame]]
    verdicts: NotRequired[dict[str, _Credit]]
    dialogue_verdicts: NotRequired[dict[str, bool]]


def prediction_lines(replay: Replay) -> Iterator[str]:
    dialogues = replay.evaluated.dialogues
    judged = judgements(dialogues, replay.replies)
    for turn in scored_turns(dialogues, replay.replies):
        line = _prediction(turn)
        if judgement := judged.get(turn.dialogue.id):
            line["dialogue_verdicts"] = judgement.passed
        yield json.dumps(line, ensure_ascii=False)


def read_predictions(path: Path) -> list[Prediction]:
    lines = [line for _, line in read_json_lines(path, Prediction)]
    if not all("verdicts" in line for line in lines):
        raise InputError(f"{path}: has no verdicts, as an earlier release wrote it; evaluate again")
    return lines


def _prediction(turn: ScoredTurn) -> dict[str, Any]:
    gold = _labels(turn.gold) | {"accepted": turn.key.values if turn.has("state") else None}
    gold |= {label: None for label in get_args(Label) if not turn.has(label)}
    return {
        "dialogue": turn.dialogue.id,
        "turn": turn.number,
        "utterance": turn.gold.utterance,
        **_labels(turn.predicted.as_exchange()),
        "recommended": turn.predicted.recommended,
        "readable": turn.predicted.readable,
        "truncated": turn.predicted.truncated,
        "gold": gold,
        "domain": turn.key.domain,
        "seen": turn.key.seen,
        "frames": [{"service": frame.domain, "seen": frame.seen} for frame in turn.key.frames],
        "verdicts": verdicts(turn),
        "error": error_kind(turn),
        **turn.predicted.notes,
    }


def _labels(exchange: Exchange) -> dict[str, Any]:
    return {
        "state": exchange.state,
        "user_actions": exchange.user_actions,
        "selected": exchange.system_actions,
        "reply": exchange.reply,
    }
