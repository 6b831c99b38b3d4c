"""Answers a test's turns from their labels, so that a program is tested with no model."""

from collections.abc import Sequence
from dataclasses import dataclass

from anytod.agent import Choice, Context, Selected, Selector, Tracked, Tracker
from anytod.bots.bot import Bot
from anytod.bots.cases import Expectation
from anytod.bots.folder import Definition
from anytod.dialogue import Reply, inform
from anytod.dialogue.built_in import OFF_TOPIC


def answer_as_labelled(bot: Definition, past: Sequence[Reply], expected: Expectation) -> Reply:
    [reply] = Bot(bot, _Labels(expected)).respond([(past, expected.user or "")])
    return reply


@dataclass(frozen=True)
class _Labels(Tracker, Selector):
    expected: Expectation

    is_trusted = True

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        return [self._tracked(context) for context in contexts]

    def select(self, choices: Sequence[Choice]) -> list[Selected]:
        """Selects the recommended actions that the test expects, or all if it expects none."""
        expected = self.expected.selected or ()
        return [
            Selected(
                tuple(action for action in choice.recommended if action in expected)
                or choice.recommended
            )
            for choice in choices
        ]

    def _tracked(self, context: Context) -> Tracked:
        expected, before = self.expected, context.previous_state
        values = expected.heard
        if values is None:
            values = {
                slot: value
                for slot, value in (expected.state or {}).items()
                if before.get(slot) != value or inform(slot) in (expected.user_actions or ())
            }
        actions = expected.user_actions
        if actions is None:
            actions = list(map(inform, values))
        if expected.off_topic:
            actions = [*actions, OFF_TOPIC]
        return Tracked({**before, **values}, tuple(actions))
