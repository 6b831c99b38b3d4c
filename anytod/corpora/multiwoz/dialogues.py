"""MultiWOZ's records as dialogues, with a database behind the replies."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from anytod.corpora.corpus import Record, Split
from anytod.corpora.multiwoz import acts
from anytod.corpora.multiwoz.database import VENUE_DOMAINS, Database
from anytod.corpora.multiwoz.program import Policy
from anytod.corpora.multiwoz.schemas import build_schema, slot_name
from anytod.corpora.multiwoz.scorer import SystemTurn, judge, states_match
from anytod.corpora.multiwoz.spelling import ANY_VALUE, canonical, slot_key
from anytod.dialogue import (
    DONTCARE,
    Action,
    AnswerKey,
    Dialogue,
    Exchange,
    Schema,
    Verdict,
    template_reply,
)


class MultiWozConverter:
    def __init__(self, split: Split) -> None:
        self._services = {service["service_name"]: service for service in split.shared["services"]}
        self._database = Database(split.shared["database"])
        self._schema = cache(lambda domains: build_schema([self._services[d] for d in domains]))
        self._originals: dict[str, tuple[str, str]] = {
            slot_name(slot["name"]): (domain, slot["name"].partition("-")[2])
            for domain, service in self._services.items()
            for slot in service["slots"]
        }

    def __call__(self, record: Record) -> Dialogue:
        tracked = {slot.partition("-")[0] for turn in record["turns"] for slot in turn["state"]}
        domains = tuple(
            sorted((tracked | set(record["goal"])) & set(self._services) or self._services)
        )
        schema = self._schema(domains)
        problems = ["user turn without an answer"] if record["unanswered"] else []
        exchanges, keys = [], []
        state: dict[str, str] = {}
        active = domains[0]
        for turn in record["turns"]:
            values = _accepted(turn["state"], schema, problems)
            before, state = state, _state(state, values, schema)
            changed = [slot for slot in state if before.get(slot) != state[slot]]
            named = [slot.partition("_")[0] for slot in changed]
            named += [
                act[0] for act in turn["user_acts"] + turn["system_acts"] if act[0] in domains
            ]
            active = named[-1] if named else active
            if not turn["system_acts"]:
                problems.append("system turn without acts")
            user = acts.user_actions(turn["user_acts"], changed, state, schema)
            system = acts.system_actions(turn["system_acts"], active, schema)
            exchanges.append(
                Exchange(
                    turn["utterance"],
                    state,
                    _among(user, schema.all_user_actions),
                    _among(system, schema.system_actions),
                    turn["reply"],
                )
            )
            keys.append(AnswerKey(values, frozenset(self._originals), domain=active))
        return Dialogue(
            record["id"],
            schema,
            Policy(schema, domains),
            tuple(exchanges),
            tuple(keys),
            problems=tuple(problems),
            back_end=partial(self._look_up, schema),
            judge=partial(self._judge, record, schema),
            judge_state=self._judge_state,
        )

    def _by_domain(self, state: Mapping[str, str]) -> dict[str, dict[str, str]]:
        """The state as the standard scorer wants it: in lower case, and with no `dontcare`."""
        nested: dict[str, dict[str, str]] = {}
        for name, value in state.items():
            domain, slot = self._originals[name]
            if value != DONTCARE:
                nested.setdefault(domain, {})[slot] = value.lower()
        return nested

    def _look_up(self, schema: Schema, state: Mapping[str, str]) -> dict[str, str]:
        """Fills fields from each domain's first match. A value in no table gets a placeholder."""
        nested, fields = self._by_domain(state), {}
        slots = {slot.name: self._originals[slot.name] for slot in schema.slots}
        first_rows = {
            domain: row
            for domain in {domain for domain, _ in slots.values()}
            for row in self._database.matches(domain, nested.get(domain, {}))[:1]
        }
        for name, (domain, slot) in slots.items():
            if domain not in VENUE_DOMAINS or slot == "ref":
                fields[name] = state.get(name, f"[{slot}]")
            if slot_key(slot) in first_rows.get(domain, {}):
                fields[name] = first_rows[domain][slot_key(slot)]
        return fields

    def _judge(self, record: Record, schema: Schema, exchanges: Sequence[Exchange]) -> Verdict:
        return judge(record, self.system_turns(schema, exchanges), self._database)

    def _judge_state(self, state: Mapping[str, str], key: AnswerKey) -> bool:
        gold = {slot: wordings[0] for slot, wordings in key.values.items()}
        return states_match(self._by_domain(state), self._by_domain(gold))

    def system_turns(self, schema: Schema, exchanges: Sequence[Exchange]) -> list[SystemTurn]:
        """The replies with placeholders for values. A venue that was not found is not named."""
        turns = []
        for exchange in exchanges:
            filled = self._originals.keys() & {*exchange.state, *exchange.results}
            fields = {name: f"[{self._originals[name][1]}]" for name in filled}
            reply = template_reply(schema, exchange.system_actions, fields)
            turns.append(SystemTurn(reply, self._by_domain(exchange.state)))
        return turns


def _accepted(
    labels: Mapping[str, list[str]], schema: Schema, problems: list[str]
) -> dict[str, tuple[str, ...]]:
    """Lists each slot's accepted wordings: as labelled, canonical, and `9:30` for `09:30`."""
    slots = {slot.name for slot in schema.tracked_slots}
    accepted = {}
    for name, labelled in labels.items():
        if slot_name(name) not in slots:
            problems.append("slot outside the schema")
            continue
        key = slot_key(name.partition("-")[2]).removeprefix("book")
        values = [DONTCARE if value in ANY_VALUE else value.strip().lower() for value in labelled]
        values += [canonical(key, value) for value in values]
        values += [value.removeprefix("0") for value in values if ":" in value]
        if wordings := tuple(dict.fromkeys(filter(None, values))):
            accepted[slot_name(name)] = wordings
    return accepted


def _state(
    before: Mapping[str, str], accepted: Mapping[str, tuple[str, ...]], schema: Schema
) -> dict[str, str]:
    """Picks a wording for each slot: the one it had before, or else one that the schema lists."""
    listed = {slot.name: slot.values for slot in schema.slots}
    return {
        slot: min(values, key=lambda value: (value != before.get(slot), value not in listed[slot]))
        for slot, values in accepted.items()
    }


def _among(names: Iterable[str], actions: Sequence[Action]) -> tuple[str, ...]:
    """Keeps the names that are actions of the schema, which drops acts such as greetings."""
    wanted = set(names)
    return tuple(action.name for action in actions if action.name in wanted)
