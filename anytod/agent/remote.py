"""A tracker that asks a language model at any server that speaks the OpenAI chat API."""

import asyncio
import json
import logging
import math
import os
from collections.abc import Sequence
from urllib.parse import urlsplit

import openai

from anytod import event_loop
from anytod.agent import remote_prompt
from anytod.agent.tracker import Context, Tracked, Tracker
from anytod.errors import InputError

_SECONDS, _RETRIES = 20.0, 2
_MOST_AT_ONCE, _LONGEST_ANSWER = 8, 1024

_log = logging.getLogger(__name__)


class RemoteTracker(Tracker):
    """Sends one request for each turn. A turn that gets no usable answer changes nothing."""

    def __init__(self, model: str, address: str, key: str, seconds: float) -> None:
        """`seconds` is the time limit of one turn, with its retries."""
        self._model, self._seconds = model, seconds
        self._client = openai.AsyncOpenAI(
            base_url=address,
            api_key=key or "none",  # Local servers need no key, but the client does.
            max_retries=_RETRIES,
            timeout=seconds,
            # A redirect would take users' words to an address that nobody chose.
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )

    @classmethod
    def from_environment(cls, model: str) -> "RemoteTracker":
        if not model:
            raise InputError("name the server's model after the colon: --model openai:NAME")
        address = os.environ.get("OPENAI_BASE_URL", "").strip()
        example = "such as http://localhost:8080/v1"
        if not address:
            cause = "users' messages go nowhere by default"
            raise InputError(f"{cause}; set OPENAI_BASE_URL to the server's address, {example}")
        try:
            parts = urlsplit(address)
            is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_usable = False
        if not is_usable:
            raise InputError(f"OPENAI_BASE_URL must be an address {example}")
        return cls(model, address, os.environ.get("OPENAI_API_KEY", "").strip(), _time_limit())

    @property
    def signature(self) -> str:
        return f"openai:{self._model}"

    def track(self, contexts: Sequence[Context]) -> list[Tracked]:
        async def track_all() -> list[Tracked]:
            places = asyncio.Semaphore(_MOST_AT_ONCE)
            return await asyncio.gather(*(self._track(context, places) for context in contexts))

        return event_loop.wait_for(track_all())

    async def _track(self, context: Context, places: asyncio.Semaphore) -> Tracked:
        try:
            async with places, asyncio.timeout(self._seconds):
                for _ in range(2):
                    if tracked := remote_prompt.tracked(context, await self._answer(context)):
                        return tracked
            cause = "its answer did not follow the JSON schema"
        except (TimeoutError, openai.APITimeoutError):
            cause = f"no answer in {self._seconds:g} s; ANYTOD_OPENAI_SECONDS sets that limit"
        except openai.APIStatusError as error:
            # The body of an error may quote the user's words, so it stays out of the log.
            cause = f"the server answered with status {error.status_code}"
        except openai.APIConnectionError:
            cause = "cannot connect to OPENAI_BASE_URL"
        except (openai.OpenAIError, json.JSONDecodeError, AttributeError, LookupError, TypeError):
            cause = "the server's answer was no chat completion"
        _log.error("%s: %s", self.signature, cause)
        return Tracked(dict(context.previous_state), read=False)

    async def _answer(self, context: Context) -> str:
        completion = await self._client.chat.completions.create(
            model=self._model,
            messages=[
                {"role": "system", "content": remote_prompt.instructions(context.schema)},
                {"role": "user", "content": remote_prompt.conversation(context)},
            ],
            response_format={
                "type": "json_schema",
                "json_schema": {
                    "name": "turn",
                    "strict": True,
                    "schema": remote_prompt.answer_schema(context.schema),
                },
            },
            temperature=0,
            max_tokens=_LONGEST_ANSWER,
        )
        return completion.choices[0].message.content or ""


def _time_limit() -> float:
    given = os.environ.get("ANYTOD_OPENAI_SECONDS", "")
    try:
        seconds = float(given or _SECONDS)
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise InputError(f"ANYTOD_OPENAI_SECONDS is {given!r}, which is no number above zero")
    return seconds
