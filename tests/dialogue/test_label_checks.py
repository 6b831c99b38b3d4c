"""What a newcomer's corpus may get wrong."""

import pytest

from anytod import InputError
from anytod.data.examples import ExampleMaker
from anytod.dialogue import AnswerKey, Dialogue, Exchange, annotation_errors, recommend
from anytod.dialogue.label_checks import first_annotation_errors, with_unique_ids


def dialogue_of(schema, *exchanges):
    keys = tuple(AnswerKey.exact(exchange, schema) for exchange in exchanges)
    return Dialogue("d1", schema, lambda turn: [], exchanges, keys)


def test_a_misspelt_label_is_named_with_its_place(library):
    dialogue = dialogue_of(
        library, Exchange("hi"), Exchange("Emma", {"titel": "Emma"}, (), ("rnew",))
    )
    assert annotation_errors([dialogue]) == {
        "slot outside the schema": 1,
        "system action outside the schema": 1,
    }
    assert list(first_annotation_errors([dialogue]).values()) == [
        "dialogue d1, turn 1: unknown slot 'titel'; did you mean 'title'?",
        "dialogue d1, turn 1: unknown system action 'rnew'; did you mean 'renew'?",
    ]


@pytest.mark.parametrize("form", ["paper", "stream"])
def test_a_misspelt_label_is_never_a_target(library, small_vocabulary, form):
    maker = ExampleMaker(form, small_vocabulary, 2048, 512)
    wrong = Exchange("Emma", {"titel": "Emma"}, (), ("rnew",))
    assert not list(maker.examples(dialogue_of(library, wrong)))
    assert maker.counts["mislabelled"] == 2
    right = Exchange("Emma", {"title": "Emma"}, (), ("renew",))
    assert list(maker.examples(dialogue_of(library, right)))


def test_a_dialogue_that_cannot_be_scored_is_refused(library):
    with pytest.raises(InputError, match="2 dialogues of one split have the id 'd1'"):
        with_unique_ids([dialogue_of(library)] * 2)
    with pytest.raises(InputError, match="d1 needs one AnswerKey for each exchange"):
        Dialogue("d1", library, lambda turn: [], (Exchange("hi"),), keys=())
    with pytest.raises(InputError, match="d1, turn 0: the value of title is 3, which is not text"):
        dialogue_of(library, Exchange("3", {"title": 3}))


@pytest.mark.parametrize("returned", [None, "renew"])
def test_a_program_must_return_a_list(library, returned):
    with pytest.raises(InputError, match="not a list of system actions"):
        recommend(lambda turn: returned, library, [Exchange("hi")])
