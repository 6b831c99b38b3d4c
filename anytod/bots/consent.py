"""Decides whether an action may be done, or must wait for the user's yes."""

from anytod.bots.failures import State, without_secrets
from anytod.bots.folder import Definition
from anytod.bots.hearing import Heard, english
from anytod.bots.message import Message
from anytod.bots.running import ProgramRun
from anytod.bots.slot_values import SlotValues
from anytod.dialogue.built_in import (
    AFFIRM,
    ASK_GOAL,
    ASK_REPEAT,
    ASK_RETRY,
    ASK_WHICH_GOAL,
    FALLBACK,
    GIVING_UP,
    NEGATE,
    NEVER_MIND,
    USER_ACTIONS,
    confirmation_of,
)
from anytod.dialogue.progress import LeadUp
from anytod.dialogue.templates import fields_in

_ASKING_FOR_NOTHING = {action.name for action in (*USER_ACTIONS, GIVING_UP)}
_OUR_QUESTIONS = {ASK_GOAL, ASK_WHICH_GOAL, FALLBACK}


class Consent:
    """What one message allows. A yes covers one action, once, with the values that were shown."""

    def __init__(self, bot: Definition, message: Message, heard: Heard) -> None:
        self._bot, self._last = bot, message.last
        last, progress = message.last, message.last.progress
        self._shown = SlotValues(bot.schema, progress.said_at, message.now).parsed(last.state)
        # A turn from a store of version 1 has only `failed`.
        self._failed_with = dict.fromkeys(last.failed, without_secrets(bot.schema, last.state))
        self._failed_with |= progress.failed_with
        is_corrected = heard.state != last.state or bool(heard.refusals)
        asks_anew = heard.given or not _ASKING_FOR_NOTHING.issuperset(heard.user_actions)
        self.settled = () if asks_anew else progress.settled
        """The actions that are not offered again, though the policy may still recommend them."""
        self.lead_ups = progress.lead_ups
        if any(bot.schema.slot[name].secret for name in heard.given):  # It must be checked anew.
            self.lead_ups = {name: LeadUp(old.actions) for name, old in self.lead_ups.items()}
        self.asked_for = progress.confirming
        """The action that the last reply asked a yes for."""
        self.is_yes = AFFIRM in heard.user_actions and not is_corrected
        self.is_no = NEVER_MIND in heard.user_actions or (
            bool(self.asked_for) and NEGATE in heard.user_actions and not is_corrected
        )

    def agreed_action(self, run: ProgramRun) -> str | None:
        """The action that the user has said yes to, unless the program has changed a value."""
        values = run.slot_values.parsed(run.state)
        is_as_shown = all(values.get(slot) == value for slot, value in self._shown.items())
        is_agreed = self.is_yes and is_as_shown and run.confirming == self.asked_for
        return self.asked_for if is_agreed else None

    def question_before(self, action: str, run: ProgramRun) -> str | None:
        """The system action that must be answered first, or None if `action` may be done."""
        if action == self.agreed_action(run):
            return None
        always_asks = action in self._bot.spec.confirmed_actions or self.may_be_done(action)
        is_held_back = self._is_retry(action, run) and not self._answers_the_programs_question()
        return self.question_about(action) if always_asks or is_held_back else None

    def may_be_done(self, action: str) -> bool:
        """Whether its last call was cut off. Only a yes to our own warning lets it run again."""
        return action != FALLBACK and action in self._last.progress.unknown

    def question_about(self, action: str) -> str:
        if action in self._bot.spec.confirmed_actions:
            return confirmation_of(action)
        return ASK_REPEAT if self.may_be_done(action) else ASK_RETRY

    def left_out_before(self, action: str, run: ProgramRun) -> tuple[str, ...]:
        """What has led up to the action already, or must wait until a retry of it is agreed."""
        is_agreed = action == self.agreed_action(run)
        done = self._last.progress.done_before_confirming if is_agreed else ()
        if lead_up := self.lead_ups.get(action):
            is_the_same_request = without_secrets(self._bot.schema, run.state) in lead_up.states
            if is_the_same_request or self.question_before(action, run) in (ASK_RETRY, ASK_REPEAT):
                return (*done, *lead_up.actions)
        return done

    def slots_shown_for(self, action: str) -> set[str]:
        question = self._bot.schema.system_action.get(self.question_about(action))
        fields = (fields_in(sentence.text) for sentence in question.say) if question else ()
        return set().union(*fields) & self._bot.schema.slot.keys()

    def failed_with(self, done: list[str], failed: list[str], state: State) -> dict[str, State]:
        """The failures to remember, after a reply that has `done` and `failed` these actions."""
        cleared = {*done, self.asked_for if self.is_yes else None}
        failures = {name: had for name, had in self._failed_with.items() if name not in cleared}
        return failures | dict.fromkeys(failed, without_secrets(self._bot.schema, state))

    def _answers_the_programs_question(self) -> bool:
        """Whether the message is a yes to a confirmation that the program words itself."""
        last = self._last
        if not self.is_yes or self.asked_for or last.error or not last.selected:
            return False
        is_the_programs = last.selected[-1] in self._bot.spec.system_actions.keys() - _OUR_QUESTIONS
        return is_the_programs and english.may_ask_for_a_yes(last.text)

    def _is_retry(self, action: str, run: ProgramRun) -> bool:
        """Whether the action's call has failed with the values that are set now."""
        if action == FALLBACK or action not in self._failed_with or action not in self._bot.calls:
            return False
        return self._failed_with[action].items() <= run.state.items()
