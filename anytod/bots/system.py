"""A bot's side of one turn: it runs the designer's policy, then carries out what was selected."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from anytod.agent import Context, Recommendation, Selected, Tracked
from anytod.bots.buttons import buttons_of
from anytod.bots.consent import Consent
from anytod.bots.flow import Flow, agenda_after
from anytod.bots.folder import Definition
from anytod.bots.hearing import Heard
from anytod.bots.message import Message
from anytod.bots.past import Lazy
from anytod.bots.replying import ReplyBuilder
from anytod.bots.retries import failures_after
from anytod.bots.running import DesignerError, ProgramRun
from anytod.bots.slot_values import SlotValues
from anytod.dialogue import Reply, Turn
from anytod.dialogue.agenda import Agenda
from anytod.dialogue.built_in import AFFIRM, ASK_WHICH_GOAL, NEGATE, NEVER_MIND, OFF_TOPIC
from anytod.dialogue.progress import Progress


@dataclass(frozen=True, kw_only=True)
class BotRecommendation(Recommendation):
    """The policy's recommendation, with what `BotSystem.act` needs to build the reply."""

    choices: Sequence[tuple[str, ...]]
    """The policy's items. Each is one action, or several that are done together."""
    heard: Heard
    consent: Consent
    run: ProgramRun
    """Holds what the policy changed or rejected. The calls go on from there."""
    off_topic: bool
    idle: bool
    """Whether the message gave nothing to act on. The bot then only repeats its question."""


