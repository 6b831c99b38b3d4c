"""The `t5x` command."""

import sys
from collections.abc import Sequence

from anytod.cli import process, t5x_flags


def command() -> int:
    process.restart_with_tuned_malloc()
    return main()


def main(argv: Sequence[str] | None = None) -> int:
    return process.run("t5x", _run, argv)


def _run(argv: Sequence[str]) -> None:
    arguments = t5x_flags.parse(argv)
    # These take seconds to import, which --help and a mistyped flag should not wait for.
    if arguments.command == "sweep":
        from anytod.cli.sweep import sweep

        sweep(arguments)
    else:
        from anytod.cli.experiment import run

        run(arguments)


if __name__ == "__main__":
    sys.exit(command())
