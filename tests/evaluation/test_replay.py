"""Replays that are stopped, and go on from their journal."""

import pytest

from anytod.catalogue import known_tasks
from anytod.data.ablations import Ablation
from anytod.devices.termination import stop_check
from anytod.errors import Ended
from anytod.evaluation.evaluation_set import EvaluationSet, Protocol
from anytod.evaluation.replay import Replay
from anytod.formats import FORMATS, TextPredictor
from anytod.models.t5.oracle import Oracle


class Noting:
    """Notes which dialogues it is asked about."""

    def __init__(self, model, signature="first"):
        self.model, self.format, self.signature, self.asked = model, model.format, signature, set()

    def answer(self, questions):
        self.asked |= {question.key[0] for question in questions}
        return self.model.answer(questions)


@pytest.fixture(scope="module")
def evaluated():
    task = known_tasks()["simulated_paper"]
    return EvaluationSet.of(task, "dev", task.corpus.generate, Protocol(Ablation()), 5)


@pytest.fixture
def oracle(evaluated, small_vocabulary, monkeypatch):
    monkeypatch.setattr(TextPredictor, "dialogues_at_once", 2)
    form = FORMATS["paper"].with_default_limit(small_vocabulary.count)
    return Oracle(form, small_vocabulary, evaluated.dialogues)


def run(model, *arguments):
    return Replay.run(TextPredictor(model), *arguments)


def names(dialogues):
    return {dialogue.id for dialogue in dialogues}


def test_finished_dialogues_survive_a_termination(evaluated, oracle, tmp_path):
    journal, stopped, resumed = tmp_path / "journal", Noting(oracle), Noting(oracle)
    with pytest.raises(Ended) as ended:
        run(stopped, evaluated, journal, stop_check(lambda: len(stopped.asked) > 2))
    assert ended.value.status == 143
    assert stopped.asked == names(evaluated.dialogues[:4])

    assert run(resumed, evaluated, journal) == run(Noting(oracle), evaluated)
    assert resumed.asked == names(evaluated.dialogues[2:])


def test_another_model_uses_nothing_of_the_journal(evaluated, oracle, tmp_path):
    run(Noting(oracle), evaluated, tmp_path)
    run(other := Noting(oracle, "second"), evaluated, tmp_path)
    assert other.asked == names(evaluated.dialogues)


def test_a_file_that_was_cut_short_is_made_again(evaluated, oracle, tmp_path):
    whole = run(Noting(oracle), evaluated, tmp_path)
    damaged = next(tmp_path.iterdir())
    damaged.write_text(damaged.read_text()[:100])
    assert run(again := Noting(oracle), evaluated, tmp_path) == whole
    assert 0 < len(again.asked) <= 2
