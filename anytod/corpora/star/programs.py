"""STAR's policy programs: one that follows any task's graph, and three that know their task."""

import re
from collections.abc import Sequence

from anytod.corpora.names import snake_case
from anytod.corpora.star.layout import RawApi, RawTask
from anytod.corpora.star.schemas import OFF_TOPIC
from anytod.dialogue import Schema, Turn

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {str(number): word for number, word in enumerate(_NUMBERS)}


class GraphPolicy:
    def __init__(self, task: RawTask, api: RawApi, schema: Schema) -> None:
        self.after, self.before = task["graph"], task["r_graph"]
        self.known = schema.system_action
        self.questions = {
            snake_case(slot): asks[0] for slot, asks in task["slot_actions"].items() if asks
        }
        self.required = [snake_case(slot) for slot in api["required"] if slot != "RequestType"]
        self.query = "query" if "query" in self.after.values() else "query_check"
        self.goodbyes = [action for action in self.known if "bye" in action]

    def __call__(self, turn: Turn) -> list[str]:
        return [action for action in self.recommend(turn) if action in self.known]

    def recommend(self, turn: Turn) -> list[str]:
        # With no user action to go by, any edge out of the last system action may apply.
        previous = _last_actions(turn) or [None]
        did = turn.user_actions or [a for a in self.after if self.before.get(a) in previous]
        answered = {question for slot, question in self.questions.items() if slot in turn.state}
        advice = [self.after[a] for a in did if a in self.after and self.after[a] not in answered]
        if OFF_TOPIC in did:
            advice.append("out_of_scope")
        if not turn.user_actions or turn.state != (turn.history[-1].state if turn.history else {}):
            advice += self.next_steps(turn)
        if "anything_else" in advice or set(advice) & set(self.goodbyes):
            advice += ["anything_else", *self.goodbyes]
        if not turn.history:
            advice.append("hello")
        return advice or self.next_steps(turn)

    def next_steps(self, turn: Turn) -> list[str]:
        missing = [question for slot, question in self.questions.items() if slot not in turn.state]
        ready = all(slot in turn.state for slot in self.required)
        return missing[:1] + [self.query] * ready


class BankPolicy(GraphPolicy):
    """A user who lacks the account number or the PIN answers three security questions instead."""

    _BY_PIN = ("full_name", "account_number", "pin")
    _BY_QUESTIONS = ("full_name", "date_of_birth", "security_answer1", "security_answer2")

    def recommend(self, turn: Turn) -> list[str]:
        advice = super().recommend(turn)
        goes_on = {*self.questions.values(), self.query} & set(advice)
        return self.next_steps(turn) + advice if goes_on else advice

    def next_steps(self, turn: Turn) -> list[str]:
        done = {a for one in turn.history for a in (*one.user_actions, *one.system_actions)}
        done.update(turn.user_actions)
        forgot = {"user_bank_forgot_account_number", "user_bank_forgot_pin", "bank_ask_dob"}
        by_pin = all(slot in turn.state for slot in self._BY_PIN) or not done & forgot
        needed = (*(self._BY_PIN if by_pin else self._BY_QUESTIONS), *self.required)
        missing = [self.questions[s] for s in needed if s not in turn.state and s in self.questions]
        # A question that was put before may have been answered in words that set no slot.
        unasked = [question for question in missing if question not in done]
        return [*missing[:1], *(unasked[:1] or [self.query])]


class TriviaPolicy(GraphPolicy):
    """Checks the user's answer against the one that the database returned."""

    def recommend(self, turn: Turn) -> list[str]:
        advice, answer = super().recommend(turn), str(turn.results.get("answer", ""))
        if "trivia_ask_question" not in _last_actions(turn) or not answer:
            return advice
        if _plain(answer) in _plain(turn.utterance):
            verdict = "correct"
        else:
            verdict = "2" if "user_trivia_answer_idk" in turn.user_actions else "incorrect"
        # After a typed reply, the question may already be settled.
        others = [] if turn.system_actions else advice
        return [f"trivia_inform_answer_{verdict}_ask_next", *others]


class TripPolicy(GraphPolicy):
    """Counts the steps that were given, so that it knows the last one."""

    _STEP, _LAST_STEP = "trip_inform_simple_step_ask_proceed", "trip_inform_last_step_and_done"
    _DETAIL, _DONE = "trip_inform_detailed_step", "trip_instructions_done"

    def recommend(self, turn: Turn) -> list[str]:
        advice = super().recommend(turn)
        routes = [
            steps
            for name, steps in turn.results.items()
            if re.fullmatch("[a-z]+_instructions", name) and isinstance(steps, list)
        ]
        guiding = {self._STEP, self._LAST_STEP, self._DETAIL} & set(_last_actions(turn))
        if not routes or not (guiding or self._STEP in advice):
            return advice
        given = 0
        for exchange in turn.history:
            step = {self._STEP, self._LAST_STEP} & set(exchange.system_actions)
            given = 0 if self.query in exchange.system_actions else given + len(step)
        left = len(routes[-1]) - given
        following = self._STEP if left > 1 else self._LAST_STEP if left == 1 else self._DONE
        return [following, *(action for action in advice if action != self._STEP or left == 1)]


TASK_POLICIES = {"bank": BankPolicy, "trivia": TriviaPolicy, "trip": TripPolicy}


def _plain(text: str) -> str:
    """Words between spaces, without articles, and with digits spelt out."""
    words = [_DIGITS.get(word, word) for word in re.findall(r"[^\W\d]+|\d+", text.lower())]
    return f" {' '.join(word for word in words if word not in ('a', 'an', 'the'))} "


def _last_actions(turn: Turn) -> Sequence[str | None]:
    """Freely typed replies have no action, and are passed over."""
    return next((one.system_actions for one in reversed(turn.history) if one.system_actions), ())
