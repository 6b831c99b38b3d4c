"""An evaluation as one self-contained web page."""

import random
from importlib import resources

import jinja2

from anytod.evaluation.metrics import Scores, scored_turns
from anytod.evaluation.metrics.error_kinds import ERROR_KINDS, error_kind, tracking_is_right
from anytod.evaluation.replay import Replay

MAX_WRONG_TURNS = 500

_COLUMNS = (
    "jga",
    "user_f1",
    "system_f1",
    "system_acc",
    "jaa",
    "bleu",
    "coverage",
    "inform",
    "success",
)


def report_page(replay: Replay, scores: Scores) -> str:
    turns = scored_turns(replay.evaluated.dialogues, replay.replies)
    wrong = [turn for turn in turns if error_kind(turn) or not tracking_is_right(turn)]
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
        columns=[name for name in _COLUMNS if scores.get(name) is not None],
        parts={"all": scores, **(halves if both else {}), **scores["domains"]},
        kinds=ERROR_KINDS,
        wrong_count=len(wrong),
        wrong=[(wrong[index], error_kind(wrong[index]) or "tracking_only") for index in shown],
    )
