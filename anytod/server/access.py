"""Who may chat, and who may read or erase conversations."""

import secrets
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request
from fastapi.security import APIKeyQuery, HTTPAuthorizationCredentials, HTTPBearer
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from anytod.errors import InputError

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def _tokens_given(
    header: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    query: Annotated[str | None, Depends(APIKeyQuery(name="token", auto_error=False))],
) -> list[str]:
    return list(filter(None, (header.credentials if header else None, query)))


_Given = Annotated[list[str], Depends(_tokens_given)]


@dataclass(frozen=True)
class Access:
    """The tokens of a server, with the guards that its routes depend on.

    Attributes:
        token: Opens every route.
        chat_token: Opens the webhook only.
        origins: The sites whose pages may use the webhook.
        local_names: The server's host names, if it listens on loopback.
    """

    token: str | None = None
    chat_token: str | None = None
    origins: tuple[str, ...] = ()
    local_names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for token, names in (
            (self.token, "--token and $ANYTOD_TOKEN"),
            (self.chat_token, "--chat-token and $ANYTOD_CHAT_TOKEN"),
        ):
            if token == "":
                raise InputError(f"the token is empty; give one, or leave out {names}")
        if self.token and self.token == self.chat_token:
            raise InputError("the chat token is public, so it must differ from --token")

    @property
    def is_open_to_this_machine(self) -> bool:
        return bool(self.local_names and not self.token and not self.chat_token)

    async def may_chat(self, given: _Given) -> None:
        if self.token or self.chat_token:
            _require(given, self.token, self.chat_token)

    async def may_read(self, given: _Given, request: Request) -> None:
        if self.token:
            if given == [self.chat_token]:
                raise _refusal("that token can only chat; give the one set with --token")
            return _require(given, self.token)
        is_passed_on = any(name in request.headers for name in _PROXY_HEADERS)
        if not self.is_open_to_this_machine or is_passed_on:
            raise _refusal("to read conversations, start the server with --token")


def _require(given: list[str], *tokens: str | None) -> None:
    if not given:
        raise _refusal("this route needs a token")
    accepted = [token.encode(errors="surrogateescape") for token in tokens if token]
    if not any(secrets.compare_digest(one.encode(), right) for one in given for right in accepted):
        raise _refusal("wrong token")


def _refusal(cause: str) -> HTTPException:
    return HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


def origin_of(text: str) -> str:
    """The origin as a browser sends it, given one as people type it."""
    if text == "*":
        return text
    try:
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        if url.scheme and host and "*" not in host and url.path in ("", "/"):
            host = f"[{host}]" if ":" in host else host
            suffix = f":{port}" if port not in (None, _DEFAULT_PORTS.get(url.scheme)) else ""
            return f"{url.scheme}://{host}{suffix}"
    except ValueError:
        pass
    example = "such as https://example.com or http://localhost:8000"
    raise InputError(f"--cors {text}: give * or a site's address with no path, {example}")


class WebhookCors:
    """Opens the webhook to other sites' pages. The routes that read stay closed to them."""

    def __init__(self, app: ASGIApp, origins: tuple[str, ...]) -> None:
        self._closed = app
        self._open = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["Retry-After"],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_webhook = scope.get("path", "").startswith("/webhooks/")
        await (self._open if is_webhook else self._closed)(scope, receive, send)
