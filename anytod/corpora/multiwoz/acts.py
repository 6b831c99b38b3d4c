"""MultiWOZ's dialogue acts as the actions of our schema."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from anytod.corpora.multiwoz.schemas import is_booking_detail, slot_name
from anytod.dialogue import Schema, inform

Acts = Sequence[Sequence[str]]
"""Each act is a domain, an act's name and a slot."""

_SLOT_VERBS = {
    "request": "request",
    "recommend": "offer",
    "select": "offer",
    "inform": "tell",
    "book": "tell",
    "offerbook": "tell",
    "offerbooked": "tell",
}
_PLAIN_SYSTEM_ACTS = {
    "book": "report_success",
    "offerbooked": "report_success",
    "nobook": "report_failure",
    "nooffer": "report_failure",
    "reqmore": "anything_else",
    "bye": "goodbye",
}


def user_actions(
    acts: Acts, changed: Collection[str], state: Mapping[str, str], schema: Schema
) -> Iterator[str]:
    """The corpus has no act for wanting to book, so giving a booking's detail counts as that."""
    for domain, act, slot in acts:
        name = _slot(schema, domain, slot)
        if act == "inform":
            if name:
                yield inform(name) if name in state else ""
            else:
                yield f"find_{domain}"
        if act == "request":
            yield f"ask_{name}"
        else:
            yield {"thank": "thank", "bye": "goodbye"}.get(act, "")
    yield from (f"book_{name.partition('_')[0]}" for name in changed if is_booking_detail(name))


def system_actions(acts: Acts, active_domain: str, schema: Schema) -> Iterator[str]:
    for owner, act, slot in acts:
        domain = active_domain if owner == "booking" else owner
        if act == "offerbook" or (owner, act) == ("booking", "inform"):
            yield f"suggest_book_{domain}"
        yield _PLAIN_SYSTEM_ACTS.get(act, "")
        if act in _SLOT_VERBS:
            if act == "select" and slot == "none":
                slot = "trainid" if domain == "train" else "name"
            name = _slot(schema, domain, slot)
            verb = "offer" if act == "inform" and slot in ("name", "trainid") else _SLOT_VERBS[act]
            yield "tell_count" if slot == "choice" else f"{verb}_{name}"


def _slot(schema: Schema, domain: str, slot: str) -> str | None:
    """Version 2.1's `day`, `time` and `price` mean different slots in different domains."""
    others = {"time": ["duration"], "price": ["pricerange", "entrancefee"]}.get(slot, [])
    names = [slot_name(f"{domain}-{meaning}") for meaning in (slot, f"book{slot}", *others)]
    return next(
        (known.name for name in names for known in schema.slots if known.name == name), None
    )
