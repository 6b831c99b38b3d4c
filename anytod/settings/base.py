"""Settings that check their own types and ranges."""

import dataclasses
import typing
from typing import Annotated

import pydantic

from anytod.errors import InputError

Fraction = Annotated[float, pydantic.Field(ge=0, lt=1)]


@dataclasses.dataclass(frozen=True)
class Settings:
    """A base for frozen dataclasses whose values come from users, as through gin."""

    def __post_init__(self) -> None:
        for name, hint in typing.get_type_hints(type(self), include_extras=True).items():
            value = getattr(self, name)
            try:
                pydantic.TypeAdapter(hint).validate_python(value, strict=True)
            except pydantic.ValidationError as error:
                setting, cause = f"{type(self).__name__}.{name}", error.errors()[0]["msg"]
                raise InputError(f"{setting} is {value!r}: {cause}") from error

    def changed(self) -> set[str]:
        """The names of the fields that differ from their defaults."""
        given, defaults = dataclasses.asdict(self), dataclasses.asdict(type(self)())
        return {name for name, value in given.items() if value != defaults[name]}
