"""Schemas, conversations and programs, in plain Python."""

from anytod.dialogue.conversation import BackEnd, Exchange
from anytod.dialogue.label_checks import annotation_errors
from anytod.dialogue.labelled import AnswerKey, Dialogue, Frame, Label, Verdict
from anytod.dialogue.program import Program, Turn, recommend
from anytod.dialogue.reply import ModelCall, Reply
from anytod.dialogue.schema import (
    DONTCARE,
    ITEM_SEPARATOR,
    Action,
    Goal,
    Schema,
    Sentence,
    Slot,
    SlotType,
    inform,
)
from anytod.dialogue.templates import template_reply

__all__ = [
    "DONTCARE",
    "ITEM_SEPARATOR",
    "Action",
    "AnswerKey",
    "BackEnd",
    "Dialogue",
    "Exchange",
    "Frame",
    "Goal",
    "Label",
    "ModelCall",
    "Program",
    "Reply",
    "Schema",
    "Sentence",
    "Slot",
    "SlotType",
    "Turn",
    "Verdict",
    "annotation_errors",
    "inform",
    "recommend",
    "template_reply",
]
