"""A task's schema, from its task file and its API."""

import re
from collections.abc import Collection

from rapidfuzz import fuzz, process

from anytod.corpora.corpus import Options
from anytod.corpora.names import snake_case
from anytod.corpora.star.descriptions import describe, is_users
from anytod.corpora.star.events import QUERIES
from anytod.corpora.star.layout import RawApi, RawField, RawTask
from anytod.dialogue import Action, Schema, Sentence, Slot

OFF_TOPIC = "user_custom"

_INFORMS, _REQUESTS = "user is informing {slot}", "request {slot} from the user"
_MOST_LISTED = 9
_PLACEHOLDER = re.compile(r"\{(\w+)[^}]*\}")


def slot_fields(api: RawApi) -> list[RawField]:
    return [field for field in api["input"] if field["Name"] != "RequestType"]


def build_schema(name: str, task: RawTask, api: RawApi, labelled: bool, options: Options) -> Schema:
    replies, descriptions = task["replies"], task["useract_descs"] | task["sysact_descs"]
    descriptions.setdefault(OFF_TOPIC, "user says something off topic")
    fields = [snake_case(field["Name"]) for field in (*api["output"], *api["input"])]
    slots = [snake_case(field["Name"]) for field in slot_fields(api)]
    on_slots = _actions_on_slots(task, slots) if options.as_authors and not options.tmpl else {}

    def action(action: str) -> Action:
        template = replies.get(action, "")
        silent = is_users(action) or action in QUERIES or not template
        say = () if silent else _sentences(template, fields)
        if slot := on_slots.get(action):
            return Action(action, _INFORMS if is_users(action) else _REQUESTS, slot, say=say)
        description = descriptions.get(action) or describe(name, action)
        return Action(action, (options.tmpl and template) or description, say=say)

    def slot(field: RawField) -> Slot:
        about = task["slot_descs"].get(field["Name"]) or field.get("ReadableName", field["Name"])
        return Slot(snake_case(field["Name"]), about, _listed(field) if options.as_authors else ())

    user = [*task["graph"], *task["useract_descs"], OFF_TOPIC]
    system = [*replies, *task["sysact_descs"], *task["graph"].values(), *QUERIES]
    if options.as_authors and labelled and "label_source" not in task:  # This is STARv2 itself.
        user, system = [*task["useract_descs"], OFF_TOPIC], [*task["sysact_descs"], "out_of_scope"]
    return Schema(
        name,
        tuple(map(slot, slot_fields(api))),
        tuple(map(action, dict.fromkeys(user))),
        tuple(
            action(one) for one in dict.fromkeys(system) if not is_users(one) and one != "custom"
        ),
        implies_informs=False,
        has_a_loose_policy=True,
    )


def _listed(field: RawField) -> tuple[str, ...]:
    """The values that the authors list. Otherwise every slot is free text, as labels stray."""
    values = tuple(str(value).lower() for value in field.get("Categories", ()))
    return values if field.get("Type") == "Categorical" and len(values) <= _MOST_LISTED else ()


def _actions_on_slots(task: RawTask, slots: Collection[str]) -> dict[str, str]:
    """Maps each slot's question, and each answer to it that gives a value, to the slot."""
    questions = {
        asks[0]: snake_case(slot)
        for slot, asks in task["slot_actions"].items()
        if asks and snake_case(slot) in slots
    }
    return questions | {
        answer: questions[question]
        for answer, question in task["r_graph"].items()
        if question in questions and "forgot" not in answer
    }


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
