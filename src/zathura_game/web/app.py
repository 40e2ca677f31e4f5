"""The application, assembled."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from zathura_game import records
from zathura_game.documents import MEGABYTE
from zathura_game.errors import StoreError, ZathuraError
from zathura_game.tables.hall import Hall
from zathura_game.web import routes, sockets
from zathura_game.web.guard import Guard

# Some Windows registries call these plain text, and then browsers refuse to use them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(hall: Hall, listening_on: str) -> FastAPI:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(openapi_url=None)
    app.state.hall = hall
    app.include_router(routes.router)
    app.include_router(sockets.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.add_exception_handler(ZathuraError, _explain)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=records.MAX_MEGABYTES * MEGABYTE)
    app.add_middleware(Guard, listening_on=listening_on)
    return app


async def _explain(request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 503 if isinstance(error, StoreError) else 400)
