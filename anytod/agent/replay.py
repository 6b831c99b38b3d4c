"""Runs the loop over a corpus's dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from anytod.agent.loop import Agent, Waiting
from anytod.agent.selector import Selected
from anytod.agent.system import Recommendation
from anytod.agent.tracker import Context, Tracked
from anytod.dialogue import Dialogue, Reply, Turn, recommend, template_reply


def replay(agent: Agent, dialogues: Sequence[Dialogue]) -> list[list[Reply]]:
    """Answers each exchange. The agent sees the corpus's earlier replies, but no user labels."""
    conversations = [
        Waiting(
            Context(dialogue.id, dialogue.schema, dialogue.before),
            tuple(replace(gold, state={}, user_actions=()) for gold in dialogue.exchanges),
            _CorpusSystem(dialogue),
        )
        for dialogue in dialogues
    ]
    replies = agent.respond(conversations, live=False)
    return [[next(replies) for _ in dialogue.exchanges] for dialogue in dialogues]


@dataclass(frozen=True)
class _CorpusSystem:
    dialogue: Dialogue

    def recommend(self, context: Context, tracked: Tracked) -> Recommendation:
        """As in the paper, the selector may overrule the program."""
        dialogue = self.dialogue
        return Recommendation(
            actions=recommend(dialogue.program, dialogue.schema, context.exchanges),
            needs_selection=dialogue.answered and dialogue.keys[self._turn_index(context)].scored,
            strict=False,
        )

    def act(self, context: Context, recommendation: Recommendation, selected: Selected) -> Reply:
        current, back_end = context.exchanges[-1], self.dialogue.back_end
        reply = Reply(
            current.utterance, "", dict(current.state), current.user_actions, recommendation.actions
        )
        if not recommendation.needs_selection:
            return reply
        recorded = self.dialogue.exchanges[self._turn_index(context)].results
        results = dict(back_end(current.state) if back_end else recorded)
        text = selected.reply
        if text is None or back_end:
            fields = {**Turn.at_end_of(context.exchanges).results, **current.state, **results}
            text = template_reply(context.schema, selected.actions, fields)
        return replace(reply, text=text, selected=selected.actions, results={"back_end": results})

    def _turn_index(self, context: Context) -> int:
        return len(context.exchanges) - len(self.dialogue.before) - 1
