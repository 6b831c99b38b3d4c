"""SGD's records as dialogues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from anytod.corpora.corpus import Options, Record, Split
from anytod.corpora.sgd import schemas, templates
from anytod.corpora.sgd.layout import RawAction, RawDialogue, RawFrame, RawService, RawTurn
from anytod.corpora.sgd.program import Policy
from anytod.corpora.sgd.services import Service, Templates, name_services
from anytod.dialogue import AnswerKey, Dialogue, Exchange, Frame, Schema, inform
from anytod.errors import InputError, find, unknown


@dataclass(frozen=True)
class _Task:
    """What all dialogues over the same services share."""

    services: Mapping[str, Service]
    schema: Schema
    program: Policy
    parts: Sequence["_Task"]
    """A task for each service alone, if there are several. Slots keep the names they have here."""

    @classmethod
    def of(cls, services: Sequence[Service]) -> "_Task":
        parts = [cls.of([service]) for service in services] if len(services) > 1 else []
        by_name = {service.name: service for service in services}
        return cls(by_name, schemas.build_schema(services), Policy(services), parts)


class SgdConverter:
    def __init__(self, split: Split, options: Options) -> None:
        originals: list[RawService] = split.shared["services"]
        variant, self._by_frame = options.variant, options.as_authors
        wordings = find("variant", variant, split.shared["variants"]) if variant else originals
        self._worded = {
            original["service_name"]: (original, wording)
            for original, wording in zip(originals, wordings, strict=True)
        }
        self._seen = set(split.shared["seen"])
        self._own_templates: Mapping[str, Templates] | None = split.shared.get("templates")
        self._tasks: dict[tuple[str, ...], _Task] = {}

    def __call__(self, record: Record) -> Dialogue:
        raw = cast(RawDialogue, record)
        try:
            task, turns = self._task(raw["services"]), raw["turns"]
            if self._by_frame:
                turns = list(map(_without_a_parting_no, turns))
            dialogue = self._dialogue(raw["dialogue_id"], task, turns)
            parts = [self._part(dialogue, part, turns) for part in task.parts if self._by_frame]
        except InputError as error:
            raise InputError(f"{record['file']}: dialogue {raw['dialogue_id']}: {error}") from error
        return replace(
            dialogue,
            group="single_service" if len(task.services) == 1 else "multi_service",
            problems=tuple("turn without text" for turn in turns if not turn["utterance"].strip()),
            parts=tuple(parts),
        )

    def services(self, names: Sequence[str]) -> Mapping[str, Service]:
        """The services, under the names that they get in a dialogue about them all."""
        return self._task(names).services

    def _task(self, services: Sequence[str]) -> _Task:
        # Sorted, since the files list services in the order in which the user comes to them.
        names = tuple(sorted(set(services)))
        if names not in self._tasks:
            worded = [find("service", name, self._worded) for name in names]
            self._tasks[names] = _Task.of(name_services(worded, self._templates))
        return self._tasks[names]

    def _templates(self, service: str) -> Templates:
        own = self._own_templates
        return templates.packaged(service) if own is None else own.get(service, [])

    def _dialogue(self, name: str, task: _Task, turns: list[RawTurn]) -> Dialogue:
        exchanges, keys = zip(*self._exchanges(task, turns), strict=True)
        return Dialogue(name, task.schema, task.program, exchanges, keys, has_fair_templates=False)

    def _part(self, whole: Dialogue, task: _Task, turns: list[RawTurn]) -> Dialogue:
        """The dialogue with one service's frames. Of the other turns, only the words are left."""
        [service] = task.services
        own: list[RawTurn] = [
            {**turn, "frames": [frame for frame in turn["frames"] if frame["service"] == service]}
            for turn in turns
        ]
        return self._dialogue(f"{whole.id}/{service}", task, own)

    def _exchanges(self, task: _Task, turns: list[RawTurn]) -> Iterator[tuple[Exchange, AnswerKey]]:
        if [turn["speaker"] for turn in turns] != ["USER", "SYSTEM"] * (len(turns) // 2):
            raise InputError("turns must alternate from USER to SYSTEM, and end with SYSTEM")
        state: dict[str, str] = {}
        for number in range(0, len(turns), 2):
            user, system = turns[number : number + 2]
            try:
                key = self._answer_key(task, user, system)
                state = _next_state(state, key)
                yield _exchange(task, user, system, state), key
            except InputError as error:
                place = f"turn {number // 2} (entries {number} and {number + 1} of its turns)"
                raise InputError(f"{place}: {error}") from error

    def _answer_key(self, task: _Task, user: RawTurn, system: RawTurn) -> AnswerKey:
        """As in the official scorer, a turn is scored on the services of its own frames."""
        values, frames = {}, []
        for frame in user["frames"]:
            service = find("service", frame["service"], task.services)
            if "state" not in frame:
                raise InputError(f"the user's frame for {service.name} has no state")
            slots = frozenset(slot.name for slot in service.slots.values())
            frames.append(Frame(service.name, slots, service.name in self._seen))
            for slot, wordings in frame["state"]["slot_values"].items():
                values[find("slot", slot, service.slots).name] = tuple(wordings)
        return AnswerKey(
            values,
            frozenset(slot for frame in frames for slot in frame.slots),
            seen=all(frame.seen for frame in frames),
            domain=frames[0].domain if frames else "",
            scored=bool(system["frames"]),
            trusted=bool(frames),
            frames=tuple(frames),
        )


def _without_a_parting_no(turn: RawTurn) -> RawTurn:
    """The AnyTOD authors drop the NEGATE of a "no, thanks"."""

    def without_it(frame: RawFrame) -> RawFrame:
        if {"THANK_YOU", "GOODBYE"}.isdisjoint(action["act"] for action in frame["actions"]):
            return frame
        return {**frame, "actions": [one for one in frame["actions"] if one["act"] != "NEGATE"]}

    return {**turn, "frames": list(map(without_it, turn["frames"]))}


def _next_state(before: Mapping[str, str], key: AnswerKey) -> dict[str, str]:
    """A value keeps its wording while the key accepts it, so a mere rewording is no change."""
    state = {slot: value for slot, value in before.items() if slot not in key.slots}
    for slot, wordings in key.values.items():
        state[slot] = before[slot] if before.get(slot) in wordings else wordings[0]
    return state


def _exchange(task: _Task, user: RawTurn, system: RawTurn, state: dict[str, str]) -> Exchange:
    user_actions, system_actions, results = [], [], {}
    for frame in user["frames"]:
        service = task.services[frame["service"]]
        for action in frame["actions"]:
            user_actions.append(_user_action(service, action))
            if action["act"] == "INFORM":
                _use_spoken_wording(state, service, action, frame["state"]["slot_values"])
    for frame in system["frames"]:
        service = find("service", frame["service"], task.services)
        if "service_call" in frame:
            called = find("intent", frame["service_call"]["method"], service.intents)
            results[templates.INTENT] = called.name
        for action in frame["actions"]:
            system_actions.append(_system_action(service, action))
            results.update(_reported(service, action, state))
    return Exchange(
        utterance=user["utterance"],
        state=state,
        user_actions=tuple(dict.fromkeys(user_actions)),
        # The files' order is random, and the schema's makes a target that can be learnt.
        system_actions=tuple(name for name in task.schema.system_action if name in system_actions)
        + tuple(name for name in system_actions if name not in task.schema.system_action),
        reply=system["utterance"],
        results=results,
        aside=not (user["frames"] or system["frames"]),
    )


def _use_spoken_wording(
    state: dict[str, str], service: Service, action: RawAction, accepted: Mapping[str, list[str]]
) -> None:
    for value in action["values"]:
        if value in accepted.get(action["slot"], ()):
            state[service.slots[action["slot"]].name] = value


def _user_action(service: Service, action: RawAction) -> str:
    match action["act"]:
        case "INFORM":
            return inform(find("slot", action["slot"], service.slots).name)
        case "REQUEST":
            return f"ask_{find('slot', action['slot'], service.slots).name}"
        case "INFORM_INTENT":
            return find("intent", "".join(action["values"]), service.intents).name
        case act if act in schemas.SHARED_USER_ACTS:
            return schemas.SHARED_USER_ACTS[act][0]
        case act:
            acts = ("INFORM", "REQUEST", "INFORM_INTENT", *schemas.SHARED_USER_ACTS)
            raise unknown("user act", act, acts)


def _system_action(service: Service, action: RawAction) -> str:
    match action["act"]:
        case act if act in schemas.SYSTEM_SLOT_ACTS:
            slot = find("slot", action["slot"], service.slots)
            return f"{schemas.SYSTEM_SLOT_ACTS[act][0]}_{slot.name}"
        case "OFFER_INTENT":
            return f"suggest_{find('intent', ''.join(action['values']), service.intents).name}"
        case act if act in schemas.SHARED_SYSTEM_ACTS:
            return schemas.SHARED_SYSTEM_ACTS[act][0]
        case act:
            acts = (*schemas.SYSTEM_SLOT_ACTS, "OFFER_INTENT", *schemas.SHARED_SYSTEM_ACTS)
            raise unknown("system act", act, acts)


def _reported(service: Service, action: RawAction, state: Mapping[str, str]) -> dict[str, str]:
    """The values that a system act reports. They stand in for the back end, which is not public."""
    if not action["values"] or action["act"] in ("REQUEST", "OFFER_INTENT"):
        return {}
    slot = service.slots.get(action["slot"])
    if slot and action["act"] == "CONFIRM" and slot.name in state:
        return {}  # The agent must take a confirmed value from its own state.
    return {slot.name if slot else templates.COUNT: ", ".join(action["values"])}
