"""Lets plain code wait for a coroutine, whether or not its own thread runs an event loop."""

import asyncio
import threading
from collections.abc import Awaitable
from functools import cache
from typing import TypeVar

T = TypeVar("T")


def wait_for(work: Awaitable[T]) -> T:
    """All work runs on one loop, so a client that one coroutine opens can serve the next."""

    async def outcome() -> T | SystemExit:
        try:
            return await work
        except SystemExit as error:  # Left to itself, it would stop the loop.
            return error

    result = asyncio.run_coroutine_threadsafe(outcome(), _loop()).result()
    if isinstance(result, SystemExit):
        raise result
    return result


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="anytod-async", daemon=True).start()
    return loop
