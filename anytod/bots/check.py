"""Finds every problem of a bot that shows without talking to it."""

import inspect
import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from rapidfuzz import fuzz, utils

from anytod.bots import cases
from anytod.bots.documents import Place
from anytod.bots.folder import Files
from anytod.bots.problems import Problem, Severity
from anytod.bots.reading_programs import ProgramSource
from anytod.dialogue import Schema
from anytod.dialogue.replies import fields_in
from anytod.errors import unknown
from anytod.formats.text import fold

_ALIKE = 90


def check(folder: Path) -> list[Problem]:
    files = Files(folder)
    found: list[Problem] = []
    if schema := files.schema:
        _check_descriptions(files)
        _check_values(files)
        found += cases.read_cases(files.folder, schema)[1]
        source = ProgramSource(b"" if files.functions is None else files.program.read_bytes())
        _check_templates(files, schema, source)
        found += _unknown_names(files.program, schema, source)
        found += _wrong_signatures(files)
    return sorted({*files.problems, *found})


def _check_descriptions(files: Files) -> None:
    for section in ("slots", "user_actions", "system_actions"):
        entries = getattr(files.spec, section)
        for first, second in itertools.combinations(entries, 2):
            texts = entries[first].description, entries[second].description
            if all(texts) and fuzz.ratio(*texts, processor=utils.default_process) >= _ALIKE:
                cause = f"{first} and {second} are described almost alike; say what sets them apart"
                files.document.report((section, second), cause, "warning")
    for section in ("slots", "user_actions"):
        for name, entry in getattr(files.spec, section).items():
            if not entry.description:
                cause = f"add a description of {name}, or the model has only its name to go by"
                files.document.report((section, name), cause, "warning")


def _check_values(files: Files) -> None:
    for name, slot in files.spec.slots.items():
        seen: dict[str, str] = {}
        for index, value in enumerate(slot.values):
            place = ("slots", name, "values", index)
            if not fold(value):
                files.document.report(place, f"{name} has an empty value; remove it")
            elif (other := seen.get(fold(value).lower())) is not None:
                cause = f"{other!r} and {value!r} read the same to the model; keep one"
                files.document.report(place, cause, "warning")
            seen[fold(value).lower()] = value


def _check_templates(files: Files, schema: Schema, source: ProgramSource) -> None:
    spec = files.spec
    returned = [source.fields_of(one.call) for one in spec.system_actions.values() if one.call]
    known = set(spec.slots).union(*filter(None, returned))
    program_text = files.program.read_text("latin-1") if files.functions else ""
    templates: dict[Place, str] = {("slots", n, "ask"): one.ask for n, one in spec.slots.items()}
    for name, action in spec.system_actions.items():
        templates["system_actions", name, "say"] = action.say
        if not (action.call or schema.system_action[name].say):
            cause = f"{name} does nothing; give it a say or a call"
            files.document.report(("system_actions", name), cause, "warning")
    for place, text in templates.items():
        for field in set(fields_in(text)) - known:
            severity: Severity = "warning" if None in returned else "error"
            if severity == "error" or not re.search(rf"\b{re.escape(field)}\b", program_text):
                cause = f"no slot or call supplies the {unknown('field', field, known)}"
                files.document.report(place, cause.replace("the unknown", "the"), severity)


def _unknown_names(path: Path, schema: Schema, source: ProgramSource) -> Iterator[Problem]:
    user_actions = [action.name for action in schema.all_user_actions]
    for kind, known, names in (
        ("system action", list(schema.system_action), source.returned_by("policy")),
        ("system action", list(schema.system_action), source.compared_with("system_actions")),
        ("user action", user_actions, source.compared_with("user_actions")),
        ("slot", [slot.name for slot in schema.slots], source.compared_with("state")),
    ):
        for name in names:
            if not any(map(name.matches, known)):
                cause = str(unknown(kind, name.text, known))
                yield Problem(path, name.line, cause, "error" if name.certain else "warning")


def _wrong_signatures(files: Files) -> Iterator[Problem]:
    for name in {"policy", *(action.call for action in files.spec.system_actions.values())}:
        if inspect.isfunction(function := (files.functions or {}).get(name)):
            line = function.__code__.co_firstlineno
            if inspect.iscoroutinefunction(function):
                yield Problem(files.program, line, f"{name} must be a plain def, not async")
            try:
                inspect.signature(function).bind(None)
            except TypeError:
                yield Problem(files.program, line, f"{name} must take one argument: {name}(turn)")
