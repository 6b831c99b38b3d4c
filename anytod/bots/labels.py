"""Answers a test's turns from their labels, so that a program is tested with no model."""

from collections.abc import Sequence
from dataclasses import dataclass

from anytod.agent import Choice, Context, Selected, Selector, Tracked, Tracker
from anytod.bots.bot import Bot
from anytod.bots.cases import Expectation
from anytod.bots.folder import Definition
from anytod.bots.message import Message
from anytod.dialogue import Reply, inform
from anytod.dialogue.built_in import OFF_TOPIC


def answer_as_labelled(bot: Definition, message: Message, expected: Expectation) -> Reply:
    [reply] = Bot(bot, _Labels(expected, message.last)).respond([message])
    return reply


@dataclass(frozen=True)
class _Labels(Tracker, Selector):
    expected: Expectation
    last: Reply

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
            # A goal that resumes brings back values that the user gave earlier.
            held = {item for goal in self.last.progress.goals for item in goal.held.items()}
            values = {
                slot: value
                for slot, value in (expected.state or {}).items()
                if (before.get(slot) != value and (slot, value) not in held)
                or inform(slot) in (expected.user_actions or ())
            }
        actions = expected.user_actions
        if actions is None:
            actions = list(map(inform, values))
        if expected.off_topic:
            actions = [*actions, OFF_TOPIC]
        doubted = dict.fromkeys(expected.undecided or (), 0.5)
        return Tracked({**before, **values}, tuple(actions), doubted=doubted)
