"""The routes: Rasa's REST channel and tracker, and the inspector."""

import asyncio
import logging
import secrets
from importlib import resources
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from anytod import __version__
from anytod.bots.bot import MAX_MESSAGE_CHARACTERS
from anytod.bots.masking import masked_turns
from anytod.dialogue import Reply
from anytod.server.rasa_tracker import RasaTracker
from anytod.server.store import StoreError
from anytod.server.turn_queue import BusyError, TurnQueue

MAX_BODY_BYTES = 64 << 10

_log = logging.getLogger(__name__)


class UserMessage(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: Annotated[str, Field(min_length=1, max_length=256)] = "default"
    message: Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS)]
    metadata: dict[str, Any] | None = None


class BotMessage(BaseModel):
    recipient_id: str
    text: str
    buttons: list[dict[str, str]] | None = None


def create_app(
    queue: TurnQueue, token: str | None = None, hosts: list[str] | None = None
) -> FastAPI:
    """Builds the web app. If `hosts` is given, it answers only under those host names."""
    # FastAPI's documentation pages load their scripts from a CDN.
    app = FastAPI(title=queue.bot.name, version=__version__, docs_url=None, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts)
    page = (resources.files("anytod.server") / "inspector.html").read_text("utf-8")

    def authorized(given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> None:
        if not secrets.compare_digest(given.credentials.encode(), (token or "").encode()):
            raise HTTPException(401, "wrong token", {"WWW-Authenticate": "Bearer"})

    @app.get("/", include_in_schema=False)
    def inspector() -> HTMLResponse:
        return HTMLResponse(page, headers={"X-Frame-Options": "DENY"})

    @app.get("/webhooks/rest/")
    def health() -> dict[str, str]:
        """Reports that the server is running. It needs no token."""
        return {"status": "ok"}

    @app.exception_handler(RequestValidationError)
    def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        """Says what is wrong with a request. FastAPI's own handler would also echo the input."""
        causes = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
        hint = 'send {"sender": "...", "message": "..."} as application/json'
        return JSONResponse({"detail": "; ".join([*causes, hint])}, 422)

    @app.exception_handler(StoreError)
    def unstored(_: Request, error: StoreError) -> JSONResponse:
        _log.error("%s", error)
        return JSONResponse({"detail": "the conversation store is not available"}, 503)

    guards = [Depends(authorized)] if token else []
    app.include_router(_conversation_routes(queue), dependencies=guards)
    return app


def _conversation_routes(queue: TurnQueue) -> APIRouter:
    routes, schema = APIRouter(), queue.bot.definition.schema

    @routes.post("/webhooks/rest/webhook", response_model_exclude_none=True)
    async def webhook(body: UserMessage) -> list[BotMessage]:
        """Sends a user's message to the bot, and returns the bot's reply.

        The message `/restart` starts the sender's conversation afresh, and returns an empty list.
        The status is 429 if too many messages are waiting.
        """
        try:
            answer = queue.submit(body.sender, body.message, body.metadata or {})
            reply = await asyncio.wrap_future(answer)
        except BusyError as error:
            cause = "too many messages are waiting already"
            raise HTTPException(429, cause, {"Retry-After": "5"}) from error
        if not reply:
            return []
        return [
            BotMessage(recipient_id=body.sender, text=reply.text, buttons=reply.buttons or None)
        ]

    @routes.get("/conversations/{sender:path}/tracker")
    def tracker(sender: str) -> RasaTracker:
        """Returns the sender's current slots and all past events, shaped like Rasa's tracker."""
        entries = queue.store.entries(sender)
        masked = iter(masked_turns([turn for _, turn in entries if turn], schema))
        return RasaTracker.of(sender, [(at, turn and next(masked)) for at, turn in entries])

    # A traceback is for the designer's terminal, not for whoever can reach the server.
    hidden = {"__all__": {"error", "failed", "results", "model_calls", "memory", "progress"}}

    @routes.get("/conversations/{sender:path}/turns", response_model_exclude=hidden)
    def turns(sender: str) -> list[Reply]:
        """Returns the turns since the sender's last `/restart`, with the reasons for each reply."""
        return masked_turns(queue.store.turns(sender), schema)

    return routes
