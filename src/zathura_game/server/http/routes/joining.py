"""Finding the way to a table: codes, QR codes, and the cookie that a seat needs."""

from typing import Annotated

from fastapi import APIRouter, Request

from zathura_game.server.http.bodies import ShortText
from zathura_game.server.http.cookies import Holder, has_cookie
from zathura_game.server.http.dependencies import Tables, body, guessing_a_code, in_a_worker
from zathura_game.server.process import jobs
from zathura_game.server.tables import admitting
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import tr

router = APIRouter()

Text = Annotated[ShortText, body(ShortText)]
# A usual link takes a few milliseconds to draw. A longer one is drawn in a worker process.
_SHORT_LINK_BYTES = 100


@router.get("/cookie", status_code=204)
async def check_cookie(request: Request) -> None:
    if not has_cookie(request):
        raise Refusal(
            Why.ILLEGAL,
            tr(
                "This browser is blocking cookies, and Zathura needs one to keep your seat. "
                "Allow cookies for this site, then reload the page."
            ),
        )


@router.post("/codes")
async def use_code(request: Request, code: Text, tables: Tables, holder: Holder) -> dict[str, str]:
    with guessing_a_code(request, tables):
        return {"id": await admitting.use_code(tables, code.text, holder)}


@router.post("/codes/peek")
async def peek(request: Request, code: Text, tables: Tables, holder: Holder) -> admitting.Peek:
    with guessing_a_code(request, tables):
        return await admitting.peek_at_code(tables, code.text, holder)


@router.post("/qr")
async def qr_code(request: Request, link: Text, tables: Tables) -> dict[str, list[str]]:
    """The link is in the body because it may hold a ticket, and addresses get logged."""
    if len(link.text.encode()) > _SHORT_LINK_BYTES:
        return {"rows": await in_a_worker(request, jobs.qr_rows, link.text)}
    async with tables.pacer.turn():
        return {"rows": jobs.qr_rows(link.text)}
