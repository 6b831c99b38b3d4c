"""The program that follows any task's graph."""

from collections.abc import Iterable, Sequence

from anytod.corpora.names import snake_case
from anytod.corpora.star.events import QUERIES, likeness
from anytod.corpora.star.layout import RawApi, RawTask
from anytod.corpora.star.schemas import OFF_TOPIC
from anytod.dialogue import Schema, Turn


class GraphPolicy:
    """Recommends the system actions that come next in a task's graph.

    A model mishears tasks that it never saw, so the policy also follows the graph's usual path.
    """

    def __init__(self, task: RawTask, api: RawApi, schema: Schema) -> None:
        self.after, self.before, self.examples = task["graph"], task["r_graph"], task["replies"]
        self.known = schema.system_action
        self.questions = {
            snake_case(slot): asks[0] for slot, asks in task["slot_actions"].items() if asks
        }
        self.required = [snake_case(slot) for slot in api["required"] if slot != "RequestType"]
        self.query = "query" if "query" in self.after.values() else "query_check"
        goodbyes = [action for action in (*self.after.values(), *self.known) if "bye" in action]
        self.endings = ["anything_else", *dict.fromkeys(goodbyes)]

    def __call__(self, turn: Turn) -> list[str]:
        return [action for action in self.recommend(turn) if action in self.known]

    def recommend(self, turn: Turn) -> list[str]:
        if _has_query(turn.system_actions):
            return self._after_query(turn)
        advice = self._after_user(turn)
        if set(advice) & set(self.endings):
            advice += self.endings
        return [a for a in advice if not (a == "anything_else" and a in turn.system_actions)]

    def next_steps(self, turn: Turn) -> list[str]:
        """Recommends the next question or the query. After a first query, it only queries again."""
        if _has_query(_done(turn)):
            return [self.query]
        settled = self._settled(turn)
        missing = [question for question in self.questions.values() if question not in settled]
        needed = [slot for slot in self.required if self.questions.get(slot) not in settled]
        can_query = all(slot in turn.state for slot in needed)
        return [*missing[:1], self.query] if can_query else missing[:1]

    def _after_query(self, turn: Turn) -> list[str]:
        """Follows the edge whose example is most like the query's result."""
        results = [action for action in self.after if action.startswith("db_")]
        expected = [a for a in results if self.before.get(a) in turn.system_actions] or results

        def fit(action: str) -> tuple[float, bool]:
            example = self.examples.get(action, "")
            return likeness(example, turn.utterance), action in turn.user_actions

        advice = [self.after[max(expected, key=fit)]] if expected else []
        if not turn.history[-1].results:
            advice[:0] = [action for action in self.known if "nothing_found" in action]
        return advice

    def _after_user(self, turn: Turn) -> list[str]:
        place, settled = self._place(turn), self._settled(turn)
        edges = {
            action: following
            for action, following in self.after.items()
            if action.startswith("user_") and following not in settled
        }
        expected = [action for action in edges if self.before.get(action) in place]
        did = [action for action in turn.user_actions if action in edges]
        answers = [a for a in turn.user_actions if self.before.get(a) in self.questions.values()]
        changed = turn.state != (turn.history[-1].state if turn.history else {})
        collecting = bool(set(place) & {*self.questions.values(), "hello", None})

        advice = [edges[a] for a in did if a in expected and not (changed and collecting)]
        if OFF_TOPIC in turn.user_actions:
            advice.append("out_of_scope")
        guesses = [edges[action] for action in expected]
        if (loops := [guess for guess in guesses if guess in place]) and not (advice or collecting):
            advice = loops + guesses
        if changed or collecting:
            advice += self.next_steps(turn)
        advice += [edges[action] for action in did if edges[action] in self.endings]
        if not advice:
            # A new value goes unheard more often than a thank-you, so the endings come last.
            advice = [*(guesses or self.endings), *self.next_steps(turn)]
            advice.sort(key=self.endings.__contains__)
        advice += [edges[action] for action in did if action not in answers]
        return advice if turn.history else [*advice, "hello"]

    def _place(self, turn: Turn) -> Sequence[str | None]:
        """Returns the system actions that mark where the dialogue stands in the graph.

        This is usually the last action. A typed reply to a result stands for any that could follow.
        """
        last = last_actions(turn)
        if _has_query(last):
            return self._following(last)
        if not self._following(last):
            # A dead end beside a loop, such as a step told in detail, leads back into the loop.
            for action in sorted(_done(turn)):
                if {action, *last} <= set(self._following([action])):
                    return [action]
        return last or [None]

    def _following(self, actions: Sequence[str | None]) -> list[str]:
        return [to for edge, to in self.after.items() if self.before.get(edge) in actions]

    def _settled(self, turn: Turn) -> set[str]:
        """Returns the questions that the state answers, or that were already asked.

        An asked question counts because the tracker may have missed its answer.
        """
        done = _done(turn)
        return {ask for slot, ask in self.questions.items() if slot in turn.state or ask in done}


def last_actions(turn: Turn) -> Sequence[str | None]:
    """Returns the latest system actions, skipping freely typed replies, which have none."""
    return next(
        (exchange.system_actions for exchange in reversed(turn.history) if exchange.system_actions),
        (),
    )


def _done(turn: Turn) -> set[str]:
    return {action for exchange in turn.history for action in exchange.system_actions}


def _has_query(actions: Iterable[str | None]) -> bool:
    return any(action in QUERIES for action in actions)
