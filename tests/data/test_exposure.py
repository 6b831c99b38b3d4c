"""What counts as seen, and which folds a model may be scored on."""

from functools import partial

import pytest

from anytod.catalogue import known_tasks
from anytod.data.ablations import Ablation
from anytod.data.exposure import Exposure, Portion
from anytod.errors import InputError
from anytod.evaluation.evaluation_set import EvaluationSet, Protocol


def evaluated(folder, task, split, exposure):
    task = known_tasks()[f"{task}_stream"]
    return EvaluationSet.of(
        task, split, partial(task.corpus.read, folder), Protocol(Ablation(), exposure)
    )


def trained_on(*tasks):
    return Exposure(tuple(Portion.of(known_tasks()[f"{task}_stream"], "train") for task in tasks))


def seen(evaluation):
    return {
        key.domain for one in evaluation.dialogues for key in one.keys if key.scored and key.seen
    }


def test_a_service_is_seen_if_the_model_met_it_whatever_the_folder_says(sgd_folder):
    assert seen(evaluated(sgd_folder, "sgd", "dev", None)) == {"Kayaks_1"}
    assert seen(evaluated(sgd_folder, "sgd", "dev", Exposure(services=("Tides_1",)))) == {"Tides_1"}


def test_a_task_is_seen_only_by_a_model_that_was_trained_on_it(star_folder):
    def seen_after(*tasks):
        return seen(evaluated(star_folder, "star", "dev", trained_on(*tasks)))

    assert seen_after("sgd") == set()
    assert seen_after("sgd", "star_domain_trivia") == {"weather"}
    assert seen_after("star") == {"weather", "trivia"}


@pytest.mark.parametrize(
    ("trained", "scored"),
    [
        (["star"], "star_domain_trivia"),
        (["star_domain_weather"], "star_domain_trivia"),
        (["star", "star_domain_trivia"], "star_domain_trivia"),
        (["star_domain_trivia"], "star"),  # It trained on the weather dialogues of that test split.
    ],
)
def test_a_fold_that_was_trained_on_is_refused(star_folder, trained, scored):
    with pytest.raises(InputError, match=f"was trained on {trained[0]}, whose train split"):
        evaluated(star_folder, scored, "test", trained_on(*trained))


@pytest.mark.parametrize("trained", ["sgd", "star_domain_trivia", "star_task_trivia", "star_fold3"])
def test_a_fold_that_was_held_out_is_scored(star_folder, trained):
    assert evaluated(star_folder, "star_domain_trivia", "test", trained_on(trained)).dialogues
