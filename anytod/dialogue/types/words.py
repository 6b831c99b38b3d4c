"""Brings people's many ways to type a quantity into one form, for the parsers to match."""

import re
import unicodedata

from text_to_num import alpha2digit

from anytod.dialogue.types.refusal import Refusal

_LONGEST = 200

_PADDING = (
    r"it'?s|it is|it was|that'?s|let'?s (?:say|do|go with)|how about|make (?:it|that)|say"
    r"|about|around|approx(?:imately)?|roughly|exactly|just|only|maybe|probably"
    r"|um+|uh+|erm?|hmm+|on|at|for|from|by"
)
_BEFORE = re.compile(rf"(?:(?:{_PADDING})\b\.?[ ,]*|[~@] ?)*")
_AFTER = re.compile(
    r"(?:[ ,]*(?:\b(?:please|pls|plz|thanks|thank you|thx|exactly|sharp|or so|i think)|-?ish)\b"
    r"|[ .!,])*$"
)
_A_AS_ONE = re.compile(r"\ban? (?=hundred|thousand|million|billion)")
_VAGUE = re.compile(
    r"\b(?:(?:hundred|thousand|[mb]illion)s|few|several|couple (?:of )?hundred"
    r"|(?:hundred|thousand|[mb]illion) and a (?:half|quarter))\b"
)
_SCALE_AFTER_DIGITS = re.compile(r"(?<=\d) (?=hundred|thousand|million|billion)")
_LONE_SCALE = re.compile(r"(?<=\d) 1(00|000|000000|000000000)\b")
_SCALE_NAMES = {
    "00": "hundred",
    "000": "thousand",
    "000000": "million",
    "000000000": "billion",
}


def trimmed(text: str) -> str:
    """Lower-cases the text, and removes the padding from its ends: "about 5, please" gives "5"."""
    if len(text) > _LONGEST:
        raise Refusal
    # Without the spaces, "1½" would become "11/2".
    text = re.sub("[¼½¾]", r" \g<0> ", text)
    text = unicodedata.normalize("NFKC", text).lower()
    text = text.translate(str.maketrans("\u2019\u2044\u2013\u2212", "'/--"))
    text = _BEFORE.sub("", " ".join(text.split()), count=1)
    return _AFTER.sub("", text, count=1)


def in_digits(text: str) -> str:
    """Trims the text, and writes its numbers in digits: "twenty first" gives "21st".

    A scale word that multiplies a number stays a word: "1.5 million".
    """
    if _VAGUE.search(text := trimmed(text)):
        raise Refusal
    text = _A_AS_ONE.sub("one ", re.sub(r"^half a (?=[mb]illion)", "0.5 ", text))
    text = re.sub("^point ", "zero point ", text)
    parts = _SCALE_AFTER_DIGITS.split(text)
    digits = " ".join(alpha2digit(part, "en", threshold=0) for part in parts)
    if re.search(r"hundred|thousand|[mb]illion", text):
        digits = _LONE_SCALE.sub(lambda scale: f" {_SCALE_NAMES[scale[1]]}", digits)
    return digits
