"""What a simulated user says next."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from anytod.corpora.synthetic.design import Design, Field, Topic
from anytod.corpora.synthetic.library import common
from anytod.corpora.synthetic.utterance import FIELD, Utterance
from anytod.dialogue import DONTCARE
from anytod.dialogue.built_in import OFF_TOPIC

_Move = Callable[[], None]


@dataclass
class Progress:
    """Where the conversation stands."""

    stage: str = "open"
    """One of `open`, `ask`, `confirm`, `change`, `done`, or `switch` (to another task)."""
    request: Topic | None = None
    known: dict[Field, str] = field(default_factory=dict)
    """The slots of this request that are filled, as the user worded them, the newest last."""
    asked: Field | None = None
    agreed: bool = False
    """Whether the user has agreed to an offer, or to the details that the bot read back."""

    @property
    def missing(self) -> list[Field]:
        return (
            [slot for slot in self.request.fields if slot not in self.known] if self.request else []
        )


class UserTurn:
    """Draws the simulated user's next move, and words it in `said`."""

    def __init__(self, design: Design, progress: Progress, rng: random.Random) -> None:
        self._design, self._progress, self._rng = design, progress, rng
        self._phrases = common().phrases
        self.said = Utterance(design, rng)
        self.request: Topic | None = None
        """The request that this turn starts, if any."""
        self.side_topics: list[Topic] = []
        digressions = {self._side_question: 11, self._off_topic: 3, self._chatter: 2}
        moves: dict[str, dict[_Move, int]] = {
            "open": {self._open: 75, self._greet: 5, **digressions},
            "switch": {self._open: 1},
            "ask": {
                self._answer: 36,
                self._answer_several: 22,
                self._answer_another: 6,
                self._correct: 11,
                self._dontcare: 5,
                self._leave: 1,
                self._open: 3 * (len(design.requests) > 1),
                **digressions,
            },
            "confirm": {self._agree: 35, self._refuse: 20, self._correct: 14, **digressions},
            "change": {self._correct: 1},
            "done": {
                self._open: 55,
                self._leave: 15,
                self._correct: 6,
                self._ask_for_facts: 50 * bool(design.facts),
                **digressions,
            },
        }
        weights = moves[progress.stage]
        [move] = rng.choices(list(weights), list(weights.values()))
        move()

    def _open(self) -> None:
        given_up = self._progress.request if self._progress.stage == "ask" else None
        requests = [topic for topic in self._design.requests if topic is not given_up]
        self.request = request = self._rng.choice(requests)
        if given_up:
            self.said.common("instead")
        elif self._progress.stage != "switch" and self._chance(0.1):
            self.said.common("acknowledge")
        elif self._progress.stage == "done":
            if not request.user_action and self._chance(0.5):
                self.said.common("again")
            elif self._chance(0.2):
                self.said.common("thank", "thank")
        elif self._chance(0.25):
            self.said.common("also" if self._progress.stage == "switch" else "greet")
        self.said.say(self._fillable(request.say), request.user_action, ", ")
        while self._chance(0.3) and self._volunteer(request.fields):
            pass
        self._maybe_ask()

    def _answer(self) -> None:
        asked = self._progress.asked
        assert asked
        if asked.spec.yes_no and self._chance(0.7):
            value, side = self._rng.choice(list(zip(asked.wordings, ("yes", "no"), strict=True)))
            self.said.give_as(asked, value, self._phrases[side])
            if self._chance(0.2):
                self.said.give_as(asked, value, asked.wordings[value], ", ")
        elif asked.spec.yes_no or self._chance(0.3):
            self.said.give(asked, ["{clause}"])
        elif self._chance(0.45):
            self.said.give(asked, ["{}"])
        elif asked.spec.answers and self._chance(0.6):
            self.said.give(asked, asked.spec.answers)
        else:
            particular = common().answer_of_kind.get(asked.spec.kind, [])
            self.said.give(asked, self._phrases["answer"] + 4 * particular)
        if self._chance(0.03):
            self.said.common("thank", "thank")
        self._maybe_ask()

    def _answer_several(self) -> None:
        missing = self._progress.missing
        names = {slot.spec.names[0] for slot in missing}
        together = [
            phrase for phrase in self._design.task.together if {*FIELD.findall(phrase)} <= names
        ]
        if together and self._chance(0.5):
            self.said.say(together)
        elif len(plain := list(filter(self._told_by_value, missing))) > 1 and self._chance(0.4):
            for slot in self._rng.sample(plain, self._rng.randint(2, len(plain))):
                self.said.give(slot, ["{}"], self._rng.choice((", ", ", ", " ", " and ")))
        else:
            self._answer()
            while self._volunteer(missing) and self._chance(0.3):
                pass

    def _answer_another(self) -> None:
        others = [slot for slot in self._progress.missing if slot is not self._progress.asked]
        if self._design.left_out and self._chance(0.5):
            self._answer()
            self.said.give(self._design.left_out, ["{clause}"])
        elif (plain := list(filter(self._told_by_value, others))) and self._chance(0.4):
            self.said.give(self._rng.choice(plain), ["{}", "{} please"])
        elif not self._volunteer(others):
            self._answer()

    def _correct(self) -> None:
        known = self._progress.known
        if not known:
            return self._chatter()
        newest = list(known)[-1]
        wrong = newest if self._chance(0.3) else self._rng.choice(list(known))
        if self._progress.stage == "ask" and self._chance(0.25):
            self._answer()
        frames = self._phrases["correct"]
        if wrong.spec.yes_no or not known[wrong]:
            frames = [frame for frame in frames if "{clause}" in frame]
        elif wrong.spec.changes and self._chance(0.3):
            frames = wrong.spec.changes
        elif wrong is newest and not self.said.given and self._chance(0.3):
            frames = self._phrases["correct_newest"]
        elif self._told_by_value(wrong) and self._chance(0.5):
            bare_values = [] if self._progress.stage == "ask" else ["{}"] * 3
            frames = self._phrases["correct_bare"] + bare_values
        self.said.give(wrong, frames, old=known[wrong])

    def _dontcare(self) -> None:
        asked = self._progress.asked
        assert asked
        if indifferent := [slot for slot in self._progress.missing[1:] if slot.spec.any]:
            if self._chance(0.3):
                self._answer()
                return self.said.give_as(indifferent[0], DONTCARE, indifferent[0].spec.any)
        elif not (asked.spec.any or asked.wordings or asked.spec.kind in ("date", "time")):
            return self._answer()
        named = [*asked.spec.any * 3, *self._phrases["dontcare_by_name"]]
        self.said.give_as(asked, DONTCARE, self._phrases["dontcare"] + named)
        if self._chance(0.2):
            self._volunteer(self._progress.missing)

    def _agree(self) -> None:
        self.said.common(self._rng.choice(("yes", "affirm")), "affirm")
        if self._chance(0.35):
            self._volunteer(self._progress.missing)
        if self._chance(0.2):
            self.said.common("thank", "thank")
        self._maybe_ask()

    def _refuse(self) -> None:
        self.said.common(self._rng.choice(("no", "no", "negate")), "negate")
        if self._progress.known and self._chance(0.7):
            self._correct()

    def _leave(self) -> None:
        finished = self._progress.stage == "done"
        if finished and self._chance(0.15):
            self.said.common("nothing_else", "negate")
        if thanks := finished and self._chance(0.7):
            self.said.common("thank", "thank")
        if not thanks or self._chance(0.5):
            self.said.common("goodbye", "goodbye")

    def _greet(self) -> None:
        self.said.common("greet")

    def _chatter(self) -> None:
        self.said.say(self._design.task.chatter * 3 + self._phrases["hesitate"])

    def _off_topic(self) -> None:
        unhandled = self._design.unhandled
        phrases = unhandled if unhandled and self._chance(0.25) else self._phrases["off_topic"]
        self.said.say(phrases, OFF_TOPIC)

    def _side_question(self) -> None:
        topic = self._rng.choice(self._design.side_topics)
        aside = self._rng.choice(self._phrases["aside"])
        self.said.say([aside + phrase for phrase in topic.say], topic.user_action)
        if topic not in self.side_topics:
            self.side_topics.append(topic)
        self._maybe_ask()

    def _ask_for_facts(self) -> None:
        facts = self._design.facts
        self.side_topics = self._rng.sample(facts, self._rng.randint(1, len(facts)))
        if self._chance(0.3):
            self.said.say(self._phrases["yes"] + self._phrases["affirm"])
        *most, last = (self._rng.choice(topic.nouns) for topic in self.side_topics)
        nouns = f"{', '.join(most)} and {last}" if most else last
        self.said.say([frame.format(nouns) for frame in self._phrases["ask_for"]])
        self.said.actions += [topic.user_action for topic in self.side_topics if topic.user_action]

    def _maybe_ask(self) -> None:
        if self._chance(0.09):
            self._side_question()

    def _volunteer(self, fields: Sequence[Field]) -> bool:
        """Adds a slot that was not asked for, if there is one."""
        if not (unsaid := [slot for slot in fields if slot not in self.said.given]):
            return False
        slot = self._rng.choice(unsaid)
        if slot.spec.any and self._chance(0.1):
            self.said.give_as(slot, DONTCARE, slot.spec.any)
        elif not slot.spec.yes_no and self._chance(0.12):
            self.said.give(slot, self._phrases["by_name"])
        else:
            self.said.give(slot, ["{clause}"])
        return True

    def _told_by_value(self, slot: Field) -> bool:
        """Whether a bare value could belong to no other slot."""
        others = [other for other in self._design.fields.values() if other is not slot]
        return not slot.spec.yes_no and not any(_pool(slot) & _pool(other) for other in others)

    def _fillable(self, phrases: Sequence[str]) -> list[str]:
        return [
            phrase for phrase in phrases if {*FIELD.findall(phrase)} <= self._design.fields.keys()
        ]

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability


def _pool(field: Field) -> set[str]:
    """Returns the slot's kind or values, which overlap for slots whose values look alike."""
    numeric = field.spec.kind in ("count", "number", "digits", "year", "money", "postcode")
    values = [*field.spec.listed, *field.spec.values, *field.wordings]
    if numeric or any(value.isdigit() for value in values):
        return {"number"}
    return {field.spec.kind} if field.spec.kind else {value.lower() for value in values}
