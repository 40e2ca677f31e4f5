"""The powers of the computer that runs the bare command. `serve` gives them to nobody."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request

from zathura_game.server import DEFAULT_HOST
from zathura_game.server.http.bodies import SomeSeats
from zathura_game.server.http.dependencies import Tables, TheTable, body
from zathura_game.server.store import queries
from zathura_game.server.tables.admitting import issue_ticket
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import tr


def is_owner(request: Request) -> bool:
    """Only this computer can reach the loopback listener. Phones come in by another."""
    listener, _ = request.scope["server"]
    return request.app.state.phones is not None and listener == DEFAULT_HOST


async def _require_owner(request: Request) -> None:
    if not is_owner(request):
        raise Refusal(Why.NOT_YOURS, tr("Only the computer that started Zathura can do that."))


router = APIRouter(prefix="/home", dependencies=[Depends(_require_owner)])


@router.put("/phones", status_code=204)
async def let_phones_in(request: Request) -> None:
    await request.app.state.phones.let_in()


@router.delete("/phones", status_code=204)
async def shut_phones_out(request: Request) -> None:
    await request.app.state.phones.shut_out()


@router.get("/tables")
async def every_table(tables: Tables) -> dict[str, object]:
    return {"tables": await tables.store.read(queries.every_game)}


@router.post("/tables/{table_id}/hand-over")
async def hand_over(who: Annotated[SomeSeats, body(SomeSeats)], table: TheTable) -> dict[str, str]:
    return {"ticket": await issue_ticket(table, who.seats, None)}
