"""The `anytod` command."""

import argparse
import importlib
from collections.abc import Sequence

from anytod import __version__
from anytod.cli import process
from anytod.corpora import CORPORA
from anytod.formats import FORMATS


def main(argv: Sequence[str] | None = None) -> int:
    return process.run("anytod", _run, argv)


def _run(argv: Sequence[str]) -> None:
    arguments = _parser().parse_args(argv)
    # Imported by name, so that a command loads only the libraries that it uses.
    module, function = arguments.handler
    getattr(importlib.import_module(f"anytod.cli.{module}"), function)(arguments)


def _parser() -> process.Parser:
    parser = process.Parser(
        prog="anytod", description="Task-oriented dialogue from a schema and a program."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    data = commands.add_parser("data", help="prepare and inspect a corpus").add_subparsers(
        dest="action", required=True
    )

    prepare = _corpus_command(
        data.add_parser("prepare", help="build the TFDS data that t5x reads"), "data", "prepare"
    )
    process.add_data_dir_flag(prepare)

    stats = _corpus_command(
        data.add_parser("stats", help="count dialogues and turns"), "data", "stats"
    )
    stats.add_argument("--split", help="default: every split in the folder")

    show = _corpus_command(
        data.add_parser("show", help="print the exact model text of a turn"), "data", "show"
    )
    _add_text_flags(show)
    show.add_argument("--dialogue", metavar="ID", help="default: the split's first")
    show.add_argument("--turn", type=int, default=0, help="the exchange, counted from 0")

    evaluate = _corpus_command(
        commands.add_parser("evaluate", help="run the agent on a corpus and score it"),
        "evaluate",
        "evaluate",
    )
    _add_text_flags(evaluate)
    evaluate.add_argument(
        "--model", required=True, metavar="PATH|oracle", help="a MODEL_DIR, a checkpoint, or oracle"
    )
    evaluate.add_argument(
        "--limit", type=_positive, metavar="DIALOGUES", help="score a fixed random sample"
    )
    return parser


def _corpus_command(
    parser: argparse.ArgumentParser, module: str, function: str
) -> argparse.ArgumentParser:
    parser.set_defaults(handler=(module, function))
    parser.add_argument("corpus", choices=CORPORA)
    parser.add_argument(
        "--from",
        dest="folder",
        type=process.user_path,
        required=True,
        metavar="DIR",
        help="the corpus's official folder",
    )
    parser.add_argument("--json", action="store_true", help="print JSON alone on stdout")
    return parser


def _add_text_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--split", default="dev", help="default: dev")
    parser.add_argument("--format", choices=FORMATS, help="default: the model's, or stream")
    parser.add_argument("--variant", help="a rewording of the schemas, such as v1")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)
