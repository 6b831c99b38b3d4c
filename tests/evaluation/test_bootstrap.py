import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score

from anytod.evaluation.metrics.actions import weighted_f1
from anytod.evaluation.metrics.bleu import bleu
from anytod.evaluation.metrics.bootstrap import mean

ACTIONS = st.sets(st.sampled_from("abcd"))


def value(measure, count):
    return measure.estimate(range(count), range(count))[0]


@given(st.lists(st.tuples(ACTIONS, ACTIONS), min_size=1, max_size=12))
def test_f1_equals_scikit_learns(pairs):
    gold, predicted = zip(*pairs, strict=True)
    tables = ([[name in row for name in "abcd"] for row in rows] for rows in (gold, predicted))
    expected = 100 * f1_score(*tables, average="weighted", zero_division=0)
    found = value(weighted_f1(gold, predicted), len(pairs))
    assert found == (pytest.approx(expected, abs=0.006) if any(gold) else None)


def test_a_resample_with_no_gold_action_does_not_count_as_zero():
    actions = [{"a"}, set(), set()]
    assert weighted_f1(actions, actions).estimate(range(3), range(3)) == (100, [100, 100])


def test_bleu_equals_sacrebleus():
    words = np.random.default_rng(0).choice([*"abc."], (2, 30, 9))
    replies, references = (
        [" ".join(row[:size]) for row in words[n]] for n, size in enumerate((7, 9))
    )
    expected = sacrebleu.corpus_bleu(replies, [references]).score
    measure = bleu([pair] for pair in zip(replies, references, strict=True))
    assert value(measure, 30) == pytest.approx(expected, abs=0.006)


@pytest.mark.parametrize("turns", [1, 10])
def test_an_interval_depends_on_the_dialogues_and_not_on_their_turns(turns):
    owners = np.repeat(range(400), turns)
    score, interval = mean(owners % 2).estimate(range(len(owners)), owners)
    # 1.96 standard errors of a fair coin that is tossed 400 times are 4.9 points.
    assert (score, interval) == (50, pytest.approx([45.1, 54.9], abs=0.7))
