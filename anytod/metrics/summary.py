"""Every metric, for all turns and for each part of the corpus."""

from collections.abc import Callable, Collection, Sequence
from statistics import fmean
from typing import Any

from anytod.dialogue import Dialogue, Exchange, Outcome
from anytod.metrics import actions
from anytod.metrics.bleu import reply_bleu
from anytod.metrics.joint_goal import state_is_right, state_similarity
from anytod.metrics.turns import ScoredTurn

Scores = dict[str, Any]


def score(dialogues: Sequence[Dialogue], outcomes: Sequence[Sequence[Outcome]]) -> Scores:
    """The metrics, again under `seen` and `unseen`, and all of that under each group's name."""
    groups: dict[str | None, list[ScoredTurn]] = {}
    for dialogue, results in zip(dialogues, outcomes, strict=True):
        groups.setdefault(dialogue.group, []).extend(
            ScoredTurn(dialogue.schema, *parts)
            for parts in zip(dialogue.exchanges, dialogue.keys, results, strict=True)
        )
    everything = _by_familiarity([turn for turns in groups.values() for turn in turns])
    return everything | {name: _by_familiarity(turns) for name, turns in groups.items() if name}


def _by_familiarity(turns: Sequence[ScoredTurn]) -> Scores:
    return _metrics(turns) | {
        "seen": _metrics([turn for turn in turns if turn.key.seen]),
        "unseen": _metrics([turn for turn in turns if not turn.key.seen]),
    }


def _metrics(turns: Sequence[ScoredTurn]) -> Scores:
    """With no turns, the rates are None."""
    rates = {name: round(metric(turns), 2) if turns else None for name, metric in _RATES.items()}
    outcomes = [turn.outcome for turn in turns]
    return rates | {
        "turns": len(turns),
        "unreadable_turns": sum(not (o.tracking_read and o.selection_read) for o in outcomes),
        "truncated_turns": sum(outcome.dropped > 0 for outcome in outcomes),
    }


_Rate = Callable[[Sequence[ScoredTurn]], float]


def _percent(credit: Callable[[ScoredTurn], float]) -> _Rate:
    return lambda turns: 100 * fmean(map(credit, turns))


def _f1(pick: Callable[[ScoredTurn, Exchange], Collection[str]]) -> _Rate:
    return lambda turns: (
        100
        * actions.weighted_f1(
            [pick(turn, turn.gold) for turn in turns],
            [pick(turn, turn.predicted) for turn in turns],
        )
    )


_RATES: dict[str, _Rate] = {
    "jga": _percent(state_is_right),
    "jga_fuzzy": _percent(state_similarity),
    "user_f1": _f1(lambda _, exchange: exchange.user_actions),
    "user_f1_no_inform": _f1(lambda turn, one: actions.without_inform(turn, one.user_actions)),
    "user_acc": _percent(actions.user_actions_are_right),
    "system_f1": _f1(lambda _, exchange: exchange.system_actions),
    "system_acc": _percent(actions.system_actions_are_right),
    "jaa": _percent(lambda turn: actions.system_actions_are_right(turn) and state_is_right(turn)),
    "bleu": reply_bleu,
    "coverage": _percent(lambda t: set(t.gold.system_actions) <= set(t.outcome.recommended)),
    "recommended_mean": lambda turns: fmean(len(turn.outcome.recommended) for turn in turns),
}
