"""Dialogues as model text, and back."""

from collections.abc import Mapping

from anytod.errors import find
from anytod.formats.paper import PaperFormat
from anytod.formats.protocol import Answer, Context, Format, Question, UnreadableError
from anytod.formats.stream import StreamFormat

__all__ = ["FORMATS", "Answer", "Context", "Format", "Question", "UnreadableError", "format_named"]

FORMATS: Mapping[str, type[Format]] = {"paper": PaperFormat, "stream": StreamFormat}


def format_named(name: str) -> type[Format]:
    return find("format", name, FORMATS)
