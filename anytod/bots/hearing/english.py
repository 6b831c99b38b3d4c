"""Matches messages against the general word lists in `english.yaml`."""

import re
from collections.abc import Sequence
from functools import cache
from importlib import resources

import yaml
from anyascii import anyascii

LONGEST_PLAIN_MESSAGE = 30

_LONGEST_PHRASE = 8
_EMOJI = {
    "[👍👌✅✔☑🆗💯]": " yes ",
    "[👎❌✖🚫⛔🙅]": " no ",
    # Smiles, thanks and skin tones change nothing. Any other emoji becomes a word: its name.
    "[☺🙂😊😀😃😄😁🙏🎉🙌❤\U0001f3fb-\U0001f3ff\ufe0f]|[:;]-?[)D]": " ",
}


def words_of(text: str) -> list[str]:
    """Splits text into lower-case words, in ASCII and without apostrophes."""
    return re.findall(r"[a-z]+|\d+", re.sub(r"['`]", "", anyascii(text).lower()))


def spoken_words(text: str) -> list[str]:
    """Like `words_of`, but it also reads "👍" and "yesss" as "yes"."""
    for emoji, word in _EMOJI.items():
        text = re.sub(emoji, word, text)
    return [re.sub(r"([a-z])\1{2,}", r"\1", word) for word in words_of(text)]


@cache
def _entries() -> dict[str, list[str]]:
    source = (resources.files("anytod.bots.hearing") / "english.yaml").read_bytes()
    entries: dict[str, list[str]] = yaml.safe_load(source)
    return entries


def plain_words(name: str) -> list[str]:
    """The words of a list that holds no other regular expression than `|`."""
    return "|".join(_entries()[name]).split("|")


def pattern(*lists: str) -> str:
    return "(?:" + "|".join(entry for name in lists for entry in _entries()[name]) + ")"


@cache
def phrases(*lists: str) -> re.Pattern[str]:
    """Matches any entry of the lists, as whole words."""
    return re.compile(rf"\b{pattern(*lists)}\b")


def mentions(text: str, *lists: str) -> bool:
    return bool(phrases(*lists).search(" ".join(words_of(text))))


def may_ask_for_a_yes(reply: str) -> bool:
    """Whether a bot's reply is a question, or says something like "Please confirm"."""
    return bool(re.search(r"(?i)\?|confirm|\byes\b", reply))


def opens_with(text: str, *lists: str) -> bool:
    """Whether the text has several words, and begins with such a phrase."""
    return " " in text and bool(phrases(*lists).match(" ".join(words_of(text))))


def is_made_of(words: Sequence[str], needed: re.Pattern[str], allowed: re.Pattern[str]) -> bool:
    """Whether the words are a row of such phrases, with at least one that is `needed`."""
    if len(words) > LONGEST_PLAIN_MESSAGE:
        return False
    has_needed = {0: False}  # For each place that a row of phrases can reach.
    for start in range(len(words)):
        if start not in has_needed:
            continue
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            phrase = " ".join(words[start:end])
            if needed.fullmatch(phrase):
                has_needed[end] = True
            elif allowed.fullmatch(phrase):
                has_needed[end] = has_needed[start] or has_needed.get(end, False)
    return has_needed.get(len(words), False)


def is_only(text: str, needed: Sequence[str], allowed: Sequence[str] = ("courtesy",)) -> bool:
    return is_made_of(spoken_words(text), phrases(*needed), phrases(*allowed))
