"""Groups a dialogue's events into exchanges, each closed by something that the wizard did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from anytod.corpora.star.layout import RawEvent

QUERIES = ("query", "query_check", "query_book")

RESULT_OPENING, NOTHING_FOUND = "query result: ", "nothing found"


@dataclass(frozen=True)
class WizardTurn:
    """One thing that the wizard (the person who plays the system) did, and what led up to it."""

    incoming: Sequence[int]
    """The indices of the user's and the database's events since the wizard last acted."""
    action: str | None
    """The system action. It is None for a freely typed reply, and at the end of a dialogue."""
    event: RawEvent | None


def wizard_turns(events: Sequence[RawEvent]) -> Iterator[WizardTurn]:
    incoming: list[int] = []
    for place, event in enumerate(events):
        if is_result(event) or (event["Agent"], event["Action"]) == ("User", "utter"):
            incoming.append(place)
        elif event["Agent"] == "Wizard" and event["Action"] in (
            "pick_suggestion",
            "query",
            "utter",
        ):
            yield WizardTurn(incoming, _system_action(event), event)
            incoming = []
    if incoming:
        yield WizardTurn(incoming, None, None)


def is_result(event: RawEvent) -> bool:
    return event["Action"] == "return_item"


def is_typed(event: RawEvent) -> bool:
    """Whether the wizard typed the reply. Picking the suggestion `custom` sends typed words too."""
    return event["Action"] == "utter" or labels_of(event) == ["custom"]


def text_of(event: RawEvent) -> str:
    """Returns an event's text. A query has none, as its constraints would give the state away."""
    if not is_result(event):
        return event.get("Text") or ""
    item = event.get("Item") or {}
    fields = [f"{name}: {value}" for name, value in item.items() if name != "APIName"]
    return RESULT_OPENING + (", ".join(fields) or NOTHING_FOUND)


def likeness(example: str, text: str) -> float:
    """Scores from 0 to 1 how like a turn's text is to the graph's example for an action."""
    example = example.replace("NO RESULT", NOTHING_FOUND)
    return fuzz.token_set_ratio(example, text, processor=default_process) / 100


def labels_of(event: RawEvent) -> list[str]:
    labels = event.get("ActionLabel") or []
    return [labels] if isinstance(labels, str) else labels


def _system_action(event: RawEvent) -> str | None:
    if event["Action"] == "query":
        kind = str([constraint.get("RequestType") for constraint in event.get("Constraints", [])])
        return "query_book" if "Book" in kind else "query_check" if "Check" in kind else "query"
    labels = labels_of(event)
    return None if is_typed(event) or len(labels) != 1 else labels[0]
