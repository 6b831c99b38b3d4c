import pytest

from anytod.dialogue import Slot
from anytod.formats.listed import listed_value

ROOMS = ("Haunted Manor", "Egyptian Tomb", "Haunted Ship")


@pytest.mark.parametrize(
    ("values", "said", "meant"),
    [
        (("tuesday", "thursday"), "Thursday", "thursday"),
        (("tuesday",), "Thursday", None),
        (("1", "2"), "two", "2"),
        (("1", "2"), "10", None),
        (("one week", "two weeks"), "2 week", "two weeks"),
        (("one week", "two months"), "3 months", None),
        (("True", "False"), "yes", "True"),
        (("like_new", "worn"), "Like new", "like_new"),
        (("São Paulo", "Lima"), "Sao Paulo", "São Paulo"),
        (("stevenage", "ely"), "Stevanage", "stevenage"),
        (("smoking", "outdoor"), "non smoking", None),
        (("refundable", "basic"), "unrefundable", None),
        (("A+", "A-"), "A-", "A-"),
        (("A+", "A-"), "a", None),
        (ROOMS, "the manor", "Haunted Manor"),
        (ROOMS, "haunted", None),
        (ROOMS, "dontcare", "dontcare"),
        (ROOMS, "", None),
    ],
)
def test_words_stand_for_at_most_one_listed_value(values, said, meant):
    assert listed_value(Slot("slot", "about", values), said) == meant
