"""STAR's records as dialogues."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from anytod.corpora.corpus import Options, Record, Split
from anytod.corpora.names import snake_case
from anytod.corpora.star.events import (
    QUERIES,
    is_result,
    is_typed,
    labels_of,
    text_of,
    wizard_turns,
)
from anytod.corpora.star.graph_policy import GraphPolicy
from anytod.corpora.star.graphs import Graph, GraphDialogue, GraphKind, graph_of
from anytod.corpora.star.layout import RawEvent
from anytod.corpora.star.packaged import domain_of
from anytod.corpora.star.programs import TASK_POLICIES
from anytod.corpora.star.schemas import build_schema
from anytod.dialogue import DONTCARE, AnswerKey, Dialogue, Exchange, Program, Schema
from anytod.errors import InputError

_GRAPH_KEYS = {"user": "task", "system": "system_graph"}
# The authors write the gold state after this, which would give it away to every later turn.
_QUERY_TEXT = "[query]"


def converter(split: Split, options: Options) -> Callable[[Record], Dialogue]:
    @cache
    def schema_and_program(name: str) -> tuple[Schema, Program]:
        task, api, labelled = map(split.shared["tasks"][name].get, ("task", "api", "labelled"))
        schema = build_schema(name, task, api, labelled, options)
        policy = TASK_POLICIES.get(domain_of(name), GraphPolicy) if options.prog else GraphPolicy
        return schema, policy(task, api, schema)

    @cache
    def graph(name: str, kind: GraphKind) -> Graph:
        if not (task := split.shared["tasks"][name].get(_GRAPH_KEYS[kind])):
            raise InputError(
                f"this copy of STAR has no system-only graph for {name}; "
                "prepare plain STAR in a new folder"
            )
        return graph_of(name, task)

    def convert(record: Record) -> Dialogue:
        labelled = split.shared["tasks"][record["task"]]["labelled"]
        dialogue = _dialogue(record, *schema_and_program(record["task"]), labelled, options)
        return GraphDialogue(**vars(dialogue), graphs=partial(graph, record["task"]))

    return convert


def _dialogue(
    record: Record, schema: Schema, program: Program, labelled: bool, options: Options
) -> Dialogue:
    events: list[RawEvent] = record["events"]
    slots = frozenset(slot.name for slot in schema.slots)
    exchanges, keys = [], []
    problems: list[str] = []
    state: dict[str, str] = {}
    turns = list(wizard_turns(events))
    for number, turn in enumerate(turns):
        incoming = [events[place] for place in turn.incoming]
        user_actions = []
        for event in incoming:
            user_actions += _user_actions(event, schema, problems)
            if "PredictedBeliefState" in event:
                state = _state(event["PredictedBeliefState"], schema, problems)
            elif labelled:
                problems.append("user turn without a state")
        spoken = list(incoming)
        if turn.event and turn.event["Action"] != "query":
            spoken.append(turn.event)
        problems += ["turn without text" for event in spoken if not text_of(event).strip()]
        if turn.event and not (turn.action or is_typed(turn.event)):
            problems.append("picked reply without an action")
        next_places = turns[number + 1].incoming if number + 1 < len(turns) else ()
        next_incoming = [events[place] for place in next_places]
        facts = () if number else (f"{fact}." for fact in record.get("facts", ()))
        reply = text_of(turn.event) if turn.event else ""
        exchanges.append(
            Exchange(
                utterance=" ".join((*facts, *map(text_of, incoming))),
                state=state,
                user_actions=tuple(dict.fromkeys(user_actions)),
                system_actions=(turn.action,) if turn.action else (),
                reply=_QUERY_TEXT if options.as_authors and turn.action in QUERIES else reply,
                results=_results(next_incoming),
            )
        )
        values = {slot: (value,) for slot, value in state.items()}
        keys.append(
            AnswerKey(
                values,
                slots,
                domain=domain_of(schema.name),
                scored=bool(turn.action),
                unlabelled=frozenset(["reply"] if turn.action in QUERIES else []),
                trusted=not any(_is_bad(label) for event in incoming for label in labels_of(event)),
            )
        )
    return Dialogue(
        record["id"],
        schema,
        program,
        tuple(exchanges),
        tuple(keys),
        tracked=labelled,
        problems=tuple(problems),
    )


def _user_actions(event: RawEvent, schema: Schema, problems: list[str]) -> list[str]:
    labels = labels_of(event)
    known = {action.name for action in schema.user_actions}
    problems += [
        "user label marked as bad" if _is_bad(label) else "user action outside the schema"
        for label in labels
        if label not in known
    ]
    return [label for label in labels if label in known]


def _is_bad(label: str) -> bool:
    return label.endswith("bad_label")


def _state(labels: dict[str, str | None], schema: Schema, problems: list[str]) -> dict[str, str]:
    """STARv2 has the value `forgot` for a slot that the user could not fill."""
    state = {}
    for name, label in labels.items():
        slot, value = schema.slot.get(snake_case(name)), (label or "").strip()
        if value in ("", "forgot"):
            continue
        if not slot:
            problems.append("slot outside the schema")
        elif not slot.values:
            state[slot.name] = value
        elif value.lower() in (*slot.values, DONTCARE):
            state[slot.name] = value.lower()
        else:
            problems.append("value outside the schema")
    return state


def _results(events: list[RawEvent]) -> dict[str, Any]:
    items = [event.get("Item") or {} for event in events if is_result(event)]
    return {snake_case(name): value for item in items for name, value in item.items()}
