"""The `anytod` command."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from anytod import __version__
from anytod.cli import process
from anytod.cli.bot_flags import add_bot_commands
from anytod.cli.handlers import handler_of
from anytod.corpora import CORPORA
from anytod.files import user_path
from anytod.formats import FORMATS


def command() -> int:
    if sys.argv[1:2] == ["train"]:
        process.restart_with_tuned_malloc()
    return main()


def main(argv: Sequence[str] | None = None) -> int:
    return process.run("anytod", _run, argv)


def _run(argv: Sequence[str]) -> None:
    arguments = _parser().parse_args(argv)
    handler_of(arguments.handler)(arguments)


def _parser() -> process.Parser:
    parser = process.Parser(
        prog="anytod", description="Task-oriented dialogue from a schema and a program."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    add_bot_commands(commands)
    data = commands.add_parser("data", help="prepare and inspect a corpus")
    _add_data_commands(data.add_subparsers(dest="action", required=True))

    evaluate = _command(commands, "evaluate", "run the agent on a corpus and score it")
    _add_text_flags(evaluate)
    add = evaluate.add_argument
    kinds = "a MODEL_DIR, a checkpoint, an adapter, a tracker's name or oracle; default: shipped"
    add("--model", metavar="PATH|NAME", help=kinds)
    add("--limit", type=process.positive, metavar="DIALOGUES", help="score a fixed random sample")
    add("--report", type=user_path, metavar="FILE", help="also write a web page")

    score = _command(commands, "score", "score any system's predictions", ["multiwoz"])
    score.add_argument("predictions", type=user_path, help="JSON in the standard format")
    score.add_argument("--split", default="test", help="default: test")
    return parser


def _add_data_commands(commands: Any) -> None:
    summary = "build the TFDS data that t5x reads; without --from, download the corpus"
    process.add_data_dir_flag(_command(commands, "prepare", summary, downloads=True))

    stats = _command(commands, "stats", "count dialogues, turns and annotation errors")
    stats.add_argument("--split", help="default: every split in the folder")

    show = _command(commands, "show", "print the exact model text of a turn")
    _add_text_flags(show)
    show.add_argument("--dialogue", metavar="ID", help="default: the split's first")
    show.add_argument("--turn", type=int, default=0, help="the exchange, counted from 0")

    add = _command(commands, "label", "add states and user actions", ["star"]).add_argument
    add("--to", type=user_path, required=True, metavar="DIR", help="a new folder")
    add("--model", metavar="PATH|NAME", help="a trained model, as more evidence")
    add("--limit", type=process.positive, metavar="DIALOGUES", help="label a sample of each split")


def _command(
    commands: Any,
    name: str,
    summary: str,
    corpora: Iterable[str] = CORPORA,
    downloads: bool = False,
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(handler=name)
    parser.add_argument("corpus", choices=corpora)
    parser.add_argument(
        "--from",
        dest="folder",
        type=user_path,
        required=not downloads,
        metavar="DIR",
        help="the corpus's official folder",
    )
    parser.add_argument("--json", action="store_true", help="print JSON alone on stdout")
    return parser


def _add_text_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--split", default="dev", help="default: dev")
    add("--subset", help="a zero-shot fold, such as domain_bank")
    add("--format", choices=FORMATS, help="default: the model's, or stream")
    add("--variant", help="a rewording of the schemas, such as v1")
    ablations = ("norec", "tmpl", "prog", "zero_rec", "bad_rec")
    add("--ablation", action="append", default=[], choices=ablations, help="repeatable")
