"""`anytod chat`."""

import contextlib
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime

from anytod.bots.bot import Bot, Conversation, tracker_for
from anytod.bots.folder import Definition
from anytod.bots.hearing.choices import SURE_IF_ASKED, SURE_IF_UNASKED
from anytod.bots.masking import masked_turns
from anytod.bots.message import Message
from anytod.bots.saved_cases import save_case
from anytod.dialogue import Reply
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.errors import InputError

_HELP = "Commands: /undo, /reset, /save [NAME] (as a test), /help, /quit"


def chat(arguments: Namespace) -> None:
    definition = Definition.read(arguments.bot)
    tracker = tracker_for(definition, arguments.model)
    bot = Bot(definition, tracker)
    conversation = bot.conversation(arguments.sender, arguments.metadata)
    interactive = sys.stdin.isatty() and not arguments.json
    if interactive:
        print(f"{bot.name}: {bot.definition.schema.description}\n{_HELP}")
    for line in _typed_lines() if interactive else _piped_lines():
        if line.strip().lower() in ("/quit", "/exit"):
            return
        before, notice = _shown_turn(conversation, bot.definition).state, {}
        try:
            if note := _run_command(line, conversation, bot.definition):
                notice = {"note": note}
            else:
                with contextlib.redirect_stdout(sys.stderr):  # The program may print.
                    conversation.say(line)
        except (InputError, OSError) as error:
            notice = {"error": str(error)}
        reply = _shown_turn(conversation, bot.definition)
        if notice:
            reply = Reply(line, "", reply.state)
        if arguments.json:
            print(json.dumps(_as_json(reply) | notice), flush=True)
            continue
        if not interactive:
            print(f"you> {reply.utterance}")
        if arguments.explain and not notice:
            print(_explanation(reply, before, tracker.thresholds))
        if notice:
            print(*notice.values(), flush=True)
        else:
            titles = "".join(f" [{button['title']}]" for button in reply.buttons)
            print(f"bot> {reply.text}{titles}", flush=True)


def _shown_turn(conversation: Conversation, bot: Definition) -> Reply:
    """The last turn, with its secrets masked. Its reply has had that done, field by field."""
    turns = conversation.turns or [Reply("", "", {})]
    return replace(masked_turns(turns, bot.schema)[-1], text=turns[-1].text)


def _typed_lines() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    session = PromptSession[str]("you> ")
    with contextlib.suppress(EOFError):
        while True:
            yield session.prompt()


def _piped_lines() -> Iterator[str]:
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")


def _run_command(line: str, conversation: Conversation, bot: Definition) -> str | None:
    """Runs a command such as `/undo`, and says what it did. Returns None for any other line."""
    match line.split():
        case ["/undo"] if not conversation.turns:
            return "There is nothing to undo."
        case ["/undo"]:
            conversation.undo()
            return "Undid the last turn."
        case ["/reset"]:
            conversation.reset()
            return "Started again."
        case ["/save", *name]:
            turns = masked_turns(conversation.turns, bot.schema)
            now = conversation.now or datetime.now()
            after = Message(turns, "", conversation.sender, conversation.metadata, now)
            return save_case(bot, " ".join(name), after)
        case [word] if conversation.turns and any(
            word == button["payload"] for button in conversation.turns[-1].buttons
        ):
            return None
        case [word, *_] if re.fullmatch("/[A-Za-z]+", word):
            return _HELP
    return None


def _as_json(reply: Reply) -> dict[str, object]:
    lists = {name: getattr(reply, name) for name in ("user_actions", "recommended", "selected")}
    if_any = {
        "buttons": reply.buttons,
        "truncated": reply.truncated,
        "unreadable": not reply.readable,
    }
    extras = {name: value for name, value in if_any.items() if value}
    return {"state": reply.state, **lists, "reply": reply.text, **extras}


def _explanation(reply: Reply, before: Mapping[str, str], thresholds: Mapping[str, float]) -> str:
    given = reply.heard | {s: value for s, value in reply.state.items() if before.get(s) != value}
    changes = [f"{slot} = {value}" for slot, value in given.items()]
    changes += [f"{slot} cleared" for slot in {**before, **given} if slot not in reply.state]
    actions = [
        f"{name} ({reply.probabilities[name]:.0%})" if name in reply.probabilities else name
        for name in ((OFF_TOPIC,) if reply.off_topic else reply.user_actions)
    ]
    doubted = [f"{name} ({share:.0%})" for name, share in reply.doubted.items()]
    needed = [f"{kind} {share:.0%}" for kind, share in thresholds.items()]
    synonym = f"listed value in other words {SURE_IF_ASKED:.0%} (unasked {SURE_IF_UNASKED:.0%})"
    rows = {
        "state changes": changes,
        "user actions": actions,
        **({"doubted": doubted} if doubted else {}),
        **(
            {"thresholds": [*needed, synonym]}
            if needed and (doubted or reply.probabilities)
            else {}
        ),
        **({"cut": ["the model saw only part of what was said"]} if reply.truncated else {}),
        **({} if reply.readable else {"unreadable": ["an answer of the model was lost"]}),
        **({"open goals": reply.goals} if reply.goals else {}),
        "recommended": reply.recommended,
        "selected": reply.selected,
        **({"called": list(reply.results)} if reply.results else {}),
        **({"rejected": reply.rejections} if reply.rejections else {}),
        "time": [f"{reply.seconds:.2f} s"],
    }
    return "\n".join(f"     {name:<14}{', '.join(items) or '-'}" for name, items in rows.items())
