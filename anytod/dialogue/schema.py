"""What a task is made of: slots, user actions and system actions."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from anytod.errors import InputError, unknown

DONTCARE = "dontcare"
"""The value of a slot for which the user accepts anything. It differs from an unset slot."""

SlotType = Literal[
    "text", "integer", "number", "money", "date", "time", "duration", "email", "phone"
]

ITEM_SEPARATOR = ", "
"""Separates the items in the value of a slot that holds a list."""


def inform(slot: str) -> str:
    """The name of the user action that gives a slot its value."""
    return f"inform_{slot}"


@dataclass(frozen=True)
class Slot:
    """A piece of information that a task deals with, such as a date or a party's size."""

    name: str
    description: str
    values: tuple[str, ...] = ()
    """The only values that the slot takes, besides `DONTCARE`. Empty for free text."""
    tracked: bool = True
    """False for a slot that the user can ask about but never set, such as a phone number."""
    type: SlotType = "text"
    many: bool = False
    """Whether the value is a list that users add to and take from."""
    ask: str = ""
    """The designer's question that asks the user for this slot."""
    allow_any: bool = True
    """Whether the value can be `DONTCARE`."""
    pattern: str = ""
    """A regular expression that the whole of a text value must match."""
    currency: str = ""
    """For money, the ISO code of the only currency that is accepted."""
    past: bool = False
    """For a date, whether "Monday" is the last one rather than the next."""
    secret: bool = False
    keep: bool = False
    """Whether the value outlasts the goal or the confirmation that used it."""
    takes_offers: bool = True
    """False if accepting an offer leaves the slot unset, as it does a hotel's star rating."""

    @property
    def is_typed(self) -> bool:
        return self.type != "text" or bool(self.pattern)

    def items(self, value: str) -> list[str]:
        """Splits a list's value. The value of any other slot is its only item."""
        return value.split(ITEM_SEPARATOR) if self.many else [value]


@dataclass(frozen=True)
class Sentence:
    """One wording of a system action, with `{fields}` from the state and the results."""

    text: str
    when: Mapping[str, str] = field(default_factory=dict)
    """Field values that must hold for this wording to apply."""


@dataclass(frozen=True)
class Action:
    """Something that the user or the system can do in a turn, such as thank or book."""

    name: str
    description: str
    """If `slot` is set, `{slot}` in the description stands for that slot."""
    slot: str | None = None
    self_explanatory: bool = False
    """Whether the name is clear enough that a format may leave the description out."""
    say: tuple[Sentence, ...] = ()
    """Wordings of a system action. The first that applies is used."""

    def describe(self, slot_as: str) -> str:
        """Returns the description, with `slot_as` in place of `{slot}`."""
        return self.description.replace("{slot}", slot_as) if self.slot else self.description


@dataclass(frozen=True)
class Goal:
    """A job that a user can ask a bot for. The request is the user action of the same name."""

    name: str
    title: str
    required: tuple[str, ...] = ()
    """The slots that the bot asks for, in order."""
    optional: tuple[str, ...] = ()
    then: str = ""
    """The system action that finishes the goal."""

    @property
    def slots(self) -> tuple[str, ...]:
        return self.required + self.optional


# Compared by identity, so that formats can cache what they derive from a schema cheaply.
@dataclass(frozen=True, eq=False)
class Schema:
    """A task's slots, user actions and system actions."""

    name: str
    slots: tuple[Slot, ...]
    user_actions: tuple[Action, ...]
    """The user actions other than `inform_<slot>`, which every tracked slot has."""
    system_actions: tuple[Action, ...]
    implies_informs: bool = True
    """False where a corpus has user actions of its own for giving a value."""
    description: str = ""
    """What the whole task is for."""
    verbatim: bool = False
    """Whether a free value must be words that were said. Corpora also hold reworded values."""
    has_hearing_rules: bool = False
    """Whether rules check the tracker's findings afterwards, as a bot's do."""
    goals: tuple[Goal, ...] = ()
    has_a_loose_policy: bool = False
    """Whether the system often leaves its program, so that a selector should see every action."""
    services: tuple[str, ...] = ()
    """In a schema that joins several services, the word that marks the names of each."""
    guards_its_policy: bool = True
    """Whether a selector must be sure before it leaves a loose policy."""

    def __post_init__(self) -> None:
        slots = [slot.name for slot in self.slots]
        for kind, names in (
            ("slot", slots),
            ("user action", [action.name for action in self.all_user_actions]),
            ("system action", [action.name for action in self.system_actions]),
        ):
            for name, count in Counter(names).items():
                if count > 1:
                    raise InputError(f"schema {self.name}: {kind} {name!r} is defined twice")
        for action in self.user_actions + self.system_actions:
            if action.slot is not None and action.slot not in slots:
                problem = unknown("slot", action.slot, slots)
                raise InputError(f"schema {self.name}, action {action.name}: {problem}")

    @cached_property
    def slot(self) -> Mapping[str, Slot]:
        return {slot.name: slot for slot in self.slots}

    @cached_property
    def tracked_slots(self) -> tuple[Slot, ...]:
        return tuple(slot for slot in self.slots if slot.tracked)

    @cached_property
    def inform_actions(self) -> tuple[Action, ...]:
        return tuple(
            Action(inform(slot.name), "user is informing {slot}", slot.name, self_explanatory=True)
            for slot in self.tracked_slots
            if self.implies_informs
        )

    @cached_property
    def all_user_actions(self) -> tuple[Action, ...]:
        return self.inform_actions + self.user_actions

    @cached_property
    def system_action(self) -> Mapping[str, Action]:
        return {action.name: action for action in self.system_actions}

    @cached_property
    def goal(self) -> Mapping[str, Goal]:
        return {goal.name: goal for goal in self.goals}
