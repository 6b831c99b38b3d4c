"""Amounts of money."""

import re
from decimal import Decimal

from anytod.dialogue.types.numbers import quantity
from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.words import in_digits

_DOLLARS = frozenset({"USD", "CAD", "AUD", "NZD", "SGD", "HKD"})
_MEANINGS = {
    r"\$|dollars?|bucks?": _DOLLARS,
    r"us ?\$|us dollars?": frozenset({"USD"}),
    r"£|pounds?(?: sterling)?|quid": frozenset({"GBP"}),
    r"€|euros?": frozenset({"EUR"}),
    r"¥|yen|yuan": frozenset({"JPY", "CNY"}),
    r"₹|rupees?|rs\.?": frozenset({"INR"}),
    r"francs?": frozenset({"CHF"}),
}
"""The currencies that a sign or a word can stand for."""
_SIGNS = {**dict.fromkeys(_DOLLARS, "$"), "GBP": "£", "EUR": "€", "JPY": "¥", "INR": "₹"}
_CODES = frozenset().union(*_MEANINGS.values())
_NOTES = {"a fiver": "£5", "a tenner": "£10"}

_HUNDREDTHS = r"cents?|c|pence|p"


def parse_money(text: str, currency: str = "") -> Decimal:
    """If the slot has a `currency`, an amount in any other is refused."""
    words = in_digits(text)
    words = _NOTES.get(words, words)
    meanings = {**_MEANINGS, **{code.lower(): {code} for code in {*_CODES, currency} if code}}
    sign = rf"(?<![a-z])(?:{'|'.join(meanings)})(?![a-z])"
    signs = re.findall(sign, words)
    amount = _amount(words, sign)
    if amount is None:
        is_meant = signs or re.fullmatch(r"[\d ,./-]+(?:(?:or|to) \d+)?", words)
        raise Unclear() if is_meant else Refusal()
    meant = [
        codes for said in signs for name, codes in meanings.items() if re.fullmatch(name, said)
    ]
    if currency and any(currency not in codes for codes in meant):
        raise Unclear(f"The amount must be in {currency}.")
    # In much of the world, 1.500 is fifteen hundred.
    if amount < 0 or amount != round(amount, 2) or re.search(r"\.\d{3}(?! ?[kmbt])", words):
        raise Unclear
    return amount


def shown_money(amount: Decimal, currency: str = "") -> str:
    if currency in _SIGNS or not currency:
        return f"{_SIGNS.get(currency, '')}{amount:,.2f}"
    return f"{amount:,.2f} {currency}"


def _amount(words: str, sign: str) -> Decimal | None:
    if small := re.fullmatch(rf"(\d+) ?(?:{_HUNDREDTHS})", words):
        return Decimal(small[1]) / 100
    in_two_parts = rf"(?:{sign} ?)?(.+?) ?(?:{sign}),? (?:and )?(\d\d?) ?({_HUNDREDTHS})?"
    if parts := re.fullmatch(in_two_parts, words):
        whole, is_plain = quantity(parts[1]), len(parts[2]) == 2 or parts[3]
        return whole + Decimal(parts[2]) / 100 if whole is not None and is_plain else None
    bare = re.fullmatch(rf"(?:{sign} ?)?(.+?)( ?{sign})?", words)
    if not bare or (bare[1] in ("a", "an", "none") and not bare[2]):
        return None
    return quantity(re.sub(r"(?<=\d) ?m$", " million", bare[1]) if bare[1] != words else words)
