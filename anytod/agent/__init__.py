"""The loop that answers a user's turn, and what plugs into it. It knows nothing of any model."""

from anytod.agent.listener import Listener
from anytod.agent.loop import Agent, Waiting
from anytod.agent.selector import Choice, FirstRecommended, Selected, Selector
from anytod.agent.system import Recommendation, System
from anytod.agent.tracker import Context, Tracked, Tracker

__all__ = [
    "Agent",
    "Choice",
    "Context",
    "FirstRecommended",
    "Listener",
    "Recommendation",
    "Selected",
    "Selector",
    "System",
    "Tracked",
    "Tracker",
    "Waiting",
]
