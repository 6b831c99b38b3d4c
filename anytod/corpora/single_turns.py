"""Dialogues of one user turn, for corpora that have no system side."""

from dataclasses import replace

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
    key = replace(AnswerKey.exact(turn, schema), seen=seen, domain=domain)
    given = (before,) if before else ()
    return Dialogue(name, schema, lambda _: (), (turn,), (key,), before=given, answered=False)
