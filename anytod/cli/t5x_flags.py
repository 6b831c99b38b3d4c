"""The flags of the `t5x` command, which include T5X's."""

import argparse
import re
from collections.abc import Sequence

from anytod.cli import process
from anytod.errors import InputError
from anytod.files import user_path

_COMMANDS = {
    "train": "train a model, or resume the run in MODEL_DIR",
    "eval": "score CHECKPOINT_PATH with the program in the loop, into EVAL_OUTPUT_DIR",
    "infer": "write the predictions of CHECKPOINT_PATH into INFER_OUTPUT_DIR",
    "sweep": "train at each point of a grid, in folders of MODEL_DIR, and compare the scores",
    "plan": "compile the train step for a TPU slice, and say whether it fits",
    "export": "write CHECKPOINT_PATH in Hugging Face's layout, with LoRA merged",
}
_TEXT_MACRO = re.compile(r"[A-Z_]+_(DIR|PATH|NAME|MODULE)")
# These flags of T5X are accepted and ignored, since our logs always go to stderr.
_IGNORED_FLAG = re.compile(r"--(alsologtostderr|logtostderr)(=(1|true|True))?")
_UNSUPPORTED_FLAGS = {
    "--seqio_additional_cache_dirs": "SeqIO's offline caches are not read",
    "--initialization_timeout": "processes wait for one another as long as JAX does by default",
    "--shard_id": "every process of t5x infer works on the same examples together",
}


def parse(argv: Sequence[str]) -> argparse.Namespace:
    arguments = _parser().parse_args(_as_binding_flags(argv))
    count, index = arguments.process_count, arguments.process_index
    if count is not None and not 0 <= (index or 0) < count:
        raise InputError(f"--process_index={index or 0} is not below --process_count={count}")
    if (count or 1) > 1 and (not arguments.coordinator_address or index is None):
        raise InputError("several processes need --coordinator_address and --process_index")
    if arguments.coordinator_address and not re.fullmatch(r".+:\d+", arguments.coordinator_address):
        raise InputError(f"--coordinator_address={arguments.coordinator_address} is not HOST:PORT")
    if count is None and (index or arguments.coordinator_address) and not arguments.multiprocess:
        raise InputError("several processes need --process_count")
    if arguments.command == "sweep" and (arguments.multiprocess or (count or 1) > 1):
        raise InputError("a sweep runs on one machine; use --print_commands, and launch each run")
    if getattr(arguments, "preflight", True) is False and arguments.topology:
        raise InputError("--topology goes with --preflight, or with t5x plan")
    return arguments


def _parser() -> process.Parser:
    parser = process.Parser(prog="t5x", description="Train and evaluate AnyTOD from gin files.")
    group = parser.add_subparsers(dest="command", required=True)
    epilog = "--gin.NAME=VALUE sets one macro or setting."
    commands = {
        name: group.add_parser(name, help=summary, description=summary, epilog=epilog)
        for name, summary in _COMMANDS.items()
    }
    for command in commands.values():
        _add_shared_flags(command)
    for name in ("sweep", "plan"):
        commands[name].add_argument("--json", action="store_true", help="print JSON alone")
    for name in ("train", "eval", "infer"):
        add = commands[name].add_argument
        add("--preflight", action="store_true", help="check all that needs no device, and stop")
        add("--topology", help="with --preflight, the slice to check against, such as v3-128")
    _add_sweep_flags(commands["sweep"])
    commands["plan"].add_argument("--topology", required=True, help="such as v3-128 or v5e-256")
    commands["export"].add_argument(
        "--to", type=user_path, required=True, metavar="DIR", help="a new folder"
    )
    return parser


def _add_shared_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--gin_file", action="append", required=True, metavar="FILE", help="later ones win")
    add("--gin_bindings", action="append", default=[], metavar="TEXT", help="repeatable")
    add("--gin_search_paths", action="append", default=[], metavar="DIR,DIR", help="for gin files")
    process.add_data_dir_flag(command)
    add("--dry_run", action="store_true", help="check and print the configuration; write nothing")
    add(
        "--multiprocess", "--multiprocess_gpu", action="store_true", help="join a pod's other hosts"
    )
    add("--coordinator_address", metavar="HOST:PORT", help="of process 0, to join them by hand")
    add("--process_count", type=int, metavar="N")
    add("--process_index", type=int, metavar="N")


def _add_sweep_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    axis = "an axis: a macro, a setting or gin_file, with its values"
    add("--grid", action="append", required=True, metavar="NAME=A,B", help=axis)
    add("--mean_over", action="append", default=[], metavar="NAME", help="default: RANDOM_SEED")
    metric = "such as unseen/jga; default: jga and system_f1, or all that a task of your own has"
    add("--metric", action="append", default=[], metavar="NAME", help=metric)
    add("--print_commands", action="store_true", help="of the unfinished runs, and run nothing")
    add("--report_only", action="store_true", help="compare the runs that have finished")


def _as_binding_flags(argv: Sequence[str]) -> list[str]:
    """Rewrites each `--gin.NAME=VALUE` as a binding, and quotes a bare path or task name."""
    flags = []
    for argument in argv:
        if _IGNORED_FLAG.fullmatch(argument):
            continue
        if (flag := argument.partition("=")[0]) in _UNSUPPORTED_FLAGS:
            raise InputError(f"{flag} is not supported: {_UNSUPPORTED_FLAGS[flag]}")
        if argument.startswith("--gin."):
            name, equals, value = argument.removeprefix("--gin.").partition("=")
            if not equals:
                raise InputError(f"{argument} needs a value: {argument}=VALUE")
            if _TEXT_MACRO.fullmatch(name) and value != "None" and value[:1] not in ("'", '"', "%"):
                value = repr(value)
            argument = f"--gin_bindings={name} = {value}"
        flags.append(argument)
    return flags
