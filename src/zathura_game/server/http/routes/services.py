"""The one route for every service. None of them holds up a table."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from zathura_game.server.http.dependencies import Tables, in_a_worker, in_proportion
from zathura_game.server.http.routes.gate import require_passphrase, require_seat_or_passphrase
from zathura_game.server.limits import sender_of
from zathura_game.server.process import jobs
from zathura_game.server.process.job_queue import JobQueue
from zathura_game.services.registry import SERVICES, Cost

router = APIRouter()


@router.post("/services/{name}")
async def serve(request: Request, tables: Tables, name: str) -> Response:
    """For a long one, 202 says how many are ahead of it. The same request keeps its place."""
    if name not in SERVICES:
        raise HTTPException(404)
    service, data = SERVICES[name], await request.body()
    if service.cost is Cost.SLIGHT:
        answer = await in_proportion(request, len(data), jobs.serve, name, data)
    elif service.cost is Cost.SHORT:
        answer = await in_a_worker(request, jobs.serve, name, data)
    else:
        await (
            require_seat_or_passphrase(request, tables)
            if service.is_for_guests
            else require_passphrase(request)
        )
        queue: JobQueue = request.app.state.long_jobs
        if isinstance(outcome := await queue.wait_for(name, data, sender_of(request)), int):
            return JSONResponse({"ahead": outcome}, 202)
        answer = outcome
    return Response(answer, media_type="application/json")
