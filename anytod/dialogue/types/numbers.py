"""Whole numbers and decimals."""

import re
from decimal import Decimal

from rapidfuzz.distance import OSA

from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.words import in_digits

_MOST_DIGITS = 20

_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "k": 1_000,
    "grand": 1_000,
    "thousand": 1_000,
    "mil": 1_000_000,
    "million": 1_000_000,
    "billion": 1_000_000_000,
}
_FRACTIONS = {
    "a half": "0.5",
    "half": "0.5",
    "1/2": "0.5",
    "a quarter": "0.25",
    "quarter": "0.25",
    "1/4": "0.25",
    "3 quarters": "0.75",
    "3/4": "0.75",
}
_NUMBER_WORDS = (*_SCALES, "half", "three", "four", "five", "seven", "eight", "nine")
_NAMED = {"a": 1, "an": 1, "a couple": 2, "a pair": 2, "a single": 1, "none": 0, "nil": 0}

_FRACTION = "|".join(_FRACTIONS)
_QUANTITY = re.compile(
    r"(?P<minus>- ?|minus |negative )?\+?"
    r"(?:(?P<digits>(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)"
    rf"(?: (?:and |(?=\d/))(?P<added>{_FRACTION}))?"
    rf"|(?P<fraction>{_FRACTION})(?: of)?(?: an?)?|(?P<named>{'|'.join(_NAMED)})(?: of)?)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)}))?"
)
_COUNTED = re.compile(r"(?P<quantity>.+?)(?: of (?:us|them)| (?P<noun>[a-z]+)|%)")
# A word that changes the number, or makes it another kind of value, is no counted noun.
_NO_NOUN = re.compile(
    r"something|odd|more|less|fewer|extra|plus|max|min|each|not|or|to|point|m|bn|lakhs?|crores?|trillions?"
    rf"|(?:{'|'.join(_SCALES)})s|thirds?|quarters?|halves|pairs?|couples?|[ap]m|oclock"
    r"|jan\w*|feb\w*|mar|march|apr|april|may|june?|july?|aug|august|sept?|september|oct|october"
    r"|nov|november|dec|december"
)


def quantity(text: str) -> Decimal | None:
    """Reads a number from text that `in_digits` returned, or returns None."""
    if not (match := _QUANTITY.fullmatch(text)) or sum(map(str.isdigit, text)) > _MOST_DIGITS:
        return None
    if match["digits"]:
        number = Decimal(match["digits"].replace(",", ""))
        number += Decimal(_FRACTIONS.get(match["added"], 0))
    else:
        number = Decimal(_FRACTIONS.get(match["fraction"]) or _NAMED[match["named"]])
    if match["scale"]:
        number *= _SCALES[match["scale"]]
        number = Decimal(int(number)) if number == int(number) else number
    return -number if match["minus"] else number


def parse_number(text: str) -> Decimal:
    """The number may be followed by what it counts, as in "3 people"."""
    words = in_digits(text)
    if words not in ("a", "an") and (number := quantity(words)) is not None:
        return number
    counted = _COUNTED.fullmatch(words)
    if counted and not _changes_the_number(counted["noun"] or ""):
        is_article = counted["quantity"] in ("a", "an")
        if not is_article and (number := quantity(counted["quantity"])) is not None:
            return number
    raise Unclear() if re.fullmatch(r"[\d ,./-]+(?:(?:or|to) \d+)?", words) else Refusal()


def _changes_the_number(noun: str) -> bool:
    """A misspelt number, as in "two hundered", is no counted noun either."""
    return bool(_NO_NOUN.fullmatch(noun)) or any(
        OSA.distance(noun, word) <= len(word) // 4 or (len(noun) > 2 and word.startswith(noun))
        for word in _NUMBER_WORDS
    )


def parse_integer(text: str) -> int:
    # Much of the world writes a thousand as 1.000.
    if (number := parse_number(text)) != int(number) or re.search(r"\.000\b", text):
        raise Unclear
    return int(number)
