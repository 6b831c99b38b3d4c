"""Builds a bot's reply, one system action at a time."""

import contextlib
import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from anytod.bots.consent import Consent
from anytod.bots.failures import apology
from anytod.bots.folder import Definition
from anytod.bots.running import DesignerError, ProgramRun
from anytod.bots.secret_values import MASK
from anytod.dialogue import Reply, types
from anytod.dialogue.built_in import FALLBACK, WARN_REPEAT, confirmation_of
from anytod.dialogue.templates import fields_in, template_reply


class ReplyBuilder:
    """Runs the calls of the selected actions, and collects their sentences.

    When a call fails, the methods raise `DesignerError` and keep what was said until then.
    """

    def __init__(self, bot: Definition, run: ProgramRun, consent: Consent) -> None:
        """Starts the reply with the message for each value that was rejected."""
        self._bot, self._run, self._consent = bot, run, consent
        self._sentences: list[str] = []
        self.done: list[str] = []
        self.performed: list[str] = []
        """Like `done`, but it also has an action whose call ran and whose sentence then failed."""
        self.rejections: list[str] = []
        self.confirming: str | None = None
        """The action that this reply asks a yes for."""
        self.extra_fields: Mapping[str, str] = {}
        """The fields that only built-in actions use."""
        self.say_rejections()

    @property
    def text(self) -> str:
        return " ".join(filter(None, self._sentences))

    def carry_out(self, actions: Sequence[str]) -> None:
        """Does the actions in order, up to one that fails, rejects a value or needs a yes."""
        for number, action in enumerate(actions):
            question = self._consent.question_before(action, self._run)
            if action == self._run.confirming and not question:
                self._run.confirming = None  # A yes is used once.
            self._run.call(question or action)
            if self.say_rejections():
                return self._ask_again(tried=actions[: number + 1])
            self.performed.append(question or action)
            if question:
                return self.ask_about(action)
            self._say(action)

    def repeat_question(self, recommended: Sequence[str], last: Reply) -> None:
        """Asks the last question again, if the program still recommends it.

        Otherwise it asks the first recommended question that has no call.
        """
        confirmed = self._bot.spec.confirmed_actions
        candidates = [
            action
            for action in recommended
            if (confirmation_of(action) if action in confirmed else action) not in self._bot.calls
            and (action in confirmed or self.is_question(action))
        ]
        if last.selected:
            asked = last.selected[-1]
            if asked in recommended and ("?" in last.text or self.is_question(asked)):
                candidates.insert(0, asked)
        action = next((action for action in candidates if action != FALLBACK), None)
        if action and action in confirmed:
            self.ask_about(action)
        elif action:
            self._say(action)

    def ask_about(self, action: str) -> None:
        """Asks for a yes to the action, and runs no call."""
        if self._consent.may_be_done(action):
            self._say(WARN_REPEAT)
        self._say(self._consent.question_about(action))
        self.confirming = action

    def fall_back(self) -> None:
        run = self._run
        if FALLBACK not in run.failed:
            with contextlib.suppress(DesignerError):
                run.call(FALLBACK)
        self.done.append(FALLBACK)
        self._sentences.append(
            apology(self._bot.spec, run.failed, run.unknown)
            if run.error
            else template_reply(self._bot.schema, [FALLBACK], self._fields())
        )

    def fall_back_if_needed(self) -> None:
        """Falls back after an error in the designer's code, or if there is nothing else to say."""
        is_empty = not (self.done or self._sentences)
        if FALLBACK not in self.done and (self._run.error or is_empty):
            self.fall_back()

    def say_rejections(self) -> bool:
        """Says the pending rejection messages, and returns whether there were any."""
        rejections, self._run.rejections = self._run.rejections, []
        self._sentences += rejections
        self.rejections += rejections
        return bool(rejections)

    def is_question(self, name: str) -> bool:
        action = self._bot.schema.system_action[name]
        return bool(action.slot) or any("?" in sentence.text for sentence in action.say)

    def _ask_again(self, tried: Sequence[str]) -> None:
        """After a call has rejected a value, the policy runs once more for a question."""
        self._run.forget_cleared_informs()
        recommended = itertools.chain(*self._run.policy())
        self._run.rejections.clear()
        questions = (
            action
            for action in recommended
            if action not in tried
            and self.is_question(action)
            and not self._consent.question_before(action, self._run)
        )
        if question := next(questions, None):
            self._run.call(question)
            if not self.say_rejections():
                self._say(question)

    def _say(self, action: str) -> None:
        fields = self._fields()
        # The call will get the slots' values, so no result of the same name may stand in for one.
        if action in map(confirmation_of, self._bot.spec.confirmed_actions):
            fields |= self._slots_as_shown(self._run.state)
        for sentence in self._bot.schema.system_action[action].say:
            for name in fields_in(sentence.text):
                if name not in fields:
                    cause = f"{action} says {{{name}}}, which no slot holds and no call returned"
                    raise self._run.fail(f"{self._bot.folder / 'bot.yaml'}: {cause}", cause)
        self.done.append(action)
        self._sentences.append(template_reply(self._bot.schema, [action], fields))

    def _fields(self) -> dict[str, Any]:
        """Returns the values that a template can use.

        Slots that this turn cleared are included, so a call can clear a slot that its reply names.
        """
        run = self._run
        slots = self._slots_as_shown(run.seen_state)
        newest = {name: value for fields in run.results.values() for name, value in fields.items()}
        fields = {**run.all_results, **slots, **newest, **self.extra_fields}
        if not (secret := {slot.name for slot in self._bot.schema.slots if slot.secret}):
            return fields
        # A call may return a secret. Another slot stays whole, or a confirmation could not be read.
        masker, returned = run.masker(), (run.all_results.keys() - slots.keys()) | newest.keys()
        fields |= {name: masker.value(fields[name]) for name in returned}
        return fields | dict.fromkeys(secret & fields.keys(), MASK)

    def _slots_as_shown(self, state: Mapping[str, str]) -> dict[str, str]:
        slots = self._bot.schema.slot
        optional = goal.optional if (goal := self._run.agenda.current) else ()
        unset = {name: "any" if slots[name].allow_any else "none" for name in optional}
        values = self._run.slot_values.parsed(state)
        return unset | {
            name: MASK if slots[name].secret else types.shown(slots[name], value)
            for name, value in values.items()
        }
