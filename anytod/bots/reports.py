"""Test results as text and as JUnit XML."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from anytod.bots.testing import Difference, Result

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def diff_lines(result: Result) -> list[str]:
    lines, last_turn = [], 0
    for difference in result.differences:
        if difference.turn != last_turn:
            after = f" (may follow from turn {last_turn})" if last_turn else ""
            place = f"{result.case.file}:{difference.line}"
            lines.append(f"{place}: turn {difference.turn}{after}, user: {difference.user}")
        lines += _lines_of(difference)
        last_turn = difference.turn
    return lines


def write_junit(path: Path, bot: str, results: Sequence[Result]) -> None:
    failures = sum(bool(result.differences) for result in results)
    root = ElementTree.Element("testsuites")
    counts = {"tests": str(len(results)), "failures": str(failures), "errors": "0"}
    suite = ElementTree.SubElement(root, "testsuite", counts, name=bot)
    for result in results:
        seconds = f"{sum(reply.seconds for reply in result.replies):.3f}"
        names = {"classname": result.case.file.stem, "name": result.case.name}
        case = ElementTree.SubElement(suite, "testcase", names, time=seconds)
        if lines := diff_lines(result):
            ElementTree.SubElement(case, "failure", message=lines[0]).text = "\n".join(lines)
    xml = ElementTree.tostring(root, encoding="unicode")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_NOT_IN_XML.sub("\ufffd", xml) + "\n", "utf-8")


def _lines_of(difference: Difference) -> list[str]:
    key, expected, got = difference.key, difference.expected, difference.got
    if key == "error":
        return [f"  ! {line}" for line in got.splitlines()]
    pairs = [(key, expected, got)]
    if isinstance(expected, dict):
        slots = [slot for slot in expected | got if expected.get(slot) != got.get(slot)]
        pairs = [(f"{key}.{slot}", expected.get(slot), got.get(slot)) for slot in slots]
    return [
        line
        for name, wanted, actual in pairs
        for line in (f"  - {name}: expected {_shown(wanted)}", f"  + {name}: got {_shown(actual)}")
    ]


def _shown(value: object) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)
