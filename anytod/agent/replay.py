"""Runs the loop over a corpus's dialogues."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from anytod.agent.loop import Agent, Waiting
from anytod.agent.recognition import actions_behind
from anytod.agent.selector import Selected
from anytod.agent.system import Recommendation
from anytod.agent.tracker import Context, Tracked
from anytod.dialogue import Dialogue, Exchange, Reply, Turn, recommend, template_reply

Replies = list[list[Reply]]
"""A list for each dialogue, with a reply for each exchange."""


@dataclass(frozen=True, kw_only=True)
class HostedDialogue(Dialogue):
    """A dialogue whose system is more than a program, as a bot is. Its host replays it."""

    host: Callable[[Agent, Sequence["HostedDialogue"]], Replies]


def replay(agent: Agent, dialogues: Sequence[Dialogue]) -> Replies:
    """Answers each exchange. The agent sees the corpus's earlier replies, but no user labels."""
    if hosted := [dialogue for dialogue in dialogues if isinstance(dialogue, HostedDialogue)]:
        return hosted[0].host(agent, hosted)
    read = [part for dialogue in dialogues for part in dialogue.as_read]
    needs_no_selection = agent.tracker.predicts_history or all(
        dialogue.tells_system_actions for dialogue in read
    )
    replies = iter((_all_at_once if needs_no_selection else _turn_by_turn)(agent, read))
    return [
        list(map(_joined, zip(*(next(replies) for _ in dialogue.as_read), strict=True)))
        for dialogue in dialogues
    ]


def _all_at_once(agent: Agent, dialogues: Sequence[Dialogue]) -> Replies:
    conversations = [
        Waiting(
            Context(dialogue.id, dialogue.schema, dialogue.before),
            tuple(_as_heard(dialogue, gold) for gold in dialogue.exchanges),
            _CorpusSystem(dialogue),
            retells=not dialogue.tells_system_actions,
        )
        for dialogue in dialogues
    ]
    replies = agent.respond(conversations, live=False)
    return [[next(replies) for _ in dialogue.exchanges] for dialogue in dialogues]


def _turn_by_turn(agent: Agent, dialogues: Sequence[Dialogue]) -> Replies:
    """Each turn waits for the one before it, whose system actions must first be predicted."""
    pasts = [Context(dialogue.id, dialogue.schema, dialogue.before) for dialogue in dialogues]
    replies: Replies = [[] for _ in dialogues]
    for turn in range(max((len(dialogue.exchanges) for dialogue in dialogues), default=0)):
        heard = {
            number: _as_heard(dialogue, dialogue.exchanges[turn])
            for number, dialogue in enumerate(dialogues)
            if turn < len(dialogue.exchanges)
        }
        waiting = [Waiting(pasts[n], (heard[n],), _CorpusSystem(dialogues[n])) for n in heard]
        for number, reply in zip(heard, agent.respond(waiting, live=False), strict=True):
            exchange = replace(
                heard[number],
                state=reply.state,
                user_actions=reply.user_actions,
                system_actions=actions_behind(heard[number].reply, pasts[number].schema, reply),
            )
            pasts[number] = pasts[number].followed_by(exchange)
            replies[number].append(reply)
    return replies


def _as_heard(dialogue: Dialogue, gold: Exchange) -> Exchange:
    heard = replace(gold, state={}, user_actions=())
    if dialogue.tells_system_actions:
        return heard
    # Results that were taken from the corpus's reply would give its actions away.
    results = gold.results if dialogue.has_fair_templates else {}
    return replace(heard, system_actions=(), results=results)


def _joined(replies: Sequence[Reply]) -> Reply:
    """Joins the replies that a dialogue's parts got in one turn."""
    answers = [reply for reply in replies if reply.results] or replies[:1]
    return replace(
        answers[0],
        text=" ".join(reply.text for reply in answers),
        state={slot: value for reply in replies for slot, value in reply.state.items()},
        user_actions=_union(reply.user_actions for reply in replies),
        recommended=_union(reply.recommended for reply in answers),
        selected=_union(reply.selected for reply in answers),
        truncated=any(reply.truncated for reply in replies),
        tracking_read=all(reply.tracking_read for reply in replies),
        selection_read=all(reply.selection_read for reply in replies),
        model_calls=tuple(call for reply in replies for call in reply.model_calls),
    )


def _union(lists: Iterable[Sequence[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for names in lists for name in names))


@dataclass(frozen=True)
class _CorpusSystem:
    dialogue: Dialogue

    def recommend(self, context: Context, tracked: Tracked) -> Recommendation:
        """As in the paper, the selector may overrule the program."""
        dialogue, turn = self.dialogue, self._turn_index(context)
        if dialogue.exchanges[turn].aside:
            return Recommendation(actions=(), needs_selection=False, strict=False)
        return Recommendation(
            actions=recommend(dialogue.program, dialogue.schema, context.exchanges),
            needs_selection=dialogue.answered and dialogue.keys[turn].scored,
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
        reply = replace(reply, selected=selected.actions, results={"back_end": results})
        if selected.reply is not None and not back_end:
            return replace(reply, text=selected.reply, is_written=True)
        fields = {**Turn.at_end_of(context.exchanges).results, **current.state, **results}
        return replace(reply, text=template_reply(context.schema, selected.actions, fields))

    def _turn_index(self, context: Context) -> int:
        return len(context.exchanges) - len(self.dialogue.before) - 1
