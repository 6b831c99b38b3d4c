"""Dialogues as model text, and back."""

from collections.abc import Mapping

from anytod.errors import find
from anytod.formats.ask import AskFormat
from anytod.formats.asking import answered
from anytod.formats.paper import PaperFormat
from anytod.formats.protocol import (
    Answer,
    Asking,
    Context,
    Format,
    Question,
    Tracked,
    UnreadableError,
)
from anytod.formats.stream import StreamFormat

__all__ = [
    "FORMATS",
    "Answer",
    "Asking",
    "Context",
    "Format",
    "Question",
    "Tracked",
    "UnreadableError",
    "answered",
    "format_named",
]

FORMATS: Mapping[str, type[Format]] = {
    "paper": PaperFormat,
    "stream": StreamFormat,
    "ask": AskFormat,
}


def format_named(name: str) -> type[Format]:
    return find("format", name, FORMATS)
