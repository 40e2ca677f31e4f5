"""The Workshop's jobs. They have worker processes of their own, and so hold up no table."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from zathura_game.presenter.workshop.answers import Job
from zathura_game.server import jobs, limits
from zathura_game.server.context import Tables
from zathura_game.server.routes.gate import require_passphrase
from zathura_game.server.trials import Trials

router = APIRouter()


@router.post("/workshop/try")
async def try_it(request: Request) -> Response:
    """202 says how many trials are ahead of this one. The same request keeps its place."""
    await require_passphrase(request)
    trials: Trials = request.app.state.trials
    answer = await trials.wait_for(await request.body(), limits.sender_of(request))
    if isinstance(answer, int):
        return JSONResponse({"ahead": answer}, 202)
    return Response(answer, media_type="application/json")


@router.post("/workshop/{name}")
async def do_job(request: Request, tables: Tables, name: str) -> Response:
    if name not in list(Job):
        raise HTTPException(404)
    body, sender = await request.body(), limits.sender_of(request)
    answer = await tables.workers.drafts.run(jobs.workshop, Job(name), body, sender=sender)
    return Response(answer, media_type="application/json")
