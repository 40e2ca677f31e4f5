"""Everything at a table except its moves, which go over the WebSocket."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Response

from zathura_game.errors import StoreError
from zathura_game.match.refusals import Refusal, Why
from zathura_game.match.seating import Seating
from zathura_game.server.bodies import NewBot, Newcomer, OneSeat, Removal, Rules, Style
from zathura_game.server.browsers import Browser
from zathura_game.server.context import TheHall, TheTable, body

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/join", status_code=204)
async def join(
    guest: Annotated[Newcomer, body(Newcomer)], table: TheTable, browser: Browser
) -> None:
    await table.change(lambda seating: seating.join(browser, guest.name))


@router.post("/add-bot", status_code=204)
async def add_bot(new: Annotated[NewBot, body(NewBot)], table: TheTable, browser: Browser) -> None:
    await table.change(lambda seating: seating.add_bot(browser, new.bot))


@router.post("/restyle", status_code=204)
async def restyle(style: Annotated[Style, body(Style)], table: TheTable, browser: Browser) -> None:
    await table.change(lambda s: s.restyle(browser, style.seat, style.name, style.color))


@router.post("/remove", status_code=204)
async def remove(
    gone: Annotated[Removal, body(Removal)], table: TheTable, browser: Browser
) -> None:
    def edit(seating: Seating) -> Seating:
        if seating.version != gone.version:
            raise Refusal(Why.STALE, "The seats have just changed. Look again, and try again.")
        return seating.remove(browser, gone.seat)

    await table.change(edit)


@router.post("/rules", status_code=204)
async def choose_rules(
    rules: Annotated[Rules, body(Rules)], table: TheTable, browser: Browser
) -> None:
    await table.change(lambda s: s.choose_rules(browser, rules.edition, rules.house_rules))


@router.post("/start", status_code=204)
async def start(table: TheTable, browser: Browser) -> None:
    await table.change(lambda seating: seating.start(browser))


@router.post("/stand-in", status_code=204)
async def stand_in(
    who: Annotated[OneSeat, body(OneSeat)], table: TheTable, browser: Browser
) -> None:
    await table.change(lambda s: s.stand_in(browser, who.seat, table.record.game.actor))


@router.post("/come-back", status_code=204)
async def come_back(table: TheTable, browser: Browser) -> None:
    await table.change(lambda seating: seating.come_back(browser))


@router.post("/hand-over")
async def hand_over(
    who: Annotated[OneSeat, body(OneSeat)], table: TheTable, hall: TheHall, browser: Browser
) -> dict[str, str]:
    return {"ticket": await hall.issue_ticket(table, [who.seat], browser)}


@router.put("/abandoned", status_code=204)
async def abandon(table: TheTable, browser: Browser) -> None:
    await table.change(lambda seating: seating.abandon(browser, True))


@router.delete("/abandoned", status_code=204)
async def undo_abandon(table: TheTable, browser: Browser) -> None:
    await table.change(lambda seating: seating.abandon(browser, False))


@router.get("/record")
async def download_record(table: TheTable) -> Response:
    with suppress(StoreError):  # with the database away, a player may want it all the more
        await table.refresh()
    disposition = f'attachment; filename="zathura-{table.id}.json"'
    return Response(
        table.record.to_json(),
        media_type="application/json",
        headers={"Content-Disposition": disposition},
    )
