"""Looking at a record or an edition without making a table. Only our own page uses these."""

from collections.abc import Callable

from fastapi import APIRouter, Depends, Request, Response

from zathura_game.server import jobs, limits
from zathura_game.server.context import Tables, limited
from zathura_game.server.routes.gate import require_seat_or_passphrase
from zathura_game.server.workers import WorkerPool

router = APIRouter(dependencies=[limited(limits.FILES)])

_PLAYS_TRIAL_GAMES = [Depends(require_seat_or_passphrase)]


@router.post("/replays")
async def replay(request: Request, tables: Tables) -> Response:
    return await _answer(request, tables.workers.uploads, jobs.replay)


@router.post("/recaps")
async def recap(request: Request, tables: Tables) -> Response:
    return await _answer(request, tables.workers.uploads, jobs.recap)


@router.post("/chances", dependencies=_PLAYS_TRIAL_GAMES)
async def chances(request: Request, tables: Tables) -> Response:
    return await _answer(request, tables.workers.playouts, jobs.chances)


@router.post("/editions", dependencies=_PLAYS_TRIAL_GAMES)
async def check_edition(request: Request, tables: Tables) -> Response:
    return await _answer(request, tables.workers.playouts, jobs.check_edition)


async def _answer(request: Request, pool: WorkerPool, job: Callable[[bytes], bytes]) -> Response:
    return Response(await pool.run(job, await request.body()), media_type="application/json")
