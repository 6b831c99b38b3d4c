"""Formats word a dialogue as questions for a text model, and read its answers."""

from collections.abc import Collection, Mapping

from anytod.errors import InputError, find
from anytod.formats.ask import AskFormat
from anytod.formats.paper import JoinedPaperFormat, PaperFormat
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
"""The format name recorded for tasks that are not dialogues, and for their checkpoints."""

FORMATS: Mapping[str, type[Format]] = {
    "paper": PaperFormat,
    "stream": StreamFormat,
    "ask": AskFormat,
}


def format_named(name: str, ablations: Collection[str] = ()) -> type[Format]:
    if name == TEXT_FORMAT:
        raise InputError("this model was trained on no dialogue task, so it cannot hold a dialogue")
    if name == PaperFormat.name and "joined" in ablations:
        return JoinedPaperFormat
    return find("format", name, FORMATS)
