"""`anytod serve`."""

import ipaddress
import logging
import socket
from argparse import Namespace

import uvicorn

from anytod.bots.bot import Bot, tracker_for
from anytod.bots.folder import Definition
from anytod.errors import InputError
from anytod.server.app import create_app
from anytod.server.store import Store
from anytod.server.turn_queue import TurnQueue

_log = logging.getLogger(__name__)


def serve(arguments: Namespace) -> None:
    if arguments.token == "":
        raise InputError("the token is empty; give one, or leave out --token and $ANYTOD_TOKEN")

    def load() -> tuple[Bot, Store]:
        bot = Definition.read(arguments.bot)
        store = Store(arguments.store or bot.folder / "conversations.sqlite")
        return Bot(bot, tracker_for(bot, arguments.model)), store

    with _bound_socket(arguments.host, arguments.port) as listener:
        address, port = listener.getsockname()[:2]
        host = f"[{address}]" if ":" in address else address
        local = ipaddress.ip_address(address).is_loopback
        if not local and not arguments.token:
            _log.warning("Without --token, anyone who can connect can read every conversation")
        # Other host names are refused, or a web page could get in by DNS rebinding.
        hosts = ["localhost", host, arguments.host] if local and not arguments.token else None
        app = create_app(TurnQueue(load), arguments.token, hosts)
        listener.listen()
        _log.info("Serving at http://%s:%d/", host, port)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _bound_socket(host: str, port: int) -> socket.socket:
    """Binds a socket. It is called before the model loads, to report a port in use at once."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise InputError(f"cannot listen on {host}, port {port}: {error}") from error
    return listener
