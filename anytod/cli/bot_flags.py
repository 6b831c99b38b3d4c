"""The flags of the designer's commands."""

import argparse
import contextlib
import json
import os
from typing import Any

from anytod.bots.examples import EXAMPLES
from anytod.bots.message import ANONYMOUS
from anytod.cli.process import positive
from anytod.files import user_path


def add_bot_commands(commands: Any) -> None:
    new = _command(commands, "new", "start a bot from an example")
    new.add_argument("--example", choices=EXAMPLES, default=EXAMPLES[0], help="default: library")

    _add_json(_command(commands, "check", "list a bot's problems"))

    chat = _command(commands, "chat", "talk to a bot")
    chat.add_argument("--explain", action="store_true", help="show the reasons for each reply")
    chat.add_argument("--json", action="store_true", help="read a line, print an object a turn")
    chat.add_argument("--sender", default=ANONYMOUS, help="the program's turn.sender")
    chat.add_argument("--metadata", type=_json_object, metavar="JSON", help="its turn.metadata")
    _add_model(chat)

    test = _command(commands, "test", "run the conversations in a bot's tests folder")
    test.add_argument("--junit", type=user_path, metavar="FILE", help="also write JUnit XML")
    _add_json(test)
    models = test.add_mutually_exclusive_group()
    models.add_argument("--no-model", action="store_true", help="test the program alone")
    _add_model(models)

    train = _command(commands, "train", "tune the model on a bot's examples and tests")
    train.add_argument("--steps", type=positive, help="default: by the number of examples")
    _add_json(train)

    _add_serve(_command(commands, "serve", "serve a bot and its inspector over HTTP"))


def _add_serve(serve: argparse.ArgumentParser) -> None:
    add = serve.add_argument
    add("--host", default="127.0.0.1", help="default: 127.0.0.1")
    add("--port", type=int, default=5005, help="default: 5005")
    for flag, variable, kind, about in (
        ("--store", "ANYTOD_STORE", "FILE|URL", "a SQLite file, or postgresql://..."),
        ("--token", "ANYTOD_TOKEN", "TEXT", "the token to read, erase and chat"),
        ("--chat-token", "ANYTOD_CHAT_TOKEN", "TEXT", "a token that can only chat"),
    ):
        otherwise = "BOT/conversations.sqlite" if flag == "--store" else "none"
        about = f"{about}; default: ${variable}, or else {otherwise}"
        add(flag, default=os.environ.get(variable), metavar=kind, help=about)
    about = "a site whose pages may chat, such as https://example.com; repeatable"
    add("--cors", action="append", default=[], metavar="ORIGIN", help=about)
    for flag, default, about in (
        ("--call-seconds", 10, "the time limit of a call or the policy; default: 10"),
        ("--idle-minutes", 60, "the pause that ends a conversation; default: 60; 0 is never"),
        ("--retention-days", 0, "the age at which turns are erased; default: 0, which is never"),
    ):
        add(flag, type=_amount, default=default, metavar="N", help=about)
    _add_model(serve)


def _command(commands: Any, name: str, summary: str) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(handler=name)
    parser.add_argument("bot", type=user_path, metavar="BOT", help="the bot's folder")
    return parser


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON alone on stdout")


def _add_model(parser: Any) -> None:
    kinds = "a MODEL_DIR, a checkpoint, an adapter, shipped, openai:NAME or another tracker"
    default = "default: the bot's tuned model, or else shipped"
    parser.add_argument("--model", metavar="PATH|NAME", help=f"{kinds}; {default}")


def _json_object(text: str) -> dict[str, Any]:
    with contextlib.suppress(ValueError):
        if isinstance(value := json.loads(text), dict):
            return value
    raise argparse.ArgumentTypeError('give a JSON object, such as \'{"plan": "gold"}\'')


def _amount(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 1_000_000:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1000000")
