"""Three small tasks, each a schema, a program and the things that its users say."""

from collections.abc import Mapping
from dataclasses import dataclass

from anytod.dialogue import Action, Schema, Sentence, Slot, Turn


@dataclass(frozen=True)
class Field:
    name: str
    description: str
    ask: str
    values: tuple[str, ...]
    phrases: tuple[str, ...]
    """Ways to give the value, which takes the place of `{}`."""
    listed: bool = False


@dataclass(frozen=True)
class SideQuestion:
    topic: str
    phrases: tuple[str, ...]
    answer: str


@dataclass(frozen=True)
class FormTask:
    """A task that fills its slots, answers a side question, confirms and acts."""

    name: str
    openings: tuple[str, ...]
    fields: tuple[Field, ...]
    side: SideQuestion
    confirm: str
    done: str

    def program(self, turn: Turn) -> list[str]:
        if "goodbye" in turn.user_actions:
            return ["goodbye"]
        if "affirm" in turn.user_actions and "confirm" in turn.system_actions:
            return ["finish"]
        answers = [f"tell_{self.side.topic}"] * (f"ask_{self.side.topic}" in turn.user_actions)
        missing = [field.name for field in self.fields if field.name not in turn.state]
        return [*answers, f"request_{missing[0]}" if missing else "confirm"]

    def schema(self) -> Schema:
        def says(name: str, description: str, text: str) -> Action:
            return Action(name, description, self_explanatory=True, say=(Sentence(text),))

        topic = self.side.topic
        return Schema(
            self.name,
            tuple(Slot(f.name, f.description, f.values if f.listed else ()) for f in self.fields),
            (
                Action(f"ask_{topic}", f"user asks about the {topic}"),
                Action("affirm", "user agrees", self_explanatory=True),
                Action("negate", "user disagrees", self_explanatory=True),
                Action("goodbye", "user leaves", self_explanatory=True),
            ),
            (
                says(f"tell_{topic}", f"explain the {topic}", self.side.answer),
                *(says(f"request_{f.name}", f"ask for the {f.name}", f.ask) for f in self.fields),
                says("confirm", "check the details", self.confirm),
                says("finish", "carry out the request", self.done),
                says("goodbye", "end the conversation", "Goodbye."),
            ),
        )


_CITIES = ("Dubai", "Lima", "Oslo", "Nairobi", "Seoul", "Rome")

_ALL = (
    FormTask(
        "library",
        ("I'd like to renew a book", "Please extend my loan", "Can I keep a book longer"),
        (
            Field(
                "title",
                "title of the book",
                "Which book is it?",
                ("Emma", "Dracula", "Ulysses", "Ivanhoe", "Walden"),
                ("it is {}", "the book is {}", "{}"),
            ),
            Field(
                "period",
                "how long to keep it",
                "For one week or two?",
                ("one week", "two weeks"),
                ("for {}", "{} please", "I need {}"),
                listed=True,
            ),
        ),
        SideQuestion("fine", ("what is the late fee", "is there a fine"), "It is 20 cents a day."),
        confirm="Renew {title} for {period}?",
        done="{title} is renewed.",
    ),
    FormTask(
        "flights",
        ("I need a flight", "Find me a plane ticket", "I want to fly"),
        (
            Field(
                "destination",
                "city to fly to",
                "Where are you going?",
                _CITIES,
                ("to {}", "I am going to {}", "{}"),
            ),
            Field(
                "day",
                "day of the flight",
                "On which day?",
                ("Monday", "Tuesday", "Friday", "Sunday"),
                ("on {}", "leaving {}", "{}"),
            ),
        ),
        SideQuestion("bags", ("can I bring a bag", "what about luggage"), "One bag is free."),
        confirm="A flight to {destination} on {day}?",
        done="You are booked to {destination}.",
    ),
    FormTask(
        "bank",
        ("I want to send money", "Make a transfer", "I have to pay a bill"),
        (
            Field(
                "account",
                "account to pay from",
                "From which account?",
                ("checking", "savings"),
                ("from {}", "use my {} account", "{}"),
                listed=True,
            ),
            Field(
                "amount",
                "sum of money to send",
                "How much?",
                ("ten dollars", "fifty dollars", "ninety dollars"),
                ("send {}", "make it {}", "{}"),
            ),
        ),
        SideQuestion("fee", ("does it cost anything", "is there a fee"), "Transfers are free."),
        confirm="Send {amount} from {account}?",
        done="I have sent {amount}.",
    ),
)

TASKS: Mapping[str, FormTask] = {task.name: task for task in _ALL}
