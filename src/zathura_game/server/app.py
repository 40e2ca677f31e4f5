"""The application, assembled."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from zathura_game.documents import Mistake
from zathura_game.errors import StoreError, ZathuraError
from zathura_game.match.refusals import Refusal, Why
from zathura_game.server import limits, sockets
from zathura_game.server.context import limited
from zathura_game.server.guard import Guard
from zathura_game.server.routes import files, home, pages, starting, table
from zathura_game.server.site import Site
from zathura_game.server.tables.hall import Hall

# Some Windows registries call these plain text, and then browsers refuse to use them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STATUS = {Why.NOT_YOURS: 403, Why.NOT_FOUND: 404, Why.STALE: 409, Why.TOO_FAST: 429}


def create_app(hall: Hall, site: Site) -> FastAPI:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.hall = hall
    app.state.site = site
    app.state.phones = None
    app.state.allowances = limits.Allowances()
    app.router.add_websocket_route(sockets.PATH, sockets.watch_table)
    app.include_router(pages.router)
    for routes in (starting, table, home, files):
        app.include_router(routes.router, prefix="/api", dependencies=[limited(limits.REQUESTS)])
    app.mount("/static", StaticFiles(directory=Path(__file__).parents[1] / "page"))
    app.add_exception_handler(ZathuraError, _explain)
    app.add_exception_handler(Mistake, _explain)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.MAX_BODY_BYTES)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Guard, site=site)
    return app


async def _explain(request: Request, error: Exception) -> JSONResponse:
    status = 503 if isinstance(error, StoreError) else 400
    if isinstance(error, Refusal):
        status = _STATUS.get(error.why, status)
    detail = error.describe("") if isinstance(error, Mistake) else str(error)
    return JSONResponse({"detail": detail}, status)
