"""The application, assembled."""

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from zathura_game.server import limits, sockets
from zathura_game.server.context import limited
from zathura_game.server.guard import Guard
from zathura_game.server.languages import Speaking
from zathura_game.server.problems import explain_problems
from zathura_game.server.routes import (
    files,
    gate,
    home,
    joining,
    pages,
    shelf,
    starting,
    table,
    tabletop,
    workshop,
)
from zathura_game.server.site import Site
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.server.trials import Trials


def create_app(tables: TableRegistry, site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.tables = tables
    app.state.site = site
    app.state.phones = None
    app.state.trials = Trials(tables.workers.trials)
    app.router.add_websocket_route(sockets.PATH, sockets.watch_table)
    app.include_router(pages.router)
    for routes in (gate, starting, joining, table, home, files, tabletop):
        app.include_router(routes.router, prefix="/api", dependencies=[limited(limits.REQUESTS)])
    for routes in (shelf, workshop):
        app.include_router(routes.router, prefix="/api", dependencies=[limited(limits.DRAFTS)])
    explain_problems(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.MAX_BODY_BYTES)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, site=site)
    app.add_middleware(Speaking)
    return app
