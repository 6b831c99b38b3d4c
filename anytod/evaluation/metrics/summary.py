"""Every metric, for all turns and for each part of the corpus."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from anytod.dialogue import AnswerKey, Dialogue, Frame, Label, Reply, Verdict, annotation_errors
from anytod.evaluation.metrics import actions
from anytod.evaluation.metrics.bleu import bleu
from anytod.evaluation.metrics.bootstrap import Estimate, Measure, marks_in, mean
from anytod.evaluation.metrics.error_kinds import ERROR_KINDS, error_kind
from anytod.evaluation.metrics.turns import ScoredTurn, scored_turns
from anytod.evaluation.metrics.verdicts import verdicts

Scores = dict[str, Any]

_ORDER = (
    *("jga", "jga_fuzzy", "official_jga", "user_f1", "user_f1_no_inform", "user_acc"),
    *("jaa", "official_jaa", "system_f1", "system_acc", "bleu", "coverage", "recommended_mean"),
)


def score(dialogues: Sequence[Dialogue], replies: Sequence[Sequence[Reply]]) -> Scores:
    """Computes the scores that docs/evaluation.md describes. At least one turn must be scored."""
    turns = scored_turns(dialogues, replies)
    parts = _Parts(turns)
    scores = parts.by_familiarity(None)
    if judged := list(judgements(dialogues, replies).values()):
        whole = score_verdicts(judged)
        scores |= whole | {"intervals": scores["intervals"] | whole["intervals"]}
    groups = sorted({dialogue.group for dialogue in dialogues if dialogue.group})
    of_frames = {frame.domain for turn in turns for frame in turn.key.frames}
    domains = sorted(({turn.key.domain for turn in turns} | of_frames) - {""})
    kinds = Counter(map(error_kind, turns))
    return scores | {
        **{group: parts.by_familiarity(group) for group in groups},
        "domains": {name: parts.of_domain(name) for name in domains},
        "errors": {kind: kinds[kind] for kind in ERROR_KINDS},
        "annotation_errors": annotation_errors(dialogues),
    }


def judgements(
    dialogues: Sequence[Dialogue], replies: Sequence[Sequence[Reply]]
) -> dict[str, Verdict]:
    """What a corpus's own scorer makes of each dialogue, if it has one."""
    return {
        dialogue.id: dialogue.judge([reply.as_exchange() for reply in its_replies])
        for dialogue, its_replies in zip(dialogues, replies, strict=True)
        if dialogue.judge
    }


def score_verdicts(judged: Sequence[Verdict]) -> Scores:
    """The percent of dialogues that pass each of a scorer's tests, and its BLEU."""
    measures = {name: mean([one.passed[name] for one in judged]) for name in judged[0].passed}
    measures["bleu"] = bleu(one.replies for one in judged)
    everything = range(len(judged))
    return _as_scores(
        {n: measure.estimate(everything, everything) for n, measure in measures.items()}
    )


class _Parts:
    """Scores parts of the turns. `official_jga` takes the part's frames, from whichever turns."""

    def __init__(self, turns: Sequence[ScoredTurn]) -> None:
        self._turns, self._verdicts = turns, list(map(verdicts, turns))
        self._measures = _other_measures(turns) | {
            name: mean([verdict[name] for verdict in self._verdicts]) for name in self._verdicts[0]
        }

    def by_familiarity(self, group: str | None) -> Scores:
        return self._part(group, lambda _: True) | {
            "seen": self._part(group, lambda piece: piece.seen),
            "unseen": self._part(group, lambda piece: not piece.seen),
        }

    def of_domain(self, name: str) -> Scores:
        return self._part(None, lambda piece: piece.domain == name)

    def _part(self, group: str | None, belongs: Callable[[AnswerKey | Frame], bool]) -> Scores:
        turns = self._turns
        in_group = [n for n, turn in enumerate(turns) if group in (None, turn.dialogue.group)]
        items = [item for item in in_group if belongs(turns[item].key)]
        estimates = {name: self._estimate(self._measures[name], items) for name in _ORDER}
        frames = [self._frame_marks(item, belongs) for item in range(len(turns))]
        with_frames = [item for item in in_group if frames[item]]
        estimates["official_jga"] = self._estimate(mean(frames), with_frames)
        return _as_scores(estimates) | {
            "turns": len(items),
            "unreadable_turns": sum(not turns[item].predicted.readable for item in items),
            "truncated_turns": sum(turns[item].predicted.truncated for item in items),
        }

    def _frame_marks(self, item: int, belongs: Callable[[AnswerKey | Frame], bool]) -> list[float]:
        marks = marks_in(self._verdicts[item]["official_jga"])
        key = self._turns[item].key
        frames: Sequence[AnswerKey | Frame] = key.frames or (key,)
        return [mark for mark, frame in zip(marks, frames, strict=False) if belongs(frame)]

    def _estimate(self, measure: Measure, items: Sequence[int]) -> Estimate:
        return measure.estimate(items, [id(self._turns[item].dialogue) for item in items])


def _as_scores(estimates: Mapping[str, Estimate]) -> Scores:
    values = {name: value for name, (value, _) in estimates.items()}
    return values | {"intervals": {name: interval for name, (_, interval) in estimates.items()}}


def _other_measures(turns: Sequence[ScoredTurn]) -> dict[str, Measure]:
    """The measures that are no mean of a verdict."""

    def f1(label: Label, both: Callable[[ScoredTurn], Sequence[Collection[str]]]) -> Measure:
        gold, predicted = zip(*(both(t) if t.has(label) else ((), ()) for t in turns), strict=True)
        return actions.weighted_f1(gold, predicted)

    def user_actions(turn: ScoredTurn) -> list[Collection[str]]:
        return [turn.gold.user_actions, turn.predicted.user_actions]

    def without_inform(turn: ScoredTurn) -> list[Collection[str]]:
        return [actions.without_inform(turn, names) for names in user_actions(turn)]

    recommended = [len(t.predicted.recommended) if t.dialogue.answered else None for t in turns]
    return {
        "user_f1": f1("user_actions", user_actions),
        "user_f1_no_inform": f1("user_actions", without_inform),
        "system_f1": f1("selected", lambda t: (t.gold.system_actions, t.predicted.selected)),
        "bleu": bleu(map(_replies_to_compare, turns)),
        "recommended_mean": mean(recommended, scale=1),
    }


def _replies_to_compare(turn: ScoredTurn) -> list[tuple[str, str]]:
    is_fair = turn.dialogue.has_fair_templates or turn.predicted.is_written
    # A corpus with its own scorer gets that scorer's BLEU.
    is_compared = turn.has("reply") and is_fair and not turn.dialogue.judge
    return [(turn.predicted.text, turn.gold.reply)] if is_compared else []
