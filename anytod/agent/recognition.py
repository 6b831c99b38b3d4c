"""Predicts what the system did in a corpus's reply, for an agent that is not told."""

import re

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from anytod.dialogue import Action, Reply, Schema

_SAME_WORDING_PERCENT = 90
_FIELD = re.compile(r"\{[\w-]+\}|…")


def actions_behind(text: str, schema: Schema, own: Reply) -> tuple[str, ...]:
    """The action whose template the text follows, or else what the agent itself selected.

    A reply without words can only be an action without a template, such as a query.
    """
    if not text.strip():
        candidates = (*own.selected, *own.recommended, *schema.system_action)
        return tuple([name for name in candidates if not schema.system_action[name].say][:1])
    # The agent's own actions come first, so that they win among equal templates.
    names = dict.fromkeys((*own.selected, *own.recommended, *schema.system_action))
    fits = {name: _fit(schema.system_action[name], text) for name in names}
    best = max(fits, key=fits.__getitem__, default="")
    if fits.get(best, 0) >= _SAME_WORDING_PERCENT and len(own.selected) < 2:
        return (best,)
    return own.selected


def _fit(action: Action, text: str) -> float:
    """How like the text is to a template, from 0 to 100. A field stands for any words."""
    return max((_likeness(sentence.text, text) for sentence in action.say), default=0)


def _likeness(template: str, text: str) -> float:
    pieces = [words for piece in _FIELD.split(template) if (words := default_process(piece))]
    said = default_process(text)
    if not _FIELD.search(template):
        return fuzz.ratio("".join(pieces), said)
    found = sum(len(piece) * fuzz.partial_ratio(piece, said) for piece in pieces)
    length = sum(map(len, pieces))
    # Longer templates win a tie, since a short one is found in many a reply.
    return found / (length + 1) if length <= len(said) else 0
