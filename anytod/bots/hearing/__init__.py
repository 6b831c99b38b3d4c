"""The checks between a tracker and a bot's program, so that it acts only on what was said.

`listener.py` leads a message through them, and `rules.py` has their order.
"""

from anytod.bots.hearing.heard import Heard
from anytod.bots.hearing.label_listener import LabelListener
from anytod.bots.hearing.listener import BotListener

__all__ = ["BotListener", "Heard", "LabelListener"]
