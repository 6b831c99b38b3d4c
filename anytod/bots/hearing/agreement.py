"""Whether a message is a clear, unconditional yes.

Calls depend on this, so the doubt goes against the yes. Any list of objections has gaps. A yes is
therefore recognised by what it may hold, and a word that is not known to be harmless spoils it.
"""

import re
from dataclasses import replace

from rapidfuzz.distance import OSA

from anytod.bots.hearing import choices, english
from anytod.bots.hearing.echoes import ECHO, with_echoes_marked
from anytod.bots.hearing.situation import Reading, Situation
from anytod.bots.hearing.verbs import agreeing_verbs, is_undoing, own_verb
from anytod.dialogue.built_in import AFFIRM

_YES = ("yes_word", "agreeing")
_OFTEN_MISTYPED = (
    *("yes", "yep", "yup", "yeah", "okay", "sure", "please", "right", "ahead"),
    *("thanks", "confirm", "confirmed", "correct", "proceed", "definitely", "absolutely"),
)
_NO_STATEMENT = re.compile(r'[?¿\uff1f؟"“”…~]|\.\.|/[^\W\d]')
"""Marks a question, a quotation, a trailing off or a command."""


def is_plain_yes(situation: Situation) -> bool:
    """A plain yes needs no tracker: "ok", "yes please, send it", "that's right, thanks"."""
    if not (words := _words_of_a_statement(situation, [])):
        return False
    # "Great" may be the answer to "How was it?", or a remark on "Your order is on its way."
    is_open_question = situation.asked and not choices.yes_and_no(situation.asked)
    is_no_question = not english.may_ask_for_a_yes(situation.question)
    if (is_open_question or is_no_question) and not english.phrases("yes_word").search(
        " ".join(words)
    ):
        return False
    nouns = english.words_of(
        f"money payment booking order {situation.question} {situation.schema.description}"
    )
    thing = rf"(?:it|that|this|them|him|her|(?:the|my|this|that) (?:{'|'.join(nouns)}))"
    verb, particle = f"(?:{'|'.join(agreeing_verbs(situation))})", "(?:up|in|over|through)"
    commands = [f"(?:lets )?{verb} {thing}(?: {particle})?", f"{verb} (?:me|us) (?:up|in)"]
    commands += filter(None, [own_verb(situation.question)])
    needed = re.compile("|".join([english.pattern(*_YES), *commands]))
    echo = rf"(?:(?:to|from|for|with|by|on|in|at) )?{ECHO}(?: is)?"
    allowed = re.compile(rf"{english.pattern('courtesy', 'reassurance')}|{echo}")
    return english.is_made_of(words, needed, allowed)


def is_plain_no(text: str) -> bool:
    return "?" not in text and english.is_only(text, ["no"], ["courtesy", "preamble"])


def is_plain_giving_up(text: str) -> bool:
    return "?" not in text and english.is_only(text, ["giving_up"], ["courtesy", "preamble", "no"])


def opens_by_giving_up(text: str) -> bool:
    """Whether the first clause gives up, as in "never mind, I'll do it later"."""
    ends = re.finditer(r"[,.;!] |$", text[:80])
    return any(is_plain_giving_up(text[: end.start()]) for end in ends)


def backs_a_yes(situation: Situation, reading: Reading) -> bool:
    """Whether the message bears out the yes that a tracker heard in it."""
    before = situation.before
    if reading.refused or any(
        before.get(slot, new) != new for slot, new in reading.changes.items()
    ):
        return False
    new_values = [value for slot, value in reading.values.items() if slot not in before]
    if not (words := _words_of_a_statement(situation, new_values)):
        return False
    verbs = set(agreeing_verbs(situation))
    rest = " ".join(word for word in _without_agreement(words) if word not in verbs)
    if english.phrases("doubt").search(rest) or re.search(r"\d", rest):
        return False
    if AFFIRM not in reading.probabilities and not english.phrases("sentence").search(rest):
        return True  # A remote model may be reading a language of which the lists know nothing.
    about = " ".join(english.words_of(f"{situation.question} {' '.join(before)}"))
    known = {ECHO, *english.phrases("sentence").sub("", about).split()}
    is_harmless = known.issuperset(english.phrases("courtesy", "harmless").sub("", rest).split())
    return is_harmless and _has_a_clear_part(situation, words)


def _has_a_clear_part(situation: Situation, words: list[str]) -> bool:
    """Whether it opens with a yes, or has a clause that is one. "Get it right" does neither."""
    opening = english.phrases("yes_word").match(" ".join(words))
    if (opening and not opening[0].startswith("pl")) or own_verb(situation.question) in words[:2]:
        return True
    clauses = re.split(r"[,.;!]", situation.text)
    return any(
        is_plain_yes(replace(situation, text=clause))
        for clause in clauses
        if english.words_of(clause) != ["please"]
    )


def _without_agreement(words: list[str]) -> list[str]:
    """Removes the phrases that agree, since some hold a word of doubt: "that's what I want"."""
    words, agreeing = list(words), english.phrases(*_YES, "reassurance")
    for length in range(6, 0, -1):
        for start in range(len(words) - length + 1):
            if agreeing.fullmatch(" ".join(words[start : start + length])):
                words[start : start + length] = [""] * length
    return [word for word in words if word]


def _words_of_a_statement(situation: Situation, new_values: list[str]) -> list[str]:
    """The message's words, with echoed values marked. It is empty if they can be no yes."""
    if _NO_STATEMENT.search(situation.text):
        return []
    marked = with_echoes_marked(situation, new_values)
    words = [_mended(word) for word in english.spoken_words(marked or "")]
    text = " ".join(words)
    if english.phrases("no_yes").search(text) or len(words) > english.LONGEST_PLAIN_MESSAGE:
        return []
    # To "Cancel your order?", "it's fine" keeps the order, and a bare "cancel" could do either.
    if is_undoing(situation.question) and english.phrases("content").search(text):
        return []
    is_giving_up = english.phrases("giving_up").search(text)
    return [] if is_giving_up and not english.phrases(*_YES).match(text) else words


def _mended(word: str) -> str:
    """Undoes two swapped letters, a doubled or a lost letter, or any one slip in a long word."""
    if word in _OFTEN_MISTYPED:
        return word
    for right in _OFTEN_MISTYPED:
        has_lost_one = 3 < len(word) < len(right) and (word[0], word[-1]) == (right[0], right[-1])
        is_swapped_or_doubled = sorted(word) == sorted(right) or word == right + right[-1]
        if (has_lost_one or is_swapped_or_doubled or len(right) > 6) and OSA.distance(
            word, right
        ) == 1:
            return right
    return word
