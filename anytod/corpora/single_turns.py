"""Dialogues of one user turn, for corpora that have no system side."""

from anytod.dialogue import AnswerKey, Dialogue, Exchange, Schema


def single_turn(
    name: str,
    schema: Schema,
    turn: Exchange,
    before: Exchange | None = None,
    domain: str = "",
    seen: bool = True,
) -> Dialogue:
    """`before` holds the state and the reply that the user answers."""
    values = {slot: (value,) for slot, value in turn.state.items()}
    key = AnswerKey(values, frozenset(slot.name for slot in schema.slots), seen, domain)
    given = (before,) if before else ()
    return Dialogue(name, schema, lambda _: (), (turn,), (key,), before=given, answered=False)
