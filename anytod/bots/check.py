"""Finds every problem of a bot that shows without talking to it."""

import difflib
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
from anytod.dialogue.built_in import (
    AFFIRM,
    ASK_WHICH_GOAL,
    GIVING_UP,
    OFF_TOPIC,
    RESUME_GOAL,
    USER_ACTIONS,
    confirmation_of,
)
from anytod.dialogue.templates import fields_in
from anytod.errors import unknown
from anytod.formats.text import fold

_ALIKE_PERCENT = 90
_BUILT_IN_USER_ACTIONS = {action.name for action in (*USER_ACTIONS, GIVING_UP)}
_BUILT_IN_FIELDS = {ASK_WHICH_GOAL: "goals", RESUME_GOAL: "goal"}


def check(folder: Path) -> list[Problem]:
    files = Files(folder)
    problems: list[Problem] = []
    if schema := files.schema:
        _check_descriptions(files)
        _check_values(files)
        _check_overrides(files)
        _check_confirmations(files)
    # If a whole section or the program is unreadable, every use of its names would look wrong.
    if schema and not files.document.lost_section:
        _, test_problems = cases.read_cases(files.folder, schema)
        problems += test_problems
        if files.functions is not None:
            source = ProgramSource(files.source)
            _check_templates(files, schema, source)
            problems += _unknown_names(files.program, schema, source)
            problems += _expectations_of_dontcare(files, schema)
            if "policy" not in files.functions:
                _check_that_goals_handle_everything(files)
    return sorted({*files.problems, *problems})


def _check_descriptions(files: Files) -> None:
    for section in ("slots", "user_actions", "system_actions", "goals"):
        entries = getattr(files.spec, section)
        for first, second in itertools.combinations(entries, 2):
            texts = entries[first].description, entries[second].description
            if all(texts) and fuzz.ratio(*texts, processor=utils.default_process) >= _ALIKE_PERCENT:
                cause = f"{first} and {second} are described almost alike; say what sets them apart"
                files.document.report((section, second), cause, "warning")
    for section in ("slots", "user_actions", "goals"):
        for name, entry in getattr(files.spec, section).items():
            if (section, name) == ("user_actions", AFFIRM):
                if entry.description:
                    cause = "affirm always means a clear yes, so this description is not used"
                    files.document.report((section, name), cause, "warning")
            elif not entry.description and name not in _BUILT_IN_USER_ACTIONS:
                cause = f"add a description of {name}, or the model has only its name to go by"
                files.document.report((section, name), cause, "warning")


def _check_values(files: Files) -> None:
    for name, slot in files.spec.slots.items():
        if re.search(r"^/.*/$|^[\u2018\u201c]|\\\\[dws]", slot.pattern):
            cause = r"write a pattern in straight single quotes, with one backslash: '\d{4}'"
            files.document.report(("slots", name, "pattern"), cause, "warning")
        if fields_in(slot.invalid):
            cause = "invalid is said as written, and can hold no {field}"
            files.document.report(("slots", name, "invalid"), cause, "warning")
        seen: dict[str, str] = {}
        for index, value in enumerate(slot.values):
            place = ("slots", name, "values", index)
            if not fold(value):
                files.document.report(place, f"{name} has an empty value; remove it")
            elif (other := seen.get(fold(value).lower())) is not None:
                cause = f"{other!r} and {value!r} read the same to the model; keep one"
                files.document.report(place, cause, "warning")
            seen[fold(value).lower()] = value


def _check_overrides(files: Files) -> None:
    for section, verb in (("user_actions", "inform_"), ("system_actions", "request_")):
        built_in = [verb + slot for slot in files.spec.slots]
        for name in getattr(files.spec, section).keys() - built_in:
            if near := difflib.get_close_matches(name, built_in, n=1, cutoff=0.88):
                cause = f"{name} is a new action; did you mean to override {near[0]}?"
                files.document.report((section, name), cause, "warning")


def _check_confirmations(files: Files) -> None:
    """A user can agree only to what they see. A call before the question may word it otherwise."""
    spec = files.spec
    for name, goal in spec.goals.items():
        action = spec.confirmed_actions.get(goal.then)
        owned = {slot for other in spec.goals.values() for slot in other.slots + other.optional}
        for slot in (
            owned.intersection(fields_in(action.confirm if action else "")) & spec.slots.keys()
        ):
            if slot not in goal.slots + goal.optional and not spec.slots[slot].keep:
                cause = f"the goal {name} does not ask for {{{slot}}}, so it cannot be shown"
                files.document.report(("system_actions", goal.then, "confirm"), cause, "warning")
        if action and confirmation_of(goal.then) not in spec.system_actions:
            for slot in set(goal.slots) & spec.slots.keys() - set(fields_in(action.confirm)):
                if not (spec.slots[slot].secret or spec.slots[slot].keep):
                    cause = f"the confirmation of {name} does not show {{{slot}}}"
                    files.document.report(
                        ("system_actions", goal.then, "confirm"), cause, "warning"
                    )


