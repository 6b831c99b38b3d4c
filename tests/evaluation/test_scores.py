"""Against figures worked out by hand."""

import pytest

from anytod.dialogue import AnswerKey, Dialogue, Exchange, Frame, Reply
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


def test_the_official_score_counts_frames_and_not_turns(library):
    title, period = (
        Frame("books", frozenset({"title"}), True),
        Frame("loans", frozenset({"period"}), False),
    )
    accepted = {"title": ("abcde",), "period": ("one week",)}
    both = AnswerKey(accepted, SLOTS, seen=False, frames=(title, period))
    alone = AnswerKey({"title": ("abc",)}, title.slots, frames=(title,))
    scores = scores_of(
        library,
        (Exchange(""), both, Reply("", "", {"title": "abcdx", "period": "two weeks"})),
        (Exchange(""), alone, Reply("", "", {"title": "abx"})),
    )
    # The frames earn 0.8, 0 and 0.67, which is rounded as the official scorer rounds it.
    assert [part["official_jga"] for part in (scores, scores["seen"], scores["unseen"])] == [
        49,
        73.5,
        0,
    ]


def test_an_action_is_scored_once_for_each_of_its_values(library):
    def turn(values, selected, state):
        key = AnswerKey(values, frozenset(values), are_action_values=True)
        return (
            Exchange("", system_actions=("renew",)),
            key,
            Reply("", "", state, selected=(selected,)),
        )

    values = {"title": ("Emma",), "period": ("one week",)}
    scores = scores_of(
        library,
        turn(values, "renew", {"title": "emma"}),
        turn(values, "tell_fine", {"title": "Emma", "period": "one week"}),
        turn({}, "renew", {}),
    )
    assert (scores["official_jaa"], scores["jaa"], scores["official_jga"]) == (40, 33.33, None)


def test_a_turn_counts_only_in_the_scores_that_it_has_labels_for(library):
    wrong = Reply("", "", {"title": "Emma"}, selected=("renew",))
    unlabelled = AnswerKey({}, SLOTS, unlabelled=frozenset({"state", "selected", "reply"}))
    labelled = AnswerKey({}, SLOTS, unlabelled=frozenset({"selected", "reply"}))
    scores = scores_of(
        library, (Exchange(""), unlabelled, wrong), (Exchange(""), labelled, Reply("", "", {}))
    )
    assert [scores[name] for name in ("jga", "system_acc", "jaa", "bleu")] == [
        100,
        None,
        None,
        None,
    ]
