"""Everything at a table except its moves, which go over the WebSocket."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from zathura_game import presenter
from zathura_game.errors import StoreError
from zathura_game.match.refusals import Refusal, Why
from zathura_game.match.seating import Seating
from zathura_game.server.bodies import NewBot, Newcomer, OneSeat, Removal, Rules, Style
from zathura_game.server.context import SeatHolder, Tables, TheTable, body
from zathura_game.server.happenings import HAPPENINGS
from zathura_game.server.tables.admitting import issue_ticket
from zathura_game.server.tables.codes import new_table_code
from zathura_game.words.catalogue import tr

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/join", status_code=204)
async def join(
    guest: Annotated[Newcomer, body(Newcomer)], table: TheTable, holder: SeatHolder
) -> None:
    await table.change(lambda seating: seating.join(holder, guest.name))


@router.post("/add-bot", status_code=204)
async def add_bot(
    new: Annotated[NewBot, body(NewBot)], table: TheTable, holder: SeatHolder
) -> None:
    await table.change(lambda seating: seating.add_bot(holder, new.bot))


@router.post("/restyle", status_code=204)
async def restyle(
    style: Annotated[Style, body(Style)], table: TheTable, holder: SeatHolder
) -> None:
    await table.change(lambda s: s.restyle(holder, style.seat, style.name, style.color))


@router.post("/remove", status_code=204)
async def remove(
    gone: Annotated[Removal, body(Removal)], table: TheTable, holder: SeatHolder
) -> None:
    def edit(seating: Seating) -> Seating:
        if seating.version != gone.version:
            raise Refusal(Why.STALE, tr("The seats have just changed. Look again, and try again."))
        after = seating.remove(holder, gone.seat)
        # Whoever was removed may know the code.
        return after if after.barred == seating.barred else replace(after, code=new_table_code())

    await table.change(edit)


@router.post("/readmit", status_code=204)
async def readmit(table: TheTable, holder: SeatHolder) -> None:
    await table.change(lambda seating: seating.readmit(holder))


@router.post("/rules", status_code=204)
async def choose_rules(
    rules: Annotated[Rules, body(Rules)], table: TheTable, holder: SeatHolder, response: Response
) -> None:
    await table.change(lambda s: s.choose_rules(holder, rules.edition, rules.house_rules))
    response.headers["Seating-Version"] = str(table.seating.version)


@router.post("/start", status_code=204)
async def start(table: TheTable, holder: SeatHolder) -> None:
    await table.change(lambda seating: seating.start(holder))
    HAPPENINGS.at_table("Game started", table.id)


@router.post("/stand-in", status_code=204)
async def stand_in(
    who: Annotated[OneSeat, body(OneSeat)], table: TheTable, holder: SeatHolder
) -> None:
    await table.change(lambda s: s.stand_in(holder, who.seat, table.require_match().game.actor))


@router.post("/come-back", status_code=204)
async def come_back(table: TheTable, holder: SeatHolder) -> None:
    await table.change(lambda seating: seating.come_back(holder))


@router.post("/hand-over")
async def hand_over(
    who: Annotated[OneSeat, body(OneSeat)], table: TheTable, holder: SeatHolder
) -> dict[str, str]:
    return {"ticket": await issue_ticket(table, [who.seat], holder)}


@router.post("/make-host", status_code=204)
async def make_host(
    who: Annotated[OneSeat, body(OneSeat)], table: TheTable, holder: SeatHolder
) -> None:
    await table.change(lambda seating: seating.make_host(holder, who.seat))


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
