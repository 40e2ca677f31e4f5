"""The one route for every service. None of them holds up a table."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from zathura_game.server import limits
from zathura_game.server.http.dependencies import Tables, in_proportion
from zathura_game.server.http.routes.gate import require_passphrase, require_seat_or_passphrase
from zathura_game.server.process import jobs
from zathura_game.server.process.job_queue import JobQueue
from zathura_game.services.registry import SERVICES, Cost

router = APIRouter()


@router.post("/services/{name}")
async def serve(request: Request, tables: Tables, name: str) -> Response:
    """For a long one, 202 says how many are ahead of it. The same request keeps its place."""
    if name not in SERVICES:
        raise HTTPException(404)
    service, data, sender = SERVICES[name], await request.body(), limits.sender_of(request)
    if service.cost is Cost.SLIGHT:
        answer = await in_proportion(request, len(data), jobs.serve, name, data)
    elif service.cost is Cost.SHORT:
        answer = await tables.workers.short.run(jobs.serve, name, data, sender=sender)
    else:
        await (
            require_seat_or_passphrase(request, tables)
            if service.is_for_guests
            else require_passphrase(request)
        )
        queue: JobQueue = request.app.state.long_jobs
        if isinstance(outcome := await queue.wait_for(name, data, sender), int):
            return JSONResponse({"ahead": outcome}, 202)
        answer = outcome
    return Response(answer, media_type="application/json")
