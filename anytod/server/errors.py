"""The reasons for which a server does not answer a message."""

from anytod.bots.runner import TurnAbandonedError
from anytod.errors import InputError


class RefusedError(TurnAbandonedError):
    """A client gets this status and `detail`, and the metrics count this outcome."""

    status, outcome, detail = 500, "error", "the server went wrong; its log has the cause"


class BusyError(RefusedError):
    status, outcome, detail = 429, "busy", "too many messages are waiting already"


class StoppingError(RefusedError):
    status, outcome, detail = 503, "stopping", "the server is stopping"


class ModelError(RefusedError):
    status, outcome, detail = 503, "model_error", "the model could not read the message"


class StoreError(RefusedError, InputError):
    """Its message names the store, and is for the log."""

    status, outcome, detail = 503, "store_error", "the conversation store is not available"


class KeyReusedError(RefusedError):
    status, outcome, detail = 422, "key_reused", "this Idempotency-Key came with another message"


class OvertakenError(RefusedError):
    """Another worker has written to the conversation since it was read."""

    status, outcome, detail = 409, "overtaken", "the conversation has changed meanwhile"
