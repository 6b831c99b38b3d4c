"""A service's slots and intents, under the names that they get in one dialogue."""

import json
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources

from anytod.corpora.names import snake_case
from anytod.corpora.sgd.layout import RawIntent, RawService
from anytod.dialogue import Slot

DATA = resources.files("anytod.corpora.sgd") / "data"

Templates = Sequence[tuple[list[str], str]]
"""Reply templates. Each has a key, such as an act with a slot, and a text."""

RELEASED_TRAIN_SERVICES = (
    *("Banks_1", "Buses_1", "Buses_2", "Calendar_1", "Events_1", "Events_2", "Flights_1"),
    *("Flights_2", "Homes_1", "Hotels_1", "Hotels_2", "Hotels_3", "Media_1", "Movies_1", "Music_1"),
    *("Music_2", "RentalCars_1", "RentalCars_2", "Restaurants_1", "RideSharing_1", "RideSharing_2"),
    *("Services_1", "Services_2", "Services_3", "Travel_1", "Weather_1"),
)


@dataclass(frozen=True)
class Intent:
    """Something that a service can do for the user: a search or a transaction."""

    name: str
    description: str
    transactional: bool
    required: tuple[str, ...]
    optional: tuple[str, ...]
    offered: tuple[str, ...]
    """The slots by which the system presents a search result."""


@dataclass(frozen=True)
class Service:
    """One SGD service. Its keys are the names in the dialogue files, which no variant changes."""

    name: str
    slots: Mapping[str, Slot]
    intents: Mapping[str, Intent]
    templates: Templates
    prefix: str
    """What starts each of its names in a dialogue with several services, such as `hotels_`."""


def name_services(
    worded: Sequence[tuple[RawService, RawService]], templates_of: Callable[[str], Templates]
) -> list[Service]:
    """Builds services from (original, rewording) pairs. With several, names get a domain prefix."""
    domains = [snake_case(re.sub(r"_\d+$", "", wording["service_name"])) for _, wording in worded]
    repeats = Counter(domains)
    services = []
    for number, ((original, wording), domain) in enumerate(zip(worded, domains, strict=True), 1):
        prefix = f"{domain}_{number}_" if repeats[domain] > 1 else f"{domain}_"
        templates = templates_of(original["service_name"])
        services.append(_service(original, wording, prefix if len(worded) > 1 else "", templates))
    return services


def _service(
    original: RawService, wording: RawService, prefix: str, templates: Templates
) -> Service:
    required = {slot for intent in original["intents"] for slot in intent["required_slots"]}
    optional = {slot for intent in original["intents"] for slot in intent["optional_slots"]}
    only_searches = not any(intent["is_transactional"] for intent in original["intents"])
    slots = {
        slot["name"]: Slot(
            name=prefix + snake_case(reworded["name"]),
            description=reworded["description"],
            values=tuple(slot["possible_values"]) if slot["is_categorical"] else (),
            tracked=slot["name"] in required | optional,
            takes_offers=only_searches or slot["name"] in required,
        )
        for slot, reworded in zip(original["slots"], wording["slots"], strict=True)
    }

    def intent(raw: RawIntent, reworded: RawIntent) -> Intent:
        known = _offered_slots().get(original["service_name"], {})
        offered = raw.get("offered_slots", known.get(raw["name"], raw.get("result_slots", [])))
        return Intent(
            name=prefix + snake_case(reworded["name"]),
            description=reworded["description"][:1].lower() + reworded["description"][1:],
            transactional=raw["is_transactional"],
            required=tuple(slots[name].name for name in raw["required_slots"]),
            optional=tuple(slots[name].name for name in raw["optional_slots"]),
            offered=tuple(slots[name].name for name in offered if name in slots),
        )

    intents = {
        raw["name"]: intent(raw, reworded)
        for raw, reworded in zip(original["intents"], wording["intents"], strict=True)
    }
    return Service(original["service_name"], slots, intents, templates, prefix)


@cache
def _offered_slots() -> dict[str, dict[str, list[str]]]:
    table: dict[str, dict[str, list[str]]] = json.loads((DATA / "offered_slots.json").read_bytes())
    return table
