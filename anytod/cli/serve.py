"""`anytod serve`."""

import ipaddress
import logging
import os
import socket
import threading
from argparse import Namespace
from functools import partial
from types import FrameType

import uvicorn

from anytod.bots.bot import tracker_for
from anytod.errors import InputError
from anytod.server.access import Access, origin_of
from anytod.server.app import create_app
from anytod.server.service import Service, Settings

_SHORTEST_KEY = 16
_SECONDS_TO_STORE = 2

_log = logging.getLogger(__name__)


def serve(arguments: Namespace) -> None:
    settings = _settings(arguments)
    with _bound_socket(arguments.host, arguments.port) as listener:
        address, port = listener.getsockname()[:2]
        host = f"[{address}]" if ":" in address else address
        is_local = ipaddress.ip_address(address).is_loopback
        access = Access(
            arguments.token,
            arguments.chat_token,
            tuple(map(origin_of, arguments.cors)),
            ("localhost", host, arguments.host) if is_local else (),
        )
        service = Service(arguments.bot, partial(tracker_for, model=arguments.model), settings)
        if not access.token and not access.is_open_to_this_machine:
            _log.info("With no --token, nobody can read conversations or use the inspector")
        if not settings.secret_key and any(slot.secret for slot in service.bot.schema.slots):
            _log.info("With no $ANYTOD_SECRET_KEY, users retype secrets after a restart")
        listener.listen()
        _log.info("Serving at http://%s:%d/", host, port)
        _Server(service, access).run([listener])


def _settings(arguments: Namespace) -> Settings:
    key = os.environ.get("ANYTOD_SECRET_KEY")
    if key is not None and len(key) < _SHORTEST_KEY:
        raise InputError(f"ANYTOD_SECRET_KEY needs {_SHORTEST_KEY} characters or more")
    if arguments.store == "":
        raise InputError(
            "the store's name is empty; give one, or leave out --store and $ANYTOD_STORE"
        )
    if not arguments.call_seconds:
        raise InputError("--call-seconds must be above 0")
    return Settings(
        arguments.store,
        key,
        arguments.call_seconds,
        idle_seconds=60 * arguments.idle_minutes,
        retention_seconds=24 * 3600 * arguments.retention_days,
    )


class _Server(uvicorn.Server):
    """On SIGTERM or Ctrl-C, it lets the calls that have begun end, and waits for nothing else."""

    def __init__(self, service: Service, access: Access) -> None:
        self._service, self._grace = service, service.settings.call_seconds + _SECONDS_TO_STORE
        super().__init__(uvicorn.Config(create_app(service, access), log_level="warning"))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._service.stop()
        # A client, a model or a thread of the program's own may never finish.
        deadline = threading.Timer(self._grace, os._exit, [128 + sig])
        deadline.daemon = True
        deadline.start()
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        if not self.force_exit:  # A turn goes on after its client has hung up.
            self._service.queue.wait_until_empty(self._grace)


def _bound_socket(host: str, port: int) -> socket.socket:
    """Binds a socket. It is called before the model loads, to report a port in use at once."""
    # Only with the protocol named does asyncio send small answers without delay.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise InputError(f"cannot listen on {host}, port {port}: {error}") from error
    return listener
