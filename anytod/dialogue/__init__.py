"""Schemas, conversations and programs, in plain Python."""

from anytod.dialogue.conversation import BackEnd, Call, Exchange, Outcome
from anytod.dialogue.labelled import AnswerKey, Dialogue, Verdict, annotation_errors
from anytod.dialogue.program import Program, Turn, recommend
from anytod.dialogue.replies import template_reply
from anytod.dialogue.schema import (
    DONTCARE,
    ITEM_SEPARATOR,
    Action,
    Schema,
    Sentence,
    Slot,
    SlotType,
    inform,
)

__all__ = [
    "DONTCARE",
    "ITEM_SEPARATOR",
    "Action",
    "AnswerKey",
    "BackEnd",
    "Call",
    "Dialogue",
    "Exchange",
    "Outcome",
    "Program",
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