def _check_that_goals_handle_everything(files: Files) -> None:
    for name in files.spec.user_actions.keys() - _BUILT_IN_USER_ACTIONS:
        if name.removeprefix("inform_") not in files.spec.slots:
            cause = f"nothing answers {name}; make it a goal with a then:, or add a policy"
            files.document.report(("user_actions", name), cause, "warning")


def _expectations_of_dontcare(files: Files, schema: Schema) -> Iterator[Problem]:
    """Finds the lines of the program that wait for a `dontcare` that can never come."""
    for number, line in enumerate(files.source.decode(errors="replace").splitlines(), 1):
        if re.search("(?i)dontcare", line) and not re.match(r"\s*(from|import) ", line):
            named = [slot for slot in schema.slots if re.search(rf"\b{slot.name}\b", line)]
            if not any(slot.allow_any for slot in named or schema.slots):
                which = named[0].name if len(named) == 1 else "a slot"
                cause = f"{which} can be dontcare only with allow_any: true in bot.yaml"
                yield Problem(files.program, number, cause, "warning")


def _check_templates(files: Files, schema: Schema, source: ProgramSource) -> None:
    spec = files.spec
    calls = {name: action.call for name, action in spec.system_actions.items() if action.call}
    fields_by_call = list(map(source.fields_of, calls.values()))
    known = set(spec.slots).union(*filter(None, fields_by_call))
    program_text = files.source.decode(errors="replace")
    templates: dict[Place, str] = {
        ("slots", name, "ask"): slot.ask for name, slot in spec.slots.items()
    }
    for name, action in spec.system_actions.items():
        templates["system_actions", name, "say"] = action.say
        templates["system_actions", name, "confirm"] = action.confirm
        if not (action.call or schema.system_action[name].say):
            cause = f"{name} does nothing; give it a say or a call"
            files.document.report(("system_actions", name), cause, "warning")
    for name, action in spec.confirmed_actions.items():
        others = [
            fields for call, fields in zip(calls, fields_by_call, strict=True) if call != name
        ]
        for field in set(fields_in(action.confirm)) & known - set(spec.slots):
            if all(fields is not None and field not in fields for fields in others):
                cause = f"{{{field}}} comes only after the yes; give confirm_{name} a call for it"
                files.document.report(("system_actions", name, "confirm"), cause)
    for place, text in templates.items():
        for braced in re.findall(r"\{[^{}]*\}", text):
            if not fields_in(braced):
                cause = (
                    f"{braced} is said as written; a field is a bare name, which a call can format"
                )
                files.document.report(place, cause, "warning")
        for field in set(fields_in(text)) - known - {_BUILT_IN_FIELDS.get(str(place[1]))}:
            severity: Severity = "warning" if None in fields_by_call else "error"
            if severity == "error" or not re.search(rf"\b{re.escape(field)}\b", program_text):
                cause = f"no slot or call supplies the {unknown('field', field, known)}"
                files.document.report(place, cause.replace("the unknown", "the"), severity)


def _unknown_names(path: Path, schema: Schema, source: ProgramSource) -> Iterator[Problem]:
    # A program is told of off-topic turns only if the bot declares that action.
    user_actions = [
        action.name
        for action in schema.all_user_actions
        if action.name != OFF_TOPIC or not action.self_explanatory
    ]
    for kind, known, names in (
        ("system action", list(schema.system_action), source.returned_by("policy")),
        ("system action", list(schema.system_action), source.compared_with("system_actions")),
        ("user action", user_actions, source.compared_with("user_actions")),
        ("slot", [slot.name for slot in schema.slots], source.compared_with("state")),
        ("slot", [slot.name for slot in schema.slots], source.compared_with("values")),
        ("goal", list(schema.goal), source.compared_with("goals")),
    ):
        for name in names:
            if not any(map(name.matches, known)):
                cause = str(unknown(kind, name.text, known))
                yield Problem(path, name.line, cause, "error" if name.certain else "warning")