@dataclass(frozen=True)
class BotSystem:
    """The system side of the agent's loop for a bot: its policy, calls and templates."""

    bot: Definition
    message: Message

    def recommend(self, context: Context, tracked: Tracked) -> BotRecommendation:
        assert isinstance(tracked, Heard)  # A bot's listener returns nothing else.
        heard, off_topic = tracked, False
        if self.message.is_early:  # Nobody can agree to a question before it has been asked.
            heard = replace(heard, user_actions=tuple(a for a in heard.user_actions if a != AFFIRM))
        is_unchanged = heard.state == context.previous_state
        # A bot that declares this action handles it in its own policy.
        if OFF_TOPIC not in self.bot.spec.user_actions:
            off_topic = heard.user_actions == (OFF_TOPIC,) and is_unchanged
            on_topic = tuple(action for action in heard.user_actions if action != OFF_TOPIC)
            heard = replace(heard, user_actions=on_topic)
        consent = Consent(self.bot, self.message, heard)
        run = self._run(context, heard, consent)
        try:
            choices = run.policy()
        except DesignerError:
            choices = []
        is_lost = not heard.read and is_unchanged and not heard.user_actions
        idle = off_topic or is_lost or not self.message.text
        return BotRecommendation(
            actions=tuple(dict.fromkeys(itertools.chain(*choices))),
            needs_selection=len(choices) > 1 and not idle,
            strict=True,
            choices=choices,
            heard=heard,
            consent=consent,
            run=run,
            off_topic=off_topic,
            idle=idle,
        )

    def act(self, context: Context, recommendation: BotRecommendation, selected: Selected) -> Reply:
        run, heard = recommendation.run, recommendation.heard
        flow = Flow(self.bot, self.message.last, run, recommendation.consent)
        reply = flow.reply
        if self.bot.calls:
            run.before_calls = self._record(recommendation, reply)
        with contextlib.suppress(DesignerError):  # `run` has recorded the error.
            if recommendation.idle:
                if self.message.text:
                    reply.fall_back()
                flow.idle(recommendation.actions)
            else:
                flow.go_on(_chosen(recommendation.choices, selected.actions), heard)
        reply.fall_back_if_needed()
        return self._record(recommendation, reply)

    def _record(self, recommendation: BotRecommendation, reply: ReplyBuilder) -> Reply:
        run, heard = recommendation.run, recommendation.heard
        progress = self._progress(recommendation, reply)
        occasion = f"{len(self.message.past)} {reply.text}"
        return Reply(
            utterance=self.message.text,
            text=reply.text,
            state=run.state,
            user_actions=heard.user_actions,
            recommended=recommendation.actions,
            selected=tuple(reply.done),
            heard=dict(heard.given),
            off_topic=recommendation.off_topic,
            results=run.results,
            rejections=tuple(reply.rejections),
            failed=run.failed,
            error=run.error,
            values=run.slot_values.parsed(run.state),
            buttons=buttons_of(self.bot, reply.done[-1], progress.undecided, occasion)
            if reply.done
            else [],
            memory=run.memory,
            progress=progress,
        )

    def _run(self, context: Context, heard: Heard, consent: Consent) -> ProgramRun:
        schema, progress = self.bot.schema, self.message.last.progress
        agenda = agenda_after(Agenda(schema, progress.goals, heard.state), heard, consent)
        actions, past = heard.user_actions, self.message.past
        answered = self.message.last.selected
        # The policy checks its conditions once more, and an earlier action may be one of them.
        if consent.is_yes and consent.asked_for:
            causes = set(progress.confirming_after) - {NEGATE, NEVER_MIND, "goodbye"}
            actions = tuple(dict.fromkeys((*actions, *sorted(causes))))
            answered = (*progress.confirming_after_system, *answered)
        turn = replace(
            Turn.at_end_of(context.exchanges[-2:]),
            history=Lazy(len(past), lambda place: past[place].as_exchange()),
            user_actions=actions,
            system_actions=answered,
            undecided=heard.undecided,
            confirming=None if consent.is_no else consent.asked_for,
        )
        values = SlotValues(schema, progress.said_at, self.message.now).renewed(heard.given)
        run = ProgramRun(self.bot, self.message, turn, agenda, values)
        run.rejections += heard.refusals
        if schema.goals or consent.is_no:
            run.forget_cleared_informs()
        return run

    def _progress(self, recommendation: BotRecommendation, reply: ReplyBuilder) -> Progress:
        run, heard, consent = recommendation.run, recommendation.heard, recommendation.consent
        before, asked_for = self.message.last.progress, consent.asked_for
        settled = consent.settled
        is_answered = consent.is_no or asked_for in reply.performed
        finishes_a_goal = any(goal.then == asked_for for goal in self.bot.schema.goals)
        if is_answered and asked_for in self.bot.spec.confirmed_actions and not finishes_a_goal:
            settled += (asked_for,)
        progress = replace(
            failures_after(self.bot, before, consent, run, reply),
            goals=run.agenda.goals,
            undecided=heard.undecided if ASK_WHICH_GOAL in reply.done else (),
            settled=settled,
            said_at=run.slot_values.to_keep([run.state, *(goal.held for goal in run.agenda.goals)]),
        )
        if not reply.confirming or run.error:
            return progress
        is_asked_again = reply.confirming == asked_for
        cause = before.confirming_after if is_asked_again else heard.user_actions
        answered = before.confirming_after_system if is_asked_again else self.message.last.selected
        is_a_retry = reply.confirming not in self.bot.spec.confirmed_actions
        lead_up = (*(before.done_before_confirming if is_asked_again else ()), *reply.done)
        return replace(
            progress,
            confirming=reply.confirming,
            confirming_after=tuple(name for name in cause if name not in self.bot.schema.goal),
            confirming_after_system=answered if is_a_retry else (),
            done_before_confirming=tuple(dict.fromkeys(lead_up)),
        )


def _chosen(choices: Sequence[tuple[str, ...]], selected: Sequence[str]) -> list[str]:
    """Returns the actions of each choice that was selected whole, or else of the nearest choice."""
    chosen = [choice for choice in choices if set(choice) <= set(selected)]
    if choices and not chosen:
        chosen = [max(choices, key=lambda choice: len(set(choice) & set(selected)))]
    return list(dict.fromkeys(itertools.chain(*chosen)))
