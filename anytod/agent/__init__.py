"""The one loop: pass 1, parse, program, pass 2."""

from anytod.agent.loop import Agent, Conversation, Model

__all__ = ["Agent", "Conversation", "Model"]
