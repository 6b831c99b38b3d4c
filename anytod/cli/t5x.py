"""The `t5x` command, with T5X's flags."""

import argparse
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from anytod.cli import process
from anytod.errors import InputError

_COMMANDS = {
    "train": "train a model, or resume the run in MODEL_DIR",
    "eval": "score CHECKPOINT_PATH with the program in the loop, into EVAL_OUTPUT_DIR",
    "infer": "write the predictions of CHECKPOINT_PATH into INFER_OUTPUT_DIR",
}
_TEXT_MACRO = re.compile(r"[A-Z_]+_(DIR|PATH|NAME)")


def command() -> int:
    process.restart_with_huge_pages()
    return main()


def main(argv: Sequence[str] | None = None) -> int:
    return process.run("t5x", _run, argv)


def _parser() -> process.Parser:
    parser = process.Parser(prog="t5x", description="Train and evaluate AnyTOD from gin files.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog="--gin.NAME=VALUE sets one macro or setting.",
        )
        add = command.add_argument
        add(
            "--gin_file",
            action="append",
            required=True,
            metavar="FILE",
            help="repeatable; later ones win",
        )
        add("--gin_bindings", action="append", default=[], metavar="TEXT", help="repeatable")
        add(
            "--gin_search_paths",
            action="append",
            default=[],
            metavar="DIR,DIR",
            help="where to find gin files",
        )
        process.add_data_dir_flag(command)
        add(
            "--dry_run",
            action="store_true",
            help="check and print the configuration; write nothing",
        )
        add("--coordinator_address", metavar="HOST:PORT", help="for several processes")
        add("--process_count", type=int, default=1, metavar="N", help="only 1 works so far")
        add("--process_index", type=int, default=0, metavar="N")
    return parser


def _as_binding_flags(argv: Sequence[str]) -> list[str]:
    """Rewrites each `--gin.NAME=VALUE`. A path or a task's name needs no quotes."""
    flags = []
    for argument in argv:
        if argument.startswith("--gin."):
            name, equals, value = argument.removeprefix("--gin.").partition("=")
            if not equals:
                raise InputError(f"{argument} needs a value: {argument}=VALUE")
            if _TEXT_MACRO.fullmatch(name) and value != "None" and value[:1] not in ("'", '"', "%"):
                value = repr(value)
            argument = f"--gin_bindings={name} = {value}"
        flags.append(argument)
    return flags


def _run(argv: Sequence[str]) -> None:
    arguments = _parser().parse_args(_as_binding_flags(argv))
    _check_single_process(arguments)

    # These take seconds to import, which --help and a mistyped flag should not wait for.
    from anytod.cli import gin_config, tables
    from anytod.data.source import Source
    from anytod.runs import evaluate, train

    folders = [
        process.user_path(one) for listed in arguments.gin_search_paths for one in listed.split(",")
    ]
    experiment, config_text = gin_config.load(arguments.gin_file, arguments.gin_bindings, folders)
    if arguments.dry_run:
        (train.checked_mixture if arguments.command == "train" else evaluate.checked_task)(
            experiment
        )
        print(config_text)
        return
    with tempfile.TemporaryDirectory(prefix="anytod-") as scratch:
        source = Source(arguments.tfds_data_dir, Path(scratch))
        match arguments.command:
            case "train":
                train.TrainingRun(experiment, source).run(config_text)
            case "eval":
                tables.print_scores(evaluate.evaluate(experiment, source))
            case "infer":
                print(evaluate.infer(experiment, source))


def _check_single_process(arguments: argparse.Namespace) -> None:
    if (arguments.process_count, arguments.process_index) != (1, 0):
        raise InputError("a run uses the devices of one process; several processes do not work yet")
