"""The routes that list, read and erase conversations. Stored turns have their secrets masked."""

import itertools
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel

from anytod.dialogue import Reply
from anytod.server.rasa_tracker import RasaTracker
from anytod.server.service import Service
from anytod.server.webhook import Sender

# A traceback, and what a back end returns, are for the designer's terminal.
HIDDEN_FIELDS = {"error", "failed", "results", "model_calls", "memory", "progress", "is_written"}


class Listed(BaseModel):
    sender_id: str
    latest_event_time: float


def conversation_routes(service: Service) -> APIRouter:
    routes, store = APIRouter(), service.store

    @routes.get("/conversations")
    def conversations(
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    ) -> list[Listed]:
        """Lists the senders, from the one who wrote last."""
        senders = store.senders(limit, offset)
        return [Listed(sender_id=sender, latest_event_time=time) for sender, time in senders]

    @routes.get("/conversations/{sender:path}/tracker")
    def tracker(sender: Sender) -> RasaTracker:
        """Returns the sender's current slots and all past events, shaped like Rasa's tracker."""
        return RasaTracker.of(sender, store.entries(sender))

    @routes.get(
        "/conversations/{sender:path}/turns", response_model_exclude={"__all__": HIDDEN_FIELDS}
    )
    def turns(sender: Sender) -> list[Reply]:
        """Returns the turns since the sender's last `/restart`, with the reasons for each reply."""
        newest_first = reversed(store.entries(sender))
        since = itertools.takewhile(lambda entry: not entry.is_restart, newest_first)
        return [entry.turn for entry in since if entry.turn][::-1]

    @routes.delete("/conversations/{sender:path}", status_code=204)
    def erase(sender: Sender) -> None:
        """Erases all that is stored about the sender."""
        if not store.erase(sender) and sender.endswith(("/", "/tracker", "/turns")):
            raise HTTPException(404, "nothing was erased; end the path with the sender")

    return routes
