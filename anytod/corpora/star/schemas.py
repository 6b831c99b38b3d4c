"""A task's schema, from its task file and its API."""

import re

from rapidfuzz import fuzz, process

from anytod.corpora.names import snake_case
from anytod.corpora.star.descriptions import describe, is_users
from anytod.corpora.star.events import QUERIES
from anytod.corpora.star.layout import RawApi, RawField, RawTask
from anytod.dialogue import Action, Schema, Sentence, Slot

OFF_TOPIC = "user_custom"

_PLACEHOLDER = re.compile(r"\{(\w+)[^}]*\}")


def slot_fields(api: RawApi) -> list[RawField]:
    return [field for field in api["input"] if field["Name"] != "RequestType"]


def build_schema(name: str, task: RawTask, api: RawApi, by_templates: bool) -> Schema:
    """All slots are free text, since a model labelled STARv2's values and they stray from lists."""
    replies, descriptions = task["replies"], task["useract_descs"] | task["sysact_descs"]
    descriptions.setdefault(OFF_TOPIC, "user says something off topic")
    fields = [snake_case(field["Name"]) for field in (*api["output"], *api["input"])]

    def action(action: str) -> Action:
        template = replies.get(action, "")
        description = descriptions.get(action) or describe(name, action)
        silent = is_users(action) or action in QUERIES or not template
        say = () if silent else _sentences(template, fields)
        return Action(action, (by_templates and template) or description, say=say)

    system = [action for action in (*replies, *task["sysact_descs"]) if not is_users(action)]
    return Schema(
        name,
        tuple(
            Slot(
                snake_case(field["Name"]),
                task["slot_descs"].get(field["Name"]) or field.get("ReadableName", field["Name"]),
            )
            for field in slot_fields(api)
        ),
        tuple(map(action, dict.fromkeys([*task["graph"], *task["useract_descs"], OFF_TOPIC]))),
        tuple(map(action, dict.fromkeys([*system, *task["graph"].values(), *QUERIES, "custom"]))),
        implies_informs=False,
    )


def _sentences(template: str, fields: list[str]) -> tuple[Sentence, ...]:
    """Templates name fields loosely (`balance` for `BankBalance`), so the nearest field is used."""

    def nearest(placeholder: re.Match[str]) -> str:
        match = process.extractOne(
            placeholder[1], fields, scorer=fuzz.token_set_ratio, processor=_words, score_cutoff=60
        )
        return "{" + match[0] + "}" if match else "…"

    return Sentence(_PLACEHOLDER.sub(nearest, template)), Sentence(_PLACEHOLDER.sub("…", template))


def _words(name: str) -> str:
    return name.replace("_", " ")
