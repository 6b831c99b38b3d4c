"""`anytod new`, `check` and `test`."""

import contextlib
import dataclasses
import json
import logging
import shlex
import sys
from argparse import Namespace

from rich.console import Console

from anytod.bots import reports, running, testing
from anytod.bots.bot import Bot, tracker_for
from anytod.bots.check import check as problems_of
from anytod.bots.examples import copy_example
from anytod.bots.folder import Definition

_COLOURS = {"  -": "red", "  +": "green", "  !": "yellow"}


def new(arguments: Namespace) -> None:
    copy_example(arguments.example, arguments.bot)
    folder = shlex.quote(str(arguments.bot))
    print(f"Wrote {folder}, with bot.yaml, program.py and tests/. Next: anytod chat {folder}")


def check(arguments: Namespace) -> None:
    problems = problems_of(arguments.bot)
    errors = sum(problem.severity == "error" for problem in problems)
    counts = {"errors": errors, "warnings": len(problems) - errors}
    if arguments.json:
        listed = list(map(dataclasses.asdict, problems))
        print(json.dumps({**counts, "problems": listed}, indent=2, default=str))
    else:
        summary = ", ".join(
            f"1 {kind.removesuffix('s')}" if count == 1 else f"{count} {kind}"
            for kind, count in counts.items()
        )
        print(*problems, summary if problems else "No problems found.", sep="\n")
    if errors:
        sys.exit(1)


def test(arguments: Namespace) -> None:
    path = arguments.bot
    one_file = path.is_file() and path.resolve().parent.name == "tests"
    bot = Definition.read(path.resolve().parents[1] if one_file else path)
    cases = testing.cases_of(bot, only=path if one_file else None)
    with contextlib.ExitStack() as during_the_tests:
        during_the_tests.enter_context(
            contextlib.redirect_stdout(sys.stderr)
        )  # A program may print.
        tracebacks = logging.getLogger(running.__name__)  # The report has them.
        during_the_tests.callback(tracebacks.setLevel, tracebacks.level)
        tracebacks.setLevel(logging.CRITICAL)
        if arguments.no_model:
            results = testing.run_without_model(bot, cases)
        else:
            results = testing.run_with_model(Bot(bot, tracker_for(bot, arguments.model)), cases)
    if arguments.json:
        _print_json(bot, results)
    else:
        _print_text(bot, results)
    if arguments.junit:
        reports.write_junit(arguments.junit, bot.spec.name, results)
    if any(result.differences for result in results):
        sys.exit(1)


def _print_json(bot: Definition, results: list[testing.Result]) -> None:
    failed = sum(bool(result.differences) for result in results)
    tests = [
        {
            "name": result.case.name,
            "file": str(result.case.file),
            "turns": len(result.replies),
            "differences": list(map(dataclasses.asdict, result.differences)),
        }
        for result in results
    ]
    coverage = {
        side: {"total": total, "missing": missing}
        for side, (total, missing) in testing.uncovered(bot, results).items()
    }
    totals = {"passed": len(results) - failed, "failed": failed}
    print(json.dumps({**totals, "tests": tests, "coverage": coverage}, indent=2))


def _print_text(bot: Definition, results: list[testing.Result]) -> None:
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    for result in results:
        lines = reports.diff_lines(result)
        if lines:
            console.print("FAIL", result.case.name, style="bold")
        else:
            console.print("ok  ", result.case.name)
        for line in lines:
            console.print(f"  {line}", style=_COLOURS.get(line[:3]))
    for side, (total, missing) in testing.uncovered(bot, results).items():
        rest = f"; not reached: {', '.join(missing)}" if missing else ""
        console.print(f"Covered {total - len(missing)} of {total} {side.replace('_', ' ')}{rest}")
    failed = sum(bool(result.differences) for result in results)
    console.print(f"{len(results) - failed} passed, {failed} failed")
