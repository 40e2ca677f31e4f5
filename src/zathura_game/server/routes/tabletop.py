"""Printing an edition, and the console with no game. Only our own page uses these."""

from random import Random
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from zathura_game.presenter import tabletop
from zathura_game.server import jobs, limits
from zathura_game.server.bodies import Press
from zathura_game.server.context import Tables, body, limited

router = APIRouter()


@router.post("/boxes", dependencies=[limited(limits.FILES)])
async def box(request: Request, tables: Tables) -> Response:
    answer = await tables.workers.uploads.run(jobs.box, await request.body())
    return Response(answer, media_type="application/json")


@router.post("/presses")
async def press(asked: Annotated[Press, body(Press)]) -> Response:
    return JSONResponse(tabletop.press(asked.edition, asked.used, asked.control, Random()))
