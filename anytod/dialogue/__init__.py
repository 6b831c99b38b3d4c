"""Schemas, conversations and programs, in plain Python."""

from anytod.dialogue.conversation import AnswerKey, Dialogue, Exchange, Outcome
from anytod.dialogue.program import Program, Turn, recommend
from anytod.dialogue.replies import template_reply
from anytod.dialogue.schema import DONTCARE, Action, Schema, Sentence, Slot, inform

__all__ = [
    "DONTCARE",
    "Action",
    "AnswerKey",
    "Dialogue",
    "Exchange",
    "Outcome",
    "Program",
    "Schema",
    "Sentence",
    "Slot",
    "Turn",
    "inform",
    "recommend",
    "template_reply",
]
