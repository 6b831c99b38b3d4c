"""Conversations in a JSONL file, labelled or not, as a corpus that a bot answers."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, get_args

import pydantic

from anytod.agent import Agent
from anytod.agent.checks import can_take
from anytod.agent.recognition import actions_behind
from anytod.agent.replay import HostedDialogue, Replies
from anytod.bots.bot import MAX_MESSAGE_CHARACTERS, Bot
from anytod.bots.folder import Definition
from anytod.bots.message import ANONYMOUS, Message
from anytod.corpora import Converter, GeneratedCorpus, Options, Record, Split
from anytod.corpora.corpus import MAX_TURNS
from anytod.dialogue import AnswerKey, Exchange, Label, Reply, Schema, Turn, template_reply
from anytod.dialogue.built_in import confirmation_of
from anytod.dialogue.templates import fields_in
from anytod.errors import InputError, errors_at, find, unknown
from anytod.files import read_json_lines


class _Checked(pydantic.BaseModel):
    """A misspelt key would silently leave a label out, so unknown keys are refused."""

    model_config = pydantic.ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _Turn(_Checked):
    user: Annotated[str, pydantic.Field(max_length=MAX_MESSAGE_CHARACTERS)]
    state: dict[str, str] | None = None
    user_actions: list[str] | None = None
    selected: list[str] | None = None
    reply: str | None = None
    results: dict[str, dict[str, Any]] = {}
    """What each call returned in this turn."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: object) -> object:
        return {"user": given} if isinstance(given, str) else given


class _Conversation(_Checked):
    id: str | None = None
    turns: Annotated[list[_Turn], pydantic.Field(min_length=1, max_length=MAX_TURNS)]
    sender: str = ANONYMOUS
    metadata: dict[str, Any] = {}
    now: datetime | None = None


class Conversations(GeneratedCorpus):
    """A file of conversations. The bot answers them as in a chat, but for its calls."""

    name = "conversations"
    splits = ("all",)

    def __init__(self, file: Path, bot_folder: Path, run_calls: bool = False) -> None:
        self._file, self.bot, self._run_calls = file, Definition.read(bot_folder), run_calls
        self._conversations = dict(_read(file, self.bot))

    def generate(self, split: str) -> Split:
        digest = hashlib.sha256(self._file.read_bytes()).hexdigest()[:8]
        records = [{"id": name} for name in self._conversations]
        return Split(split, records, extent=f"{self._file.name}#{digest}")

    def protocol_of(self, split: Split) -> dict[str, str]:
        bot = self.bot
        digest = hashlib.sha256(bot.source + bot.spec.model_dump_json().encode()).hexdigest()[:8]
        return {
            "selection": "strict",
            "earlier_system_actions": "the file's, or else the bot's own",
            "bot": f"{bot.spec.name}#{digest}",
            "calls": "run" if self._run_calls else "not run",
        }

    def converter(self, split: Split, options: Options) -> Converter:
        def convert(record: Record) -> HostedDialogue:
            turns, schema = self._conversations[record["id"]].turns, self.bot.schema
            exchanges = tuple(map(_as_exchange, turns))
            keys = tuple(
                replace(AnswerKey.exact(exchange, schema), unlabelled=_unlabelled(turn))
                for exchange, turn in zip(exchanges, turns, strict=True)
            )
            return HostedDialogue(
                record["id"], schema, lambda _: (), exchanges, keys, host=self._replay
            )

        return convert

    def _replay(self, agent: Agent, dialogues: Sequence[HostedDialogue]) -> Replies:
        return [self._answers(agent, dialogue.id) for dialogue in dialogues]

    def _answers(self, agent: Agent, name: str) -> list[Reply]:
        """The user's next turn answers the file's reply, so the history gets that one."""
        conversation = self._conversations[name]
        answers, past, now = [], list[Reply](), conversation.now or datetime.now()
        for turn in conversation.turns:
            bot = self.bot if self._run_calls else _without_calls(self.bot, turn.results)
            message = Message(past, turn.user, conversation.sender, conversation.metadata, now)
            [answer] = Bot(bot, agent.tracker).respond([message])
            if answer.error and not answer.failed:
                raise InputError(
                    f"{self._file}: conversation {name}, turn {len(past)}: the bot's program "
                    f"failed: {answer.error.splitlines()[-1]}"
                )
            answers.append(answer)
            past.append(_as_recorded(answer, turn, self.bot))
        return answers


def _read(file: Path, bot: Definition) -> Iterator[tuple[str, _Conversation]]:
    first_lines: dict[str, int] = {}
    for line, conversation in read_json_lines(file, _Conversation):
        name = conversation.id or f"line {line}"
        if (first := first_lines.setdefault(name, line)) != line:
            raise InputError(f"{file}:{line}: the id {name!r} is on line {first} too")
        for number, turn in enumerate(conversation.turns):
            with errors_at(f"{file}:{line}: turn {number}"):
                _check_labels(turn, bot)
        yield name, conversation


def _check_labels(turn: _Turn, bot: Definition) -> None:
    schema = bot.schema
    for name, value in (turn.state or {}).items():
        if not can_take(slot := find("slot", name, schema.slot), value):
            raise unknown(f"value of {name}", value, slot.values)
    for name in turn.user_actions or ():
        find("user action", name, {action.name: action for action in schema.all_user_actions})
    for name in turn.selected or ():
        find("system action", name, schema.system_action)
    for name in turn.results:
        find(
            "call",
            name,
            {spec.call: spec for spec in bot.spec.system_actions.values() if spec.call},
        )


def _as_exchange(turn: _Turn) -> Exchange:
    user_actions, selected = tuple(turn.user_actions or ()), tuple(turn.selected or ())
    return Exchange(turn.user, turn.state or {}, user_actions, selected, turn.reply or "")


def _unlabelled(turn: _Turn) -> frozenset[Label]:
    return frozenset(label for label in get_args(Label) if getattr(turn, label) is None)


def _as_recorded(answer: Reply, turn: _Turn, bot: Definition) -> Reply:
    schema = bot.schema
    text = answer.text if turn.reply is None else turn.reply
    selected = answer.selected
    if turn.selected is not None:
        selected = tuple(turn.selected)
    elif text != answer.text:
        selected = actions_behind(text, schema, answer)
    if selected == answer.selected:
        return replace(answer, text=text)
    # The user never saw the bot's own question, so a yes cannot be to that.
    asked = (name for name in schema.system_action if confirmation_of(name) in selected)
    progress = replace(answer.progress, confirming=next(asked, None), undecided=())
    if turn.reply is None:
        text = template_reply(schema, selected, answer.state)
    called = (bot.spec.system_actions[name].call for name in selected if name in bot.calls)
    results = {call: turn.results.get(call, _placeholders(schema)) for call in called}
    return replace(
        answer, text=text, selected=selected, results=results, buttons=[], progress=progress
    )


def _without_calls(bot: Definition, results: Mapping[str, dict[str, Any]]) -> Definition:
    """A call may change the world, so the file's results stand in for it, or else placeholders."""

    def stand_in(action: str) -> Callable[[Turn], dict[str, Any]]:
        call = bot.spec.system_actions[action].call
        return lambda _: results.get(call, _placeholders(bot.schema))

    return replace(bot, calls={action: stand_in(action) for action in bot.calls})


def _placeholders(schema: Schema) -> dict[str, Any]:
    """A stand-in for each field that some call must return."""
    says = (sentence.text for action in schema.system_actions for sentence in action.say)
    fields = {name for text in says for name in fields_in(text)} - schema.slot.keys()
    return {name: f"[{name}]" for name in sorted(fields)}
