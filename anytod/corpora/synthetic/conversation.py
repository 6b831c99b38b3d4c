"""Simulates a conversation between a user and a scripted bot."""

import random
from collections.abc import Iterator, Sequence

from anytod.corpora.synthetic.design import Design, of_kind
from anytod.corpora.synthetic.library import common
from anytod.corpora.synthetic.user import Progress, UserTurn
from anytod.corpora.synthetic.utterance import FIELD
from anytod.dialogue import Exchange, inform
from anytod.dialogue.built_in import FALLBACK, OFF_TOPIC
from anytod.dialogue.types import shown

_Line = tuple[str, str]
"""A system action and its text."""


class Simulation:
    """Plays one conversation between a simulated user and a scripted bot."""

    def __init__(self, parts: Sequence[Design], rng: random.Random) -> None:
        self._parts, self._design, self._rng = parts, parts[0], rng
        self._confirms, self._asks_again = rng.random() < 0.4, rng.random() < 0.6
        self._offers_before = rng.choice((0, 0, 0, 0, 1, 1, 2))
        """How many slots are still to come when the bot makes an offer."""
        self._replies = {name: rng.choice(texts) for name, texts in common().replies.items()}
        self._progress = Progress()
        self._state: dict[str, str] = {}

    def exchanges(self) -> Iterator[tuple[Exchange, list[str]]]:
        """Yields each exchange, with the actions that a loosely written program would recommend."""
        for number in range(self._rng.randint(7, 15)):
            turn = UserTurn(self._turn_to_a_part(), self._progress, self._rng)
            text, given = turn.said.typed(), turn.said.given
            self._state |= {field.slot.name: value for field, value in given.items()}
            greets = number == 0 and self._rng.random() < 0.2
            lines = [("greet", self._replies["greet"])] if greets else []
            lines += self._answer(turn)
            selected = tuple(action for action, _ in lines)
            did = (*(inform(field.slot.name) for field in given), *turn.said.actions)
            reply = " ".join(line for _, line in lines)
            yield Exchange(text, dict(self._state), did, selected, reply), self._advice(selected)
            if "goodbye" in selected:
                return

    def _turn_to_a_part(self) -> Design:
        """Once a request is done, the user may go on to the bot's other task."""
        others = [part for part in self._parts if part is not self._design]
        if others and self._progress.stage == "done" and self._rng.random() < 0.55:
            self._design, self._progress = others[0], Progress(stage="switch")
        return self._design

    def _answer(self, turn: UserTurn) -> list[_Line]:
        progress, did = self._progress, turn.said.actions
        if "goodbye" in did:
            return [("goodbye", self._replies["goodbye"])]
        if turn.request:
            progress.request, progress.known, progress.agreed = turn.request, {}, False
        for field in turn.said.given:
            progress.known.pop(field, None)
            progress.known[field] = turn.said.wordings.get(field, "")
        lines = [(topic.system_action, topic.reply) for topic in turn.side_topics]
        if OFF_TOPIC in did:
            return [(FALLBACK, self._replies["fallback"]), *self._next_step(turn)]
        if lines and not (self._asks_again or turn.request or turn.said.given or "affirm" in did):
            return lines
        return lines + self._next_step(turn)

    def _next_step(self, turn: UserTurn) -> list[_Line]:
        progress, did, given = self._progress, turn.said.actions, turn.said.given
        if not progress.request:
            return [("ask_need", self._replies["open"])]
        if progress.stage == "done" and not (turn.request or given):
            welcome = [("welcome", self._replies["welcome"])] if "thank" in did else []
            return [*welcome, ("anything_else", self._replies["more"])]
        lines = []
        if progress.stage == "ask" and progress.asked in given and self._rng.random() < 0.05:
            del progress.known[progress.asked]
            lines = [("unavailable", self._replies["reject"])]
        if "negate" in did and not given:
            progress.stage = "change"
            return [("ask_change", self._replies["change"])]
        values = {
            field.spec.names[0]: shown(field.slot, self._state[field.slot.name])
            for field in progress.known
        }
        progress.agreed |= "affirm" in did
        if missing := progress.missing:
            if values and len(missing) <= self._offers_before and not (progress.agreed or lines):
                progress.stage = "confirm"
                return [("confirm", self._offer(list(values.values())))]
            progress.stage, progress.asked = "ask", missing[0]
            return [*lines, (f"request_{missing[0].slot.name}", missing[0].ask)]
        if self._confirms and "affirm" not in did:
            progress.stage = "confirm"
            return [("confirm", self._replies["confirm"].format(", ".join(values.values())))]
        progress.stage = "done"
        done = FIELD.sub(lambda name: values.get(name[1], "that"), progress.request.reply)
        more = [("anything_else", self._replies["more"])] if self._rng.random() < 0.3 else []
        return [(progress.request.system_action, done), *more]

    def _offer(self, values: list[str]) -> str:
        """Words an offer, with made-up values that belong in no slot."""
        made_up = {kind: of_kind(kind, self._rng) for kind in ("money", "code", "time", "first")}
        return self._replies["offer"].format(", ".join(values[-2:]), **made_up)

    def _advice(self, selected: tuple[str, ...]) -> list[str]:
        """Recommends the right actions, at times mixed with needless answers or later questions."""
        answers = [topic.system_action for topic in self._design.side_topics]
        advice = list(selected)
        if self._rng.random() < (0.5 if set(selected) & set(answers) else 0.12):
            unasked = self._rng.sample(answers, min(len(answers), 2))
            offered = [action for action in answers if action in (*unasked, *selected)]
            advice = offered + [action for action in selected if action not in answers]
        facts = [topic.system_action for topic in self._design.facts]
        if self._progress.stage == "done" and set(selected) <= set(facts):
            # The programs of corpora list much that a plain answer does not need.
            idle = self._rng.sample([*facts, "confirm", "anything_else"], self._rng.randint(0, 3))
            advice = list(dict.fromkeys((*idle, *advice)))
        if selected[-1].startswith("request_") and self._rng.random() < 0.2:
            advice += [f"request_{field.slot.name}" for field in self._progress.missing[1:]]
        return advice
