"""The inspector's page, and the routes that only it uses."""

import asyncio
import itertools
from dataclasses import asdict
from datetime import datetime
from importlib import resources
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Response
from pydantic import BaseModel, Field

from anytod.agent.checks import can_take
from anytod.bots.bot import MAX_MESSAGE_CHARACTERS
from anytod.bots.cases import Expectation, why_not
from anytod.bots.folder import Definition
from anytod.bots.message import Message
from anytod.bots.saved_cases import save_case
from anytod.bots.secret_values import MASK
from anytod.dialogue import inform
from anytod.dialogue.built_in import OFF_TOPIC
from anytod.errors import InputError, unknown
from anytod.server.answering import Request, outcome_of
from anytod.server.conversation_routes import HIDDEN_FIELDS
from anytod.server.errors import OvertakenError
from anytod.server.service import Service
from anytod.server.store import Entry, Store
from anytod.server.webhook import Sender

_TURNS_SHOWN, _LONGEST_TEST = 200, 1000
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-cache",
}


class Labels(BaseModel):
    """What the designer says that a message means."""

    message: Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS)]
    heard: dict[str, Annotated[str, Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)]]
    user_actions: list[str]

    def expectation(self, bot: Definition) -> Expectation:
        slots, actions = bot.schema.slot, [action.name for action in bot.schema.user_actions]
        problems = [
            *(unknown("user action", a, actions) for a in self.user_actions if a not in actions),
            *(
                why_not(slots[name], value) if name in slots else unknown("slot", name, slots)
                for name, value in self.heard.items()
                if not can_take(slots.get(name), value) and not (name in slots and value == MASK)
            ),
        ]
        if problems:
            raise HTTPException(422, str(problems[0]))
        done = [*map(inform, self.heard), *self.user_actions]
        if OFF_TOPIC in bot.spec.user_actions or OFF_TOPIC not in done:
            return Expectation(user=self.message, heard=self.heard, user_actions=done)
        if done != [OFF_TOPIC]:
            raise HTTPException(422, "an off-topic message has no values and no other action")
        return Expectation(user=self.message, heard={}, user_actions=[], off_topic=True)


class Edit(BaseModel):
    sender: Sender
    turn: Annotated[int, Field(ge=1, lt=1 << 62)]
    labels: Labels | None = None
    name: str = ""


def page_routes() -> APIRouter:
    routes, folder = APIRouter(include_in_schema=False), resources.files("anytod.server") / "page"

    @routes.get("/")
    def page() -> Response:
        return Response((folder / "index.html").read_bytes(), 200, _PAGE_HEADERS, "text/html")

    @routes.get("/page/{name}")
    def part(name: Literal["style.css", "main.js", "api.js", "turns.js", "labels.js"]) -> Response:
        kind = "text/css" if name.endswith(".css") else "text/javascript"
        return Response((folder / name).read_bytes(), 200, _PAGE_HEADERS, kind)

    return routes


def inspector_routes(service: Service) -> APIRouter:
    routes, bot, store = APIRouter(prefix="/inspector"), service.bot, service.store

    @routes.get("/bot")
    def about_the_bot() -> dict[str, Any]:
        return {
            "name": bot.spec.name,
            "slots": {slot.name: slot.values for slot in bot.schema.slots},
            "user_actions": {action.name: action.description for action in bot.schema.user_actions},
            "longest_message": MAX_MESSAGE_CHARACTERS,
        }

    @routes.get("/turns")
    def turns(
        sender: Sender, count: Annotated[int, Query(ge=1, le=10**6)] = _TURNS_SHOWN
    ) -> list[dict[str, Any]]:
        return list(map(_shown, store.entries(sender, count)))

    @routes.post("/undo", status_code=204)
    async def undo(edit: Edit) -> None:
        """With labels, the message is then answered again as they say."""
        labels = edit.labels.expectation(bot) if edit.labels else None
        if labels and any(MASK in value for value in (labels.heard or {}).values()):
            raise HTTPException(422, f"the program needs a value in place of each {MASK}")
        await asyncio.wrap_future(service.queue.submit(edit.sender, lambda: _undo(store, edit)))
        if labels:
            request = Request(edit.sender, labels.user or "", labels=labels)
            await asyncio.wrap_future(service.submit(request))

    @routes.post("/test")
    def save_test(edit: Edit) -> str:
        """Saves the session up to a turn. With labels, they replace what that turn heard."""
        *earlier, last = _session_up_to(store, edit)
        labels = edit.labels.expectation(bot) if edit.labels else None
        past = [entry.turn for entry in (earlier if labels else [*earlier, last]) if entry.turn]
        upcoming = Message(past, "", edit.sender, now=datetime.fromtimestamp(last.time))
        try:
            return save_case(bot, edit.name.strip(), upcoming, labels)
        except (InputError, OSError) as error:
            raise HTTPException(422, str(error)) from error

    return routes


def _shown(entry: Entry) -> dict[str, Any]:
    shown = {"id": entry.id, "starts_afresh": entry.is_restart or entry.starts_session}
    if not (turn := entry.turn):
        return shown | {"is_damaged": not entry.is_restart}
    fields = {name: value for name, value in asdict(turn).items() if name not in HIDDEN_FIELDS}
    calls = {"outcome": outcome_of(turn), "called": list(turn.results), "failed": list(turn.failed)}
    return shown | {"turn": fields | calls | {"goals": turn.goals}}


def _undo(store: Store, edit: Edit) -> None:
    with store.conversation(edit.sender) as conversation:
        is_last = conversation.last and conversation.last.id == edit.turn
        if not (is_last and conversation.past) or conversation.is_held:
            raise OvertakenError
        conversation.undo()


def _session_up_to(store: Store, edit: Edit) -> list[Entry]:
    session: list[Entry] = []
    newest_first = reversed(store.entries(edit.sender, _LONGEST_TEST + 1, before=edit.turn + 1))
    for entry in itertools.takewhile(lambda entry: entry.turn, newest_first):
        session.insert(0, entry)
        if entry.starts_session:
            break
    if not session or session[-1].id != edit.turn:
        raise OvertakenError
    if len(session) > _LONGEST_TEST:
        raise HTTPException(422, f"a test has at most {_LONGEST_TEST:,} turns")
    return session
