"""Which goals a message asks for, and which of its words belong to each."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from anytod.bots.hearing import english
from anytod.dialogue import Schema
from anytod.formats.ask.wording import shared_words, stems

_LEAST_SURENESS = 0.25
"""A goal below this is no candidate, even for a question."""
_CLEAR_LEAD = 0.3
_MOST_CLAUSES, _MOST_OFFERED = 4, 3

_BETWEEN_CLAUSES = re.compile(
    r"(?i)(?:[.;?!]\s+|,?\s+(?=(?:and|then|also|plus|but first|after that)\b)|,\s+)"
    r"(?:(?:and|then|also|plus|but first|after that)\b[\s,]*)*"
)
_ORDINALS = ("first|1st|1|former", "second|2nd|2|latter", "third|3rd|3")

Sureness = Mapping[str, float]
Judge = Callable[[Sequence[str]], list[Sureness]]
"""Says which goals each of some clauses asks for."""


@dataclass(frozen=True)
class GoalChoice:
    texts: dict[str, str] = field(default_factory=dict)
    """The goals to open, in order, each with its part of the message."""
    undecided: tuple[str, ...] = ()
    before: str = ""
    """An opening clause that is still about the current goal."""


def choose_goals(
    text: str, heard: Sureness, doubted: Sureness, judge: Judge, is_answering: bool
) -> GoalChoice:
    """`is_answering` says whether the tracker also found values for the goal that is open."""
    suspected = {**doubted, **heard}
    sureness = {name: share for name, share in suspected.items() if share >= _LEAST_SURENESS}
    ranked = sorted(sureness, key=lambda name: -sureness[name])
    clauses, is_joined = _clauses(text), bool(re.search(r"(?i)\b(and|then|also)\b", text))
    if heard and len(clauses) > 1:
        judged = judge(clauses)
        if is_answering and is_joined and not judged[0] and any(judged):
            return GoalChoice(_by_clause(clauses[1:], judged[1:]), before=clauses[0])
        if len(texts := _by_clause(clauses, judged)) > 1:
            return GoalChoice(texts)
    close = [name for name in ranked if sureness[ranked[0]] - sureness[name] < _CLEAR_LEAD]
    if len(close) > 1:
        return GoalChoice(undecided=tuple(close[:_MOST_OFFERED]))
    return GoalChoice({ranked[0]: text} if ranked and ranked[0] in heard else {})


def best_worded_goal(schema: Schema, close: Sequence[str], text: str) -> str | None:
    """Of goals that the tracker cannot tell apart, the one that shares clearly the most words."""
    fit = {one.name: shared_words(one, text) for one in schema.user_actions if one.name in close}
    ranked = sorted(fit, key=lambda name: -fit[name])
    return ranked[0] if len(ranked) > 1 and fit[ranked[0]] > max(fit[ranked[1]], 1) else None


def picked_goal(schema: Schema, offered: Sequence[str], text: str) -> str | None:
    """The offered goal that a short answer picks, by its place or by a word of its title."""
    words = " ".join(english.words_of(text))
    if len(words.split()) > 6 or english.mentions(text, "negation") or "?" in text:
        return None
    for name, ordinal in zip(offered, _ORDINALS, strict=False):
        if re.fullmatch(rf"(the |number |option )?({ordinal})( one| option)?( please)?", words):
            return name
    titles = {
        name: stems(f"{schema.goal[name].title} {name.replace('_', ' ')}") for name in offered
    }
    shared = frozenset.intersection(*titles.values())
    named = [name for name in offered if (titles[name] - shared) & stems(text)]
    return named[0] if len(named) == 1 else None


def _clauses(text: str) -> list[str]:
    """Splits a message. A lone word, such as the "Jerry" of "Tom and Jerry", is no clause."""
    clauses, start = list[str](), 0
    for gap in _BETWEEN_CLAUSES.finditer(text):
        is_long_enough = (
            min(len(text[start : gap.start()].split()), len(text[gap.end() :].split())) > 1
        )
        if is_long_enough and len(clauses) < _MOST_CLAUSES - 1:
            clauses.append(text[start : gap.start()])
            start = gap.end()
    return [*clauses, text[start:]]


def _by_clause(clauses: Sequence[str], judged: Sequence[Sureness]) -> dict[str, str]:
    """A clause that asks for no goal stays with the goal before it, or else with the first."""
    asked = [max(goals, key=lambda name: goals[name], default=None) for goals in judged]
    goal, parts = next(filter(None, asked), None), dict[str, list[str]]()
    for clause, name in zip(clauses, asked, strict=True):
        if goal := name or goal:
            parts.setdefault(goal, []).append(clause)
    return {name: ", ".join(texts) for name, texts in parts.items()}
