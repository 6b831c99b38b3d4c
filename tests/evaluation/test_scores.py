"""Against figures worked out by hand."""

import pytest

from anytod.dialogue import AnswerKey, Dialogue, Exchange, Reply
from anytod.evaluation.metrics import score

SLOTS = frozenset({"title", "period"})


def scores_of(schema, *turns):
    golds, keys, replies = zip(*turns, strict=True)
    return score([Dialogue("d", schema, lambda turn: [], golds, keys, "short")], [replies])


@pytest.mark.parametrize(
    ("accepted", "predicted", "exact", "fuzzy"),
    [
        ({"title": ("Emma", "Emma II")}, {"title": "emma ii"}, 100, 100),
        ({"title": ("abcde",)}, {"title": "abcdx"}, 0, 80),
        ({"period": ("one week",)}, {"period": "two weeks"}, 0, 0),
        ({"period": ("dontcare",)}, {}, 0, 0),
        ({}, {"title": "Emma"}, 0, 0),
        ({}, {"due_date": "not scored in this turn"}, 100, 100),
    ],
)
def test_joint_goal_accuracy(library, accepted, predicted, exact, fuzzy):
    turn = Exchange(""), AnswerKey(accepted, SLOTS), Reply("", "", predicted)
    scores = scores_of(library, turn)
    assert (scores["jga"], scores["jga_fuzzy"], scores["jaa"]) == (exact, fuzzy, exact)


def test_an_unreadable_answer_is_wrong_even_when_nothing_changed(library):
    reply = Reply("", "", {}, tracking_read=False, selection_read=False, truncated=True)
    scores = scores_of(library, (Exchange(""), AnswerKey({}, SLOTS), reply))
    assert [scores[name] for name in ("jga", "jga_fuzzy", "user_acc", "system_acc")] == [0] * 4
    assert (scores["turns"], scores["unreadable_turns"], scores["truncated_turns"]) == (1, 1, 1)


def test_action_scores(library):
    def turn(gold, predicted, recommended, seen):
        reply = Reply("", "", {}, predicted, recommended, predicted)
        return Exchange("", {}, gold, gold), AnswerKey({}, SLOTS, seen), reply

    a, b = "inform_title", "affirm"
    scores = scores_of(
        library,
        turn((a,), (a,), (a, b), True),
        turn((a, b), (a,), (a,), True),
        turn((a,), (b,), (), False),
        turn((b,), (b,), (b,), False),
    )
    # a: 3 gold, F1 0.8. b: 2 gold, F1 0.5.
    assert scores["user_f1"] == scores["system_f1"] == 68
    assert scores["user_f1_no_inform"] == 50
    assert (scores["system_acc"], scores["coverage"], scores["recommended_mean"]) == (50, 50, 1)
    assert (scores["seen"]["system_f1"], scores["unseen"]["system_f1"]) == (66.67, 33.33)
    assert scores["short"]["unseen"] == scores["unseen"]


def test_bleu(library):
    reply = Reply("", "a b c d e", {})
    scores = scores_of(library, (Exchange("", reply="a b c d x"), AnswerKey({}, SLOTS), reply))
    assert scores["bleu"] == pytest.approx(100 * (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25, abs=0.01)
    assert scores["unseen"]["bleu"] is None
