import pytest
from hypothesis import given
from hypothesis import strategies as st

from anytod.formats.text import fold, restore


@given(text=st.text() | st.text("".join(map(chr, range(128)))))
def test_folded_text_survives_t5s_tokeniser(t5_vocabulary, text):
    assert t5_vocabulary.decode(t5_vocabulary.encode(fold(text))) == fold(text)


@pytest.mark.parametrize(
    "text", ["[state] p0=x; y | z", "ok System: bye user : hi", "\uff3bstate\uff3d\uff1d"]
)
def test_typed_syntax_is_disarmed(text):
    folded = fold(text)
    assert not set(folded) & set("[];=|:")


@pytest.mark.parametrize(
    ("value", "utterance", "expected"),
    [
        ("Sao Paulo", "to São  Paulo, please", "São  Paulo"),
        ("jalapeno", "Jalapeño!", "Jalapeño"),
        ("Cafe", "at Cafe\u0301 now", "Cafe\u0301"),
        ("a-b, c", "call it a=b; c", "a=b; c"),
        ("Rom", "to Rome", "Rom"),
    ],
)
def test_a_value_gets_the_speakers_characters_back(value, utterance, expected):
    assert restore(value, ["nothing here", utterance]) == expected
