"""Puts the routes together, with the limits, the errors and the health check."""

import logging

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from anytod import __version__
from anytod.server.access import Access, WebhookCors
from anytod.server.conversation_routes import conversation_routes
from anytod.server.errors import RefusedError, StoreError
from anytod.server.inspector import inspector_routes, page_routes
from anytod.server.service import Service
from anytod.server.webhook import webhook_routes

MAX_BODY_BYTES = 64 << 10

_log = logging.getLogger(__name__)


def create_app(service: Service, access: Access) -> FastAPI:
    # FastAPI's documentation pages load their scripts from a CDN.
    app = FastAPI(title=service.bot.spec.name, version=__version__, docs_url=None, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    if access.is_open_to_this_machine:  # Or a web page could get in by DNS rebinding.
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=access.local_names)
    if access.origins:
        app.add_middleware(WebhookCors, origins=access.origins)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(RefusedError)(_refused)

    @app.get("/webhooks/rest/")
    async def alive() -> dict[str, str]:
        """Reports that the process is running."""
        return {"status": "ok"}

    @app.get("/health")
    def health(response: Response) -> dict[str, str]:
        """Reports on the model, the program, the queue and the store. Any fault gives 503."""
        parts = service.health()
        is_well = set(parts.values()) == {"ok"}
        response.status_code = 200 if is_well else 503
        return {"status": "ok" if is_well else "failing", **parts}

    @app.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        """Returns this worker's metrics in Prometheus's text format."""
        return Response(service.monitor.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    app.include_router(page_routes())
    app.include_router(webhook_routes(service), dependencies=[Depends(access.may_chat)])
    private = [Depends(access.may_read), Depends(_not_cached)]
    app.include_router(conversation_routes(service), dependencies=private)
    app.include_router(inspector_routes(service), dependencies=private, include_in_schema=False)
    return app


async def _not_cached(response: Response) -> None:
    response.headers["Cache-Control"] = "no-store"


async def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    """Says what is wrong with a request. FastAPI's own handler would also echo the input."""
    causes = [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]
    if request.url.path.startswith("/webhooks/"):
        causes.append('send {"sender": "...", "message": "..."} as application/json')
    return JSONResponse({"detail": "; ".join(causes)}, 422)


async def _refused(request: Request, error: RefusedError) -> JSONResponse:
    if isinstance(error, StoreError):
        _log.error("%s", error)
    headers = {"Retry-After": "5"} if error.status in (429, 503) else None
    return JSONResponse({"detail": error.detail}, error.status, headers)
