"""What a conversation carries from turn to turn. For a bot with secrets, it is encrypted."""

import base64
import dataclasses
import hashlib
import json
import os
from dataclasses import dataclass, field, replace
from functools import cached_property

import pydantic
from cryptography.fernet import Fernet, InvalidToken

from anytod.bots.past import Summary
from anytod.bots.secret_values import MASK
from anytod.dialogue import Reply

_KEY_SALT = b"anytod conversation store"


@dataclass(frozen=True)
class Carried:
    summary: Summary = field(default_factory=Summary)
    last_turn: str | None = None
    """The JSON of the last turn with its secrets, where the row has them masked."""


_CARRIED = pydantic.TypeAdapter(Carried)


class Sealer:
    """Encrypts with the key that workers share, or else with one that dies with the process."""

    def __init__(self, key: str | None) -> None:
        self._key = key.encode(errors="surrogateescape") if key else os.urandom(32)

    def written(self, carried: Carried, *, has_secrets: bool) -> str:
        text = json.dumps(dataclasses.asdict(carried))
        return self._cipher.encrypt(text.encode()).decode() if has_secrets else text

    def read(self, text: str) -> Carried | None:
        """None if the text is damaged, or was encrypted with another key."""
        try:
            clear = text if text[:1] == "{" else self._cipher.decrypt(text)
            return _CARRIED.validate_python(json.loads(clear))
        except (InvalidToken, ValueError, TypeError):
            return None

    @cached_property
    def _cipher(self) -> Fernet:
        # A slow hash, since the key may be a phrase that someone could guess.
        key = hashlib.scrypt(self._key, salt=_KEY_SALT, n=1 << 14, r=8, p=1, dklen=32)
        return Fernet(base64.urlsafe_b64encode(key))


def without_masks(turn: Reply) -> Reply:
    """Unsets the slots that only the lost key could give back, so that the bot asks again."""

    def readable(state: dict[str, str]) -> dict[str, str]:
        return {slot: value for slot, value in state.items() if MASK not in value}

    state, progress = readable(turn.state), turn.progress
    progress = replace(
        progress,
        goals=tuple(replace(goal, held=readable(goal.held)) for goal in progress.goals),
        confirming=progress.confirming if state == turn.state else None,
        failed_with={action: readable(had) for action, had in progress.failed_with.items()},
    )
    return replace(turn, state=state, progress=progress)
