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

    summary = "run the agent on a corpus or on a file of conversations, and score it"
    evaluate = _command(commands, "evaluate", summary, [*CORPORA, "conversations"])
    _add_text_flags(evaluate)
    add = evaluate.add_argument
    kinds = "a MODEL_DIR, a checkpoint, an adapter, a tracker's name, oracle or program"
    add("--model", metavar="PATH|NAME", help=f"{kinds}; default: shipped")
    add("--limit", type=process.positive, metavar="DIALOGUES", help="score a fixed random sample")
    told = "whether the agent is told the earlier ones; default: predicted in paper, else known"
    add("--system-actions", choices=("known", "predicted"), help=told)
    add("--report", type=user_path, metavar="FILE", help="also write a web page")
    add(
        "--export",
        type=user_path,
        metavar="DIR",
        help="also write the predictions, in a new folder",
    )
    add("--bot", type=user_path, metavar="DIR", help="the bot that answers the conversations")
    add("--run-calls", action="store_true", help="let that bot's calls really run")

    summary = "test the difference between two evaluations of the same turns"
    compare = commands.add_parser("compare", help=summary, description=summary)
    compare.set_defaults(handler="compare")
    add = compare.add_argument
    for side in ("a", "b"):
        kinds = "an export, a MODEL_DIR, a predictions file, or a folder of runs"
        add(side, type=user_path, metavar=side.upper(), help=kinds)
    add("--by-domain", metavar="SCORE", help="also give this score for each domain")
    add("--turns", type=process.positive, default=10, help="how many changes to show; default: 10")
    add("--json", action="store_true", help="print JSON alone on stdout")

    score = _command(commands, "score", "score any system's predictions", ["multiwoz"])
    score.add_argument("predictions", type=user_path, help="JSON in the standard format")
    score.add_argument("--split", default="test", help="default: test")
    return parser


def _add_data_commands(commands: Any) -> None:
    summary = "build the TFDS data that t5x reads; without --from, download the corpus"
    prepare = _command(commands, "prepare", summary, downloads=True)
    process.add_data_dir_flag(prepare)
    _add_name_flag(prepare)

    stats = _command(commands, "stats", "count dialogues, turns and annotation errors")
    stats.add_argument("--split", help="default: every split in the folder")
    _add_name_flag(stats)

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
        help="the corpus's folder, or the JSONL file of conversations",
    )
    parser.add_argument("--json", action="store_true", help="print JSON alone on stdout")
    return parser


def _add_name_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", help="with sgd: the folder is your own corpus, called this")


def _add_text_flags(parser: argparse.ArgumentParser) -> None:
    _add_name_flag(parser)
    add = parser.add_argument
    add("--split", help="default: dev, or test for a STAR subset that holds tasks out")
    add("--program", metavar="FILE", help="a Python file whose policy replaces the corpus's")
    add("--subset", help="a zero-shot fold, such as domain_bank")
    add("--format", choices=FORMATS, help="default: the model's, or stream")
    add("--variant", help="a rewording of the schemas, such as v1")
    ablations = ("norec", "tmpl", "prog", "zero_rec", "bad_rec", "joined", "unguarded")
    add("--ablation", action="append", default=[], choices=ablations, help="repeatable")
