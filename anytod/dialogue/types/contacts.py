"""Email addresses and phone numbers."""

import re

from anytod.dialogue.types.refusal import Refusal, Unclear
from anytod.dialogue.types.words import trimmed

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGITS = {name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)} | {"oh": "0", "o": "0"}
_A_DATE = r"\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-](19|20)\d\d"
_FEWEST_DIGITS, _MOST_DIGITS = 7, 15


def parse_email(text: str) -> str:
    """Also reads the spoken form, "ann at example dot com". No server is asked."""
    from email_validator import EmailNotValidError, validate_email

    address = text.strip().rstrip(".!,").removeprefix("<").removesuffix(">")
    if "@" not in address and re.search(r"(?i) dot ", address):
        address = re.sub(r"(?i) at ", "@", re.sub(r"(?i) dot ", ".", address))
    try:
        return validate_email(address, check_deliverability=False).normalized
    except EmailNotValidError as error:
        is_meant = "@" in address and " " not in address
        raise (Unclear() if is_meant else Refusal()) from error


def parse_phone(text: str) -> str:
    """Returns the digits, after a + if the number has a country code."""
    words = spoken_digits(trimmed(text)).replace("plus", "+")
    if not re.fullmatch(r"\(?\+? ?[0-9 ().-]+", words) or re.fullmatch(_A_DATE, words):
        raise Refusal
    if "+" in words:
        return _international(words)
    if not _FEWEST_DIGITS <= len(digits := re.sub(r"\D", "", words)) <= _MOST_DIGITS:
        raise Unclear
    return digits


def spoken_digits(text: str) -> str:
    """Writes digits that were spelt one by one: "double five oh" gives "55 0"."""
    text = re.sub(r"(?i)[a-z]+", lambda word: _DIGITS.get(word[0].lower(), word[0]), text)
    text = re.sub(r"(?i)double (\d)", r"\1\1", text)
    return re.sub(r"(?i)(?:triple|treble) (\d)", r"\1\1\1", text)


def _international(words: str) -> str:
    import phonenumbers

    try:
        number = phonenumbers.parse(words)
    except phonenumbers.NumberParseException as error:
        raise Unclear from error
    if (
        phonenumbers.is_possible_number_with_reason(number)
        != phonenumbers.ValidationResult.IS_POSSIBLE
    ):
        raise Unclear
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
