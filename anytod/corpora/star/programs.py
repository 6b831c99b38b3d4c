"""The programs of three domains, which know more than their graphs."""

import re

from anytod.corpora.star.graph_policy import GraphPolicy, last_actions
from anytod.dialogue import Turn

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DIGITS = {str(number): word for number, word in enumerate(_NUMBERS)}


class BankPolicy(GraphPolicy):
    """A user who lacks the account number or the PIN answers three security questions instead."""

    _BY_PIN = ("full_name", "account_number", "pin")
    _BY_QUESTIONS = ("full_name", "date_of_birth", "security_answer1", "security_answer2")

    def recommend(self, turn: Turn) -> list[str]:
        advice = super().recommend(turn)
        goes_on = {*self.questions.values(), self.query} & set(advice)
        return self.next_steps(turn) + advice if goes_on else advice

    def next_steps(self, turn: Turn) -> list[str]:
        done = {
            action
            for exchange in turn.history
            for action in (*exchange.user_actions, *exchange.system_actions)
        }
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
        if "trivia_ask_question" not in last_actions(turn) or not answer:
            return advice
        if _plain(answer) in _plain(turn.utterance):
            verdict = "correct"
        else:
            verdict = "2" if "user_trivia_answer_idk" in turn.user_actions else "incorrect"
        # After a typed reply, the question may already be settled.
        others = [] if turn.system_actions else advice
        return [f"trivia_inform_answer_{verdict}_ask_next", *others]


class TripPolicy(GraphPolicy):
    """Counts the directions that were given, so that it knows when the route's last step is due."""

    _STEP, _LAST_STEP = "trip_inform_simple_step_ask_proceed", "trip_inform_last_step_and_done"
    _DETAIL, _DONE = "trip_inform_detailed_step", "trip_instructions_done"

    def recommend(self, turn: Turn) -> list[str]:
        advice = super().recommend(turn)
        routes = [
            steps
            for name, steps in turn.results.items()
            if re.fullmatch("[a-z]+_instructions", name) and isinstance(steps, list)
        ]
        guiding = {self._STEP, self._LAST_STEP, self._DETAIL} & set(last_actions(turn))
        if not routes or not (guiding or self._STEP in advice):
            return advice
        given = 0
        for exchange in turn.history:
            step = {self._STEP, self._LAST_STEP} & set(exchange.system_actions)
            given = 0 if self.query in exchange.system_actions else given + len(step)
        left = len(routes[-1]) - given
        if left > 1:
            following = self._STEP
        elif left == 1:
            following = self._LAST_STEP
        else:
            following = self._DONE
        return [following, *(action for action in advice if action != self._STEP or left == 1)]


TASK_POLICIES = {"bank": BankPolicy, "trivia": TriviaPolicy, "trip": TripPolicy}


def _plain(text: str) -> str:
    """Normalises text to words with a space on each side, no articles, and digits spelt out."""
    words = [_DIGITS.get(word, word) for word in re.findall(r"[^\W\d]+|\d+", text.lower())]
    return f" {' '.join(word for word in words if word not in ('a', 'an', 'the'))} "
