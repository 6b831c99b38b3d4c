"""Takes a reply through goals and confirmations: what is dropped, done, resumed and asked again."""

from collections.abc import Sequence
from dataclasses import replace

from anytod.bots.consent import Consent
from anytod.bots.folder import Definition
from anytod.bots.hearing import Heard
from anytod.bots.replying import ReplyBuilder
from anytod.bots.running import ProgramRun
from anytod.dialogue import Reply
from anytod.dialogue.agenda import Agenda
from anytod.dialogue.built_in import (
    ASK_GOAL,
    ASK_WHICH_GOAL,
    NEGATE,
    NEVER_MIND,
    RESUME_GOAL,
    SAY_DROPPED,
    confirmation_of,
)

_MOST_GOALS_A_TURN = 10
_CLOSING = frozenset({NEGATE, NEVER_MIND, "thank"})


def agenda_after(agenda: Agenda, heard: Heard, consent: Consent) -> Agenda:
    """Drops the goal that the user gave up, and opens those that they asked for."""
    asked = list(heard.goals)
    if consent.is_no:
        # "Cancel the transfer" names the goal that is to go.
        named = [name for name in asked if name in agenda.names and not heard.goals[name]]
        if named and NEVER_MIND in heard.user_actions:
            agenda = agenda.arranged([name for name in agenda.names if name not in named])
            asked = [name for name in asked if name not in named]
        else:
            agenda = _turned_down(agenda, consent)
    if not asked:
        return agenda
    current = agenda.names[:1]
    if consent.is_yes and consent.asked_for:
        asked = current + asked
    elif current and asked[0] != current[0] and agenda.schema.goal[asked[0]].slots:
        agenda = agenda.marked(current[0], interrupted=True)
    return agenda.arranged(asked + agenda.names, heard.goals)


class Flow:
    """Carries out one turn's actions, and then whatever the goals and confirmations call for."""

    def __init__(self, bot: Definition, last: Reply, run: ProgramRun, consent: Consent) -> None:
        self._bot, self._last, self._run, self._consent = bot, last, run, consent
        self.reply = ReplyBuilder(bot, run, consent)

    def idle(self, recommended: Sequence[str]) -> None:
        """After a message that gave nothing to act on, the bot only asks its question again."""
        if pending := self._pending():
            self.reply.ask_about(pending)
        else:
            self.reply.repeat_question(recommended, self._last)

    def go_on(self, selected: Sequence[str], heard: Heard) -> None:
        actions = self._without_the_lead_up(self._as_meant(selected))
        if self._consent.is_no and (self._consent.asked_for or self._last.goals):
            if SAY_DROPPED not in actions:
                self.reply.carry_out([SAY_DROPPED])
            if not self._run.agenda.goals and _CLOSING.issuperset(heard.user_actions):
                actions = [action for action in actions if action == SAY_DROPPED]
        for _ in range(_MOST_GOALS_A_TURN):
            if not self._work_on_the_goal(actions, heard.undecided):
                break
            self._run.user_actions = ()
            actions = self._as_meant(next(iter(self._run.policy()), ()))
            self.reply.say_rejections()
        has_moved_on = any(
            action == "goodbye" or self.reply.is_question(action) for action in self.reply.done
        )
        if (pending := self._pending()) and not (has_moved_on or self.reply.confirming):
            self.reply.carry_out([pending])

    def _work_on_the_goal(self, actions: Sequence[str], undecided: Sequence[str]) -> bool:
        """Returns whether that finished a goal, and another is waiting."""
        run, reply, goal = self._run, self.reply, self._run.agenda.current
        if ASK_WHICH_GOAL in actions:
            reply.extra_fields = {"goals": _either(self._bot, undecided)}
        elif goal and run.agenda.goals[0].interrupted and "goodbye" not in actions:
            run.go_on_with(run.agenda.marked(goal.name, interrupted=False))
            reply.extra_fields = {"goal": goal.title}
            reply.carry_out([RESUME_GOAL])
            reply.extra_fields = {}
        start, consent = len(reply.performed), self._consent
        try:
            reply.carry_out(actions)
        finally:  # What was done stays done, even if a later action fails.
            done = reply.performed[start:]
            if goal and goal.then in done:
                run.go_on_with(run.agenda.without(goal.name))
            elif consent.asked_for and consent.asked_for in done:
                self._clear_what_was_shown_for(consent.asked_for)
        if goal and goal.then in done and not (run.agenda.goals or reply.text):
            reply.carry_out([ASK_GOAL])
        return bool(goal and goal.then in done and run.agenda.goals and not reply.confirming)

    def _clear_what_was_shown_for(self, action: str) -> None:
        """Spares the slots that the reply's own confirmation shows."""
        slots = self._consent.slots_shown_for(action)
        if self.reply.confirming:
            slots -= self._consent.slots_shown_for(self.reply.confirming)
        self._run.go_on_with(_cleared(self._run.agenda, slots))

    def _as_meant(self, actions: Sequence[str]) -> list[str]:
        """A policy that recommends `confirm_send` means `send`, which asks that question.

        An action that has just had its yes or no is left out.
        """
        meant = {confirmation_of(action): action for action in self._bot.spec.confirmed_actions}
        whole = dict.fromkeys(meant.get(action, action) for action in actions)
        return [action for action in whole if action not in self._consent.settled]

    def _without_the_lead_up(self, actions: list[str]) -> list[str]:
        """Whatever led up to a question or to a failed call is not done a second time."""
        kept: list[str] = []
        for action in actions:
            left_out = self._consent.left_out_before(action, self._run)
            kept = [earlier for earlier in kept if earlier not in left_out] + [action]
        return kept

    def _pending(self) -> str | None:
        """The action that still waits for a yes, if its question can be asked again."""
        action, agenda = self._run.confirming, self._run.agenda
        if not action or self._consent.is_yes or self._run.error:
            return None
        finishes_a_goal = any(goal.then == action for goal in self._bot.schema.goals)
        is_the_current_goals = agenda.current and agenda.current.then == action
        if finishes_a_goal and self._last.goals and not is_the_current_goals:
            return None
        shown = self._consent.slots_shown_for(action) & self._last.state.keys()
        return action if shown <= agenda.state.keys() else None


def _turned_down(agenda: Agenda, consent: Consent) -> Agenda:
    action = consent.asked_for
    if (goal := agenda.current) and action in (None, goal.then):
        return agenda.without(goal.name)
    return _cleared(agenda, consent.slots_shown_for(action)) if action else agenda


def _cleared(agenda: Agenda, slots: set[str]) -> Agenda:
    gone = {name for name in slots if not agenda.schema.slot[name].keep}
    state = {slot: value for slot, value in agenda.state.items() if slot not in gone}
    return replace(agenda, state=state)


def _either(bot: Definition, goals: Sequence[str]) -> str:
    return " or ".join(bot.schema.goal[name].title for name in goals)
