"""The Workshop's jobs. They have worker processes of their own, and so hold up no table."""

from fastapi import APIRouter, HTTPException, Request, Response

from zathura_game.match.refusals import Refusal, Why
from zathura_game.presenter.workshop.answers import Job
from zathura_game.server import jobs, limits
from zathura_game.server.context import Tables, allowance
from zathura_game.server.routes.gate import require_passphrase
from zathura_game.words.catalogue import tr

router = APIRouter()


@router.post("/workshop/{name}")
async def do_job(request: Request, tables: Tables, name: str) -> Response:
    if name not in list(Job):
        raise HTTPException(404)
    job, workers = Job(name), tables.workers
    if job is Job.TRY:
        await require_passphrase(request)
    pool, rate = (
        (workers.trials, limits.TRIALS) if job is Job.TRY else (workers.drafts, limits.DRAFTS)
    )
    allowance(request, rate).spend()
    body = await request.body()
    if pool.waiting >= (limits.MAX_TRIALS_WAITING if job is Job.TRY else limits.MAX_DRAFTS_WAITING):
        raise Refusal(Why.TOO_FAST, tr("The Workshop is busy. Wait a moment, then try again."))
    return Response(await pool.run(jobs.workshop, job, body), media_type="application/json")
