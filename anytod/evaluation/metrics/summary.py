"""Every metric, for all turns and for each part of the corpus."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from anytod.dialogue import Dialogue, Reply, Verdict, annotation_errors
from anytod.evaluation.metrics import actions
from anytod.evaluation.metrics.bleu import bleu
from anytod.evaluation.metrics.bootstrap import Measure, mean
from anytod.evaluation.metrics.error_kinds import ERROR_KINDS, error_kind
from anytod.evaluation.metrics.joint_goal import state_is_right, state_similarity
from anytod.evaluation.metrics.turns import ScoredTurn, scored_turns

Scores = dict[str, Any]


def score(dialogues: Sequence[Dialogue], replies: Sequence[Sequence[Reply]]) -> Scores:
    """Computes the scores that docs/evaluation.md describes. At least one turn must be scored."""
    turns = scored_turns(dialogues, replies)
    measures = _measures(turns)
    numbers = {id(dialogue): number for number, dialogue in enumerate(dialogues)}

    def part(belongs: Callable[[ScoredTurn], bool]) -> Scores:
        items = [item for item, turn in enumerate(turns) if belongs(turn)]
        results = [turns[item].predicted for item in items]
        return _estimates(measures, items, [numbers[id(turns[i].dialogue)] for i in items]) | {
            "turns": len(items),
            "unreadable_turns": sum(not result.readable for result in results),
            "truncated_turns": sum(result.truncated for result in results),
        }

    def by_familiarity(group: str | None) -> Scores:
        def belongs(turn: ScoredTurn) -> bool:
            return group in (None, turn.dialogue.group)

        return part(belongs) | {
            "seen": part(lambda turn: belongs(turn) and turn.key.seen),
            "unseen": part(lambda turn: belongs(turn) and not turn.key.seen),
        }

    def domain(name: str) -> Scores:
        return part(lambda turn: turn.key.domain == name)

    scores = by_familiarity(None)
    verdicts = [
        dialogue.judge([reply.as_exchange() for reply in results])
        for dialogue, results in zip(dialogues, replies, strict=True)
        if dialogue.judge
    ]
    if verdicts:
        judged = score_verdicts(verdicts)
        scores |= judged | {"intervals": scores["intervals"] | judged["intervals"]}
    kinds = Counter(map(error_kind, turns))
    return scores | {
        **{
            group: by_familiarity(group)
            for group in sorted({d.group for d in dialogues if d.group})
        },
        "domains": {name: domain(name) for name in sorted({t.key.domain for t in turns} - {""})},
        "errors": {kind: kinds[kind] for kind in ERROR_KINDS},
        "annotation_errors": annotation_errors(dialogues),
    }


def score_verdicts(verdicts: Sequence[Verdict]) -> Scores:
    """The percent of dialogues that pass each of a scorer's tests, and its BLEU."""
    measures = {
        name: mean([verdict.passed[name] for verdict in verdicts]) for name in verdicts[0].passed
    }
    measures["bleu"] = bleu(verdict.replies for verdict in verdicts)
    return _estimates(measures, range(len(verdicts)), range(len(verdicts)))


def _estimates(
    measures: Mapping[str, Measure | None], items: Sequence[int], dialogues: Sequence[int]
) -> Scores:
    estimates = {
        name: measure.estimate(items, dialogues) if measure and items else (None, None)
        for name, measure in measures.items()
    }
    values = {name: value for name, (value, _) in estimates.items()}
    return values | {"intervals": {name: interval for name, (_, interval) in estimates.items()}}


def _measures(turns: Sequence[ScoredTurn]) -> dict[str, Measure | None]:
    """Builds each metric's measure, or gives None where the corpus lacks the labels for it."""

    def percent(credit: Callable[[ScoredTurn], float]) -> Measure:
        return mean(list(map(credit, turns)))

    def user_f1(keep: Callable[[ScoredTurn, Collection[str]], Collection[str]]) -> Measure:
        gold = [keep(turn, turn.gold.user_actions) for turn in turns]
        predicted = [keep(turn, turn.predicted.user_actions) for turn in turns]
        return actions.weighted_f1(gold, predicted)

    tracking = {
        "jga": percent(state_is_right),
        "jga_fuzzy": percent(state_similarity),
        "user_f1": user_f1(lambda _, all_actions: all_actions),
        "user_f1_no_inform": user_f1(actions.without_inform),
        "user_acc": percent(actions.user_actions_are_right),
    }
    both = {
        "jaa": percent(lambda turn: actions.system_actions_are_right(turn) and state_is_right(turn))
    }
    judged = any(turn.dialogue.judge for turn in turns)
    selection = {
        "system_f1": actions.weighted_f1(
            [turn.gold.system_actions for turn in turns],
            [turn.predicted.selected for turn in turns],
        ),
        "system_acc": percent(actions.system_actions_are_right),
        "bleu": None if judged else bleu([(t.predicted.text, t.gold.reply)] for t in turns),
        "coverage": percent(actions.is_covered),
        "recommended_mean": mean([len(turn.predicted.recommended) for turn in turns], scale=1),
    }
    tracked = all(turn.dialogue.tracked for turn in turns)
    answered = all(turn.dialogue.answered for turn in turns)
    return {
        **(tracking if tracked else dict.fromkeys(tracking)),
        **(both if tracked and answered else dict.fromkeys(both)),
        **(selection if answered else dict.fromkeys(selection)),
    }
