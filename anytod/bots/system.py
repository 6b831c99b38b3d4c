"""A bot's side of one turn: it runs the designer's policy, then carries out what was selected."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from anytod.agent import Context, Recommendation, Selected
from anytod.bots.folder import Definition
from anytod.bots.replying import ReplyBuilder
from anytod.bots.running import DesignerError, ProgramRun
from anytod.dialogue import Reply, Turn, inform
from anytod.dialogue.built_in import OFF_TOPIC


@dataclass(frozen=True, kw_only=True)
class BotRecommendation(Recommendation):
    """The policy's recommendation, with what `BotSystem.act` needs to build the reply."""

    choices: Sequence[tuple[str, ...]]
    """The policy's items. Each is one action, or several that are done together."""
    run: ProgramRun
    """Holds what the policy changed or rejected. The calls go on from there."""
    off_topic: bool
    idle: bool
    """Whether the message was off topic or empty. The bot then only repeats its question."""


@dataclass(frozen=True)
class BotSystem:
    """The system side of the agent's loop for a bot: its policy, calls and templates."""

    bot: Definition
    past: Sequence[Reply]

    def recommend(self, context: Context) -> BotRecommendation:
        turn = Turn.at_end_of(context.exchanges)
        off_topic = False
        # A bot that declares this action handles it in its own policy.
        if OFF_TOPIC not in self.bot.spec.user_actions:
            off_topic = turn.user_actions == (OFF_TOPIC,) and turn.state == context.previous_state
            on_topic = tuple(action for action in turn.user_actions if action != OFF_TOPIC)
            turn = replace(turn, user_actions=on_topic)
        run = ProgramRun(self.bot, self.past, turn)
        try:
            choices = run.policy()
        except DesignerError:
            choices = []
        idle = off_topic or not turn.utterance
        return BotRecommendation(
            actions=tuple(dict.fromkeys(itertools.chain(*choices))),
            needs_selection=len(choices) > 1 and not idle,
            strict=True,
            choices=choices,
            run=run,
            off_topic=off_topic,
            idle=idle,
        )

    def act(self, context: Context, recommendation: BotRecommendation, selected: Selected) -> Reply:
        run, turn = recommendation.run, recommendation.run.tracked
        reply = ReplyBuilder(self.bot, run)
        with contextlib.suppress(DesignerError):  # `run` has recorded the error.
            if recommendation.off_topic:
                reply.fall_back()
            if recommendation.idle:
                reply.repeat_question(recommendation.actions, self.past[-1] if self.past else None)
            else:
                reply.carry_out(_chosen(recommendation.choices, selected.actions))
        reply.fall_back_if_needed()
        heard = {
            slot: value
            for slot, value in turn.state.items()
            if inform(slot) in turn.user_actions or context.previous_state.get(slot) != value
        }
        return Reply(
            utterance=turn.utterance,
            text=reply.text,
            state=run.state,
            user_actions=turn.user_actions,
            recommended=recommendation.actions,
            selected=tuple(reply.done),
            heard=heard,
            off_topic=recommendation.off_topic,
            results=run.results,
            rejections=tuple(reply.rejections),
            failed=run.failed,
            error=run.error,
        )


def _chosen(choices: Sequence[tuple[str, ...]], selected: Sequence[str]) -> list[str]:
    """Returns the actions of each choice that was selected whole, or else of the nearest choice."""
    chosen = [choice for choice in choices if set(choice) <= set(selected)]
    if choices and not chosen:
        chosen = [max(choices, key=lambda choice: len(set(choice) & set(selected)))]
    return list(dict.fromkeys(itertools.chain(*chosen)))
