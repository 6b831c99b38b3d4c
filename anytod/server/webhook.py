"""Rasa's REST channel."""

import asyncio
import hashlib
import uuid
from typing import Annotated, Any

from fastapi import APIRouter, Header, HTTPException
from pydantic import BaseModel, ConfigDict, Field, model_validator

from anytod.bots.bot import MAX_MESSAGE_CHARACTERS
from anytod.bots.message import well_formed
from anytod.server.answering import Request
from anytod.server.service import Service

_DEEPEST_NESTING = 32
_SHORTEST_UNGUESSABLE_KEY = 16

# PostgreSQL's text cannot hold NUL, and no route would match a line break.
Sender = Annotated[str, Field(max_length=256, pattern=r"^[^\x00\n]*$")]


class UserMessage(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: Sender | None = None
    message: Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS)]
    metadata: dict[str, Any] | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_whole_characters(cls, body: Any) -> Any:
        return _well_formed(body, _DEEPEST_NESTING)


class BotMessage(BaseModel):
    recipient_id: str
    text: str
    buttons: list[dict[str, str]] | None = None


def webhook_routes(service: Service) -> APIRouter:
    routes = APIRouter()

    @routes.post("/webhooks/rest/webhook", response_model_exclude_none=True)
    async def webhook(
        body: UserMessage,
        idempotency_key: Annotated[str | None, Header(min_length=1, max_length=256)] = None,
    ) -> list[BotMessage]:
        """Sends a user's message to the bot, and returns the bot's reply.

        A message with no sender starts a conversation, whose sender is in `recipient_id`.
        A retry with the same `Idempotency-Key` gets the first answer.
        `/restart` and `/session_start` start afresh, and return an empty list.
        """
        sender = body.sender or _new_sender(idempotency_key)
        key = idempotency_key and _hashed("request", idempotency_key)
        request = Request(sender, body.message, body.metadata or {}, key)
        if not (reply := (await asyncio.wrap_future(service.submit(request))).reply):
            return []
        return [BotMessage(recipient_id=sender, text=reply.text, buttons=reply.buttons or None)]

    return routes


def _new_sender(key: str | None) -> str:
    """A retry must reach the conversation that its first attempt began, and nobody else may."""
    if key and len(key) < _SHORTEST_UNGUESSABLE_KEY:
        need = f"{_SHORTEST_UNGUESSABLE_KEY} random characters or more, such as a UUID"
        raise HTTPException(422, f"with no sender, an Idempotency-Key needs {need}")
    return _hashed("sender", key) if key else uuid.uuid4().hex


def _hashed(purpose: str, key: str) -> str:
    return hashlib.sha256(f"{purpose} {key}".encode()).hexdigest()[:32]


def _well_formed(value: Any, levels: int) -> Any:
    if not levels:
        raise ValueError(f"the JSON is nested more than {_DEEPEST_NESTING} levels deep")
    if isinstance(value, dict):
        return {well_formed(key): _well_formed(item, levels - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_well_formed(item, levels - 1) for item in value]
    return well_formed(value) if isinstance(value, str) else value
