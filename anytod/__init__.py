"""AnyTOD: task-oriented dialogue from a schema and a policy program."""

from anytod.bots.bot import Bot, Conversation, load
from anytod.dialogue import DONTCARE, Reply, Turn
from anytod.dialogue.goals import follow_goals
from anytod.errors import InputError

__all__ = ["DONTCARE", "Bot", "Conversation", "InputError", "Reply", "Turn", "follow_goals", "load"]

__version__ = "0.1.0"
