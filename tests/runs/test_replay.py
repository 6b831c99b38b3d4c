"""Replays that are stopped, and go on from their journal."""

import pytest

from anytod.agent.oracle import Oracle
from anytod.data.ablations import Ablation
from anytod.data.catalogue import TASKS
from anytod.errors import Ended
from anytod.formats import FORMATS
from anytod.runs.replay import Replay, Selection


class Noting:
    """Notes which dialogues it is asked about."""

    def __init__(self, model, signature="first"):
        self.model, self.format, self.signature, self.asked = model, model.format, signature, set()

    def answer(self, questions):
        self.asked |= {question.key[0] for question in questions}
        return self.model.answer(questions)


@pytest.fixture(scope="module")
def selection():
    task = TASKS["simulated_paper"]
    return Selection.of(task, task.corpus.generate("dev"), Ablation(), 5)


@pytest.fixture
def oracle(selection, small_vocabulary, monkeypatch):
    monkeypatch.setattr("anytod.runs.replay._DIALOGUES_AT_ONCE", 2)
    form = FORMATS["paper"].with_default_limit(small_vocabulary.count)
    return Oracle(form, small_vocabulary, selection.dialogues)


def names(dialogues):
    return {dialogue.id for dialogue in dialogues}


def test_finished_dialogues_survive_a_termination(selection, oracle, tmp_path):
    journal, stopped, resumed = tmp_path / "journal", Noting(oracle), Noting(oracle)
    with pytest.raises(Ended) as ended:
        Replay.run(stopped, selection, journal, lambda: len(stopped.asked) > 2)
    assert ended.value.status == 143
    assert stopped.asked == names(selection.dialogues[:4])

    assert Replay.run(resumed, selection, journal) == Replay.run(Noting(oracle), selection)
    assert resumed.asked == names(selection.dialogues[2:])


def test_another_model_uses_nothing_of_the_journal(selection, oracle, tmp_path):
    Replay.run(Noting(oracle), selection, tmp_path)
    Replay.run(other := Noting(oracle, "second"), selection, tmp_path)
    assert other.asked == names(selection.dialogues)


def test_a_file_that_was_cut_short_is_made_again(selection, oracle, tmp_path):
    whole = Replay.run(Noting(oracle), selection, tmp_path)
    damaged = next(tmp_path.iterdir())
    damaged.write_text(damaged.read_text()[:100])
    assert Replay.run(again := Noting(oracle), selection, tmp_path) == whole
    assert 0 < len(again.asked) <= 2
