"""Dialogues as model text, and back."""

from collections.abc import Mapping

from anytod.errors import InputError, find
from anytod.formats.ask import AskFormat
from anytod.formats.paper import PaperFormat
from anytod.formats.protocol import (
    Answer,
    Asking,
    Format,
    Question,
    UnreadableError,
)
from anytod.formats.stream import StreamFormat
from anytod.formats.text_model import TextModel, TextPredictor, TextTracker, answered

__all__ = [
    "FORMATS",
    "TEXT_FORMAT",
    "Answer",
    "Asking",
    "Format",
    "Question",
    "TextModel",
    "TextPredictor",
    "TextTracker",
    "UnreadableError",
    "answered",
    "format_named",
]

TEXT_FORMAT = "text"
"""Stands for a format in tasks that are no dialogues, and in the checkpoints of those."""

FORMATS: Mapping[str, type[Format]] = {
    "paper": PaperFormat,
    "stream": StreamFormat,
    "ask": AskFormat,
}


def format_named(name: str) -> type[Format]:
    if name == TEXT_FORMAT:
        raise InputError("this model was trained on no dialogue task, so it cannot hold a dialogue")
    return find("format", name, FORMATS)
