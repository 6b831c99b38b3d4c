"""The calls of a made-up bank. Whatever a conversation changes lives in its own `turn.memory`."""

from __future__ import annotations

from decimal import Decimal
from types import MappingProxyType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from anytod import Turn

OPENING_BALANCES = MappingProxyType({"checking": Decimal("2840.15"), "savings": Decimal("9120.00")})
CARD_ENDINGS = MappingProxyType({"debit": "4417", "credit": "9032"})


def _definite(turn: Turn, *slots: str) -> bool:
    """Reject the first of the slots that is `dontcare`, and say whether there was none."""
    for slot in slots:
        if turn.state[slot] == "dontcare":
            turn.reject(slot, f"I can't choose the {slot.replace('_', ' ')} for you.")
            return False
    return True


def _payable(turn: Turn) -> bool:
    """Check the slots that a transfer and a standing order share."""
    if not _definite(turn, "recipient", "amount", "account"):
        return False
    if turn.values["amount"] <= 0:
        turn.reject("amount", "The amount must be more than zero.")
        return False
    return True


def _available(turn: Turn, account: str) -> Decimal:
    sent = (
        Decimal(one["amount"])
        for one in turn.memory.get("transfers", [])
        if one["account"] == account
    )
    return OPENING_BALANCES[account] - sum(sent, Decimal(0))


def _record(turn: Turn, kind: str, *slots: str) -> int:
    """Adds the slots' values to a list in the memory, and returns the entry's number."""
    entry = {slot: str(turn.values[slot]) for slot in slots}
    turn.memory[kind] = [*turn.memory.get(kind, []), entry]
    return len(turn.memory[kind])


def send_money(turn: Turn) -> dict[str, str] | None:
    if not _payable(turn):
        return None
    available = _available(turn, turn.state["account"])
    if turn.values["amount"] > available:
        turn.reject("amount", f"That account has only ${available:,.2f}.")
        return None
    number = _record(turn, "transfers", "recipient", "amount", "account")
    return {"transfer_reference": f"TR-{1000 + number}"}


def get_balance(turn: Turn) -> dict[str, str] | None:
    if not _definite(turn, "account"):
        return None
    return {"available": f"${_available(turn, turn.state['account']):,.2f}"}


def add_contact(turn: Turn) -> None:
    if _definite(turn, "contact_name", "contact_phone"):
        _record(turn, "contacts", "contact_name", "contact_phone")


def block_card(turn: Turn) -> dict[str, str] | None:
    if not _definite(turn, "card_type", "block_reason"):
        return None
    _record(turn, "blocked_cards", "card_type", "block_reason")
    return {"last_four": CARD_ENDINGS[turn.state["card_type"]]}


def create_standing_order(turn: Turn) -> dict[str, str] | None:
    if not (_payable(turn) and _definite(turn, "frequency", "start_date")):
        return None
    number = _record(
        turn, "standing_orders", "recipient", "amount", "frequency", "start_date", "account"
    )
    return {"order_reference": f"SO-{2000 + number}"}
