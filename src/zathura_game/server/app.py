"""The application, assembled."""

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from zathura_game.server import limits
from zathura_game.server.http.dependencies import limited
from zathura_game.server.http.guard import Guard
from zathura_game.server.http.languages import Speaking
from zathura_game.server.http.problems import explain_problems
from zathura_game.server.http.routes import (
    gate,
    home,
    joining,
    pages,
    services,
    shelf,
    starting,
    table,
)
from zathura_game.server.process.job_queue import JobQueue
from zathura_game.server.site import Site
from zathura_game.server.sockets import screen
from zathura_game.server.tables.registry import TableRegistry


def create_app(tables: TableRegistry, site: Site) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.tables = tables
    app.state.site = site
    app.state.phones = None
    app.state.long_jobs = JobQueue(tables.workers.long)
    app.router.add_websocket_route(screen.PATH, screen.watch_table)
    app.include_router(pages.router)
    for routes in (gate, starting, joining, table, home):
        app.include_router(routes.router, prefix="/api", dependencies=[limited(limits.REQUESTS)])
    for routes in (shelf, services):
        app.include_router(routes.router, prefix="/api", dependencies=[limited(limits.DRAFTS)])
    explain_problems(app)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.MAX_BODY_BYTES)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, site=site)
    app.add_middleware(Speaking)
    return app
