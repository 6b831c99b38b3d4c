"""An evaluation as one self-contained web page."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib import resources
from typing import NamedTuple

import jinja2

from anytod.evaluation.metrics import ScoredTurn, Scores, scored_turns
from anytod.evaluation.metrics.error_kinds import ERROR_KINDS, error_kind, tracking_is_right
from anytod.evaluation.metrics.joint_goal import wrong_slots
from anytod.evaluation.replay import Replay

MAX_WRONG_TURNS = 500

_COLUMNS = {
    "jga": "Turns whose whole state is right.",
    "official_jga": "Frames whose state is right, with partial credit for free text.",
    "user_f1": "The F1 of the user actions, weighted by how often each is gold.",
    "system_f1": "The same for the selected system actions.",
    "system_acc": "Turns whose selected system actions are exactly right.",
    "jaa": "Turns whose system actions and state are both right.",
    "official_jaa": "Pairs of an action and one of its values that are right.",
    "bleu": "How like the replies are to the corpus's.",
    "coverage": "Turns in which the program recommended every gold system action.",
    "inform": "Dialogues in which the offered venues meet the user's goal.",
    "success": "Dialogues that pass inform, and give all that the user asked for.",
}
_ONLY_TRACKING = {"tracking_only": "Tracking was wrong, and no system action was scored wrong."}


class _Item(NamedTuple):
    text: str
    mark: str
    """`wrong` if it was scored wrong, `unscored` if no score looks at it, and else empty."""


_Cells = tuple[list[_Item], list[_Item]]
"""What was predicted, and what is gold."""


def report_page(replay: Replay, scores: Scores) -> str:
    turns = scored_turns(replay.evaluated.dialogues, replay.replies)
    wrong = [turn for turn in turns if error_kind(turn) or not tracking_is_right(turn)]
    kinds = [error_kind(turn) or "tracking_only" for turn in wrong]
    shown = sorted(random.Random(0).sample(range(len(wrong)), min(len(wrong), MAX_WRONG_TURNS)))
    halves = {name: scores[name] for name in ("seen", "unseen")}
    both = all(half["turns"] for half in halves.values())
    source = (resources.files("anytod.evaluation") / "report.html").read_text("utf-8")
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    return environment.from_string(source).render(
        title=replay.evaluated.name,
        scores=scores,
        own_scores=replay.own_scores,
        columns={name: text for name, text in _COLUMNS.items() if scores.get(name) is not None},
        parts={"all": scores, **(halves if both else {}), **scores["domains"]},
        kinds=ERROR_KINDS | _ONLY_TRACKING,
        counts=Counter(kinds),
        rows_of=_rows,
        wrong_count=len(wrong),
        wrong=[(wrong[index], kinds[index]) for index in shown],
    )


def _rows(turn: ScoredTurn) -> dict[str, _Cells]:
    predicted, gold, rows = turn.predicted, turn.gold, {}
    if turn.has("state"):
        rows["State"] = _slots(turn, predicted.state), _slots(turn, gold.state)
    if turn.has("user_actions"):
        rows["User actions"] = _actions(predicted.user_actions, gold.user_actions)
    rows["Recommended"] = [_Item(name, "") for name in predicted.recommended], []
    if turn.has("selected"):
        rows["Selected"] = _actions(predicted.selected, gold.system_actions)
    return rows


def _slots(turn: ScoredTurn, state: Mapping[str, str]) -> list[_Item]:
    marks = dict.fromkeys(state.keys() - turn.key.slots, "unscored")
    marks |= dict.fromkeys(wrong_slots(turn), "wrong")
    return [_Item(f"{slot} = {state[slot]}", marks.get(slot, "")) for slot in sorted(state)]


def _actions(predicted: Sequence[str], gold: Sequence[str]) -> _Cells:
    def marked(names: Sequence[str], others: Sequence[str]) -> list[_Item]:
        return [_Item(name, "" if name in others else "wrong") for name in names]

    return marked(predicted, gold), marked(gold, predicted)
