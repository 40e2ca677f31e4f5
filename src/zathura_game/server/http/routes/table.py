"""Everything at a table except its moves, which go over the WebSocket."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from zathura_game import presenter
from zathura_game.errors import StoreError
from zathura_game.server.codes import new_table_code
from zathura_game.server.http.bodies import OneSeat, arguments_of
from zathura_game.server.http.dependencies import (
    SeatHolder,
    Tables,
    TheTable,
    address_of,
    body,
    in_proportion,
)
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.tables.admitting import issue_ticket
from zathura_game.server.tables.table import ServerTable
from zathura_game.table.commands import COMMANDS, Commands
from zathura_game.table.seating import Seating

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/hand-over")
async def hand_over(
    who: Annotated[OneSeat, body(OneSeat)], table: TheTable, holder: SeatHolder
) -> dict[str, str]:
    return {"ticket": await issue_ticket(table, [who.seat], holder)}


@router.post("/{command}", status_code=204)
async def obey(
    command: str, request: Request, response: Response, table: TheTable, holder: SeatHolder
) -> None:
    if command not in COMMANDS:
        raise HTTPException(404)
    data, was_started = await request.body(), table.seating.started
    arguments = await in_proportion(request, len(data), arguments_of, command, data)

    def edit(seating: Seating) -> Seating:
        commands = Commands(seating, holder, table.match.game if table.match else None)
        after: Seating = COMMANDS[command](commands, **arguments)
        removed = after.barred - seating.barred
        return _shut_to(removed, after, table, address_of(request)) if removed else after

    await table.change(edit)
    response.headers["Seating-Version"] = str(table.seating.version)
    if command == "start" and not was_started:
        COUNTERS.at_table("Game started", table.id)


def _shut_to(removed: frozenset[str], seating: Seating, table: ServerTable, hosts: str) -> Seating:
    """They may know the code, or get a new cookie. The host's own address is never barred."""
    theirs = {screen.address for screen in table.screens if screen.holder in removed} - {hosts}
    return replace(seating, code=new_table_code(), barred=seating.barred | theirs)


@router.get("/guide")
async def guide(table: TheTable, tables: Tables) -> Response:
    async with tables.pacer.turn():
        return JSONResponse(presenter.guide(table.seating.edition, table.seating.house_rules))


@router.get("/record")
async def download_record(table: TheTable, tables: Tables) -> Response:
    try:
        await table.refresh()
    except StoreError:
        if table.match is None:  # otherwise, a player may want it all the more
            raise
    disposition = {"Content-Disposition": f'attachment; filename="zathura-{table.id}.json"'}
    async with tables.pacer.turn():
        record = table.require_match().record.to_json()
    return Response(record, media_type="application/json", headers=disposition)
