"""Conversations in SQLite or PostgreSQL, shared by any number of workers."""

from anytod.server.store.conversation import StoredConversation
from anytod.server.store.entries import Entry
from anytod.server.store.store import Store

__all__ = ["Entry", "Store", "StoredConversation"]
