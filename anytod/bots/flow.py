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
    if consent.is_no:
        agenda = _settled(agenda, consent.asked_for, consent)
    if not heard.goals:
        return agenda
    asked, current = list(heard.goals), agenda.names[:1]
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
        actions = self._with_the_agreed_action(self._unabridged(selected))
        if self._consent.is_no and (self._consent.asked_for or self._last.goals):
            if SAY_DROPPED not in actions:
                self.reply.carry_out([SAY_DROPPED])
            if not self._run.agenda.goals and _CLOSING.issuperset(heard.user_actions):
                actions = [action for action in actions if action == SAY_DROPPED]
        for _ in range(_MOST_GOALS_A_TURN):
            if not self._work_on_the_goal(actions, heard.undecided):
                break
            self._run.user_actions = ()
            actions = self._unabridged(next(iter(self._run.policy()), ()))
            self.reply.carry_out([])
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
        start = len(reply.done)
        try:
            reply.carry_out(actions)
        finally:  # What was done stays done, even if a later action fails.
            done = reply.done[start:]
            if goal and goal.then in done:
                run.go_on_with(run.agenda.without(goal.name))
            elif (agreed := self._consent.asked_for) in done:
                run.go_on_with(_without_slots_shown(run.agenda, agreed, self._consent))
        return bool(goal and goal.then in done and run.agenda.goals and not reply.confirming)

    def _unabridged(self, actions: Sequence[str]) -> list[str]:
        """A policy that recommends `confirm_send` means `send`, which asks that question."""
        meant = {confirmation_of(action): action for action in self._bot.spec.confirmed_actions}
        return list(dict.fromkeys(meant.get(action, action) for action in actions))

    def _with_the_agreed_action(self, actions: list[str]) -> list[str]:
        """After a yes, whatever led up to the question is not done a second time."""
        if not (agreed := self._consent.agreed_action(self._run)):
            return actions
        if agreed not in actions:
            return actions or [agreed]
        place = actions.index(agreed)
        new = [action for action in actions[:place] if action not in self._last.selected]
        return new + actions[place:]

    def _pending(self) -> str | None:
        """The action that still waits for a yes, if its question can be asked again."""
        action, agenda = self._run.confirming, self._run.agenda
        if not action or self._consent.is_yes or self._run.error:
            return None
        is_a_goals = any(goal.then == action for goal in self._bot.schema.goals)
        if (
            is_a_goals
            and self._last.goals
            and not (agenda.current and agenda.current.then == action)
        ):
            return None
        shown = self._consent.slots_shown_for(action) & self._last.state.keys()
        return action if shown <= agenda.state.keys() else None


def _settled(agenda: Agenda, action: str | None, consent: Consent) -> Agenda:
    """Forgets a request that the user has turned down."""
    if (goal := agenda.current) and action in (None, goal.then):
        return agenda.without(goal.name)
    return _without_slots_shown(agenda, action, consent) if action else agenda


def _without_slots_shown(agenda: Agenda, action: str, consent: Consent) -> Agenda:
    gone = {name for name in consent.slots_shown_for(action) if not agenda.schema.slot[name].keep}
    state = {slot: value for slot, value in agenda.state.items() if slot not in gone}
    return replace(agenda, state=state)


def _either(bot: Definition, goals: Sequence[str]) -> str:
    return " or ".join(bot.schema.goal[name].title for name in goals)
