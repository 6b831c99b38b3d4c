"""The verbs with which a user tells the bot to do what it has asked about."""

import re

from anytod.bots.hearing import english, shapes
from anytod.bots.hearing.situation import Situation
from anytod.formats.ask.wording import stems

_OPENING_OF_A_QUESTION = re.compile(
    r"(?:(?:so|ok|okay|now|and) )*"
    r"(?:(?:shall|should|can|may) (?:i|we)"
    r"|(?:do|would) you (?:really )?(?:want|like|wish)(?: me| us)? to"
    r"|are you sure (?:that )?you want to|(?:is it )?(?:ok|okay|ready) to|want me to) "
    r"(?:go ahead and )?"
)


def own_verb(question: str) -> str | None:
    """The first word of the question, after any "shall I" or "do you want me to"."""
    *_, sentence = re.split(r"[.!?]\s", question.rpartition("?")[0])
    asking = " ".join(english.words_of(sentence))
    opening = _OPENING_OF_A_QUESTION.match(asking)
    verb = asking[opening.end() if opening else 0 :].partition(" ")[0]
    if english.phrases("undoing").fullmatch(verb):
        return verb
    is_no_verb = english.phrases("sentence", "harmless", "doubt").fullmatch(verb)
    return verb if verb and shapes.shape_of(verb) == "words" and not is_no_verb else None


def is_undoing(question: str) -> bool:
    return bool(english.phrases("undoing").fullmatch(own_verb(question) or ""))


def agreeing_verbs(situation: Situation) -> list[str]:
    own = own_verb(situation.question) or "proceed"
    if is_undoing(situation.question):
        return [own]
    # "Buy it" is no yes to "Renew it?", if buying is another thing that the bot does.
    wordings = (stems(f"{one.name} {one.description}") for one in situation.schema.user_actions)
    elsewhere = set[str]().union(*(one for one in wordings if not one & stems(situation.question)))
    return [own, *(verb for verb in english.plain_words("doing") if not stems(verb) & elsewhere)]
