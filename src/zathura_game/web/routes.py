"""The HTTP routes."""

import asyncio
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from zathura_game.bots import DEFAULT_BOT
from zathura_game.documents import Mistake, parse_json, validate
from zathura_game.editions import BUILT_IN, load_edition
from zathura_game.errors import SetupError
from zathura_game.narration import HOUSE_RULES
from zathura_game.players import BOT_NAMES, DEFAULT_NAME, ShipColor
from zathura_game.records import parse_record
from zathura_game.tables.hall import Hall
from zathura_game.tables.table import Table
from zathura_game.web.browsers import Browser, remember_browser
from zathura_game.web.protocol import Setup

router = APIRouter()

APP_NAME = "zathura-game"
NO_SUCH_GAME = "There is no game at this address."
_PAGES = Path(__file__).with_name("pages")


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _table(table_id: str, hall: TheHall) -> Table:
    table = await hall.find(table_id)
    if table is None:
        raise HTTPException(404, NO_SUCH_GAME)
    return table


TheTable = Annotated[Table, Depends(_table)]


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"app": APP_NAME}


@router.get("/", response_class=HTMLResponse, dependencies=[Depends(remember_browser)])
def start_page() -> bytes:
    return (_PAGES / "start.html").read_bytes()


@router.get(
    "/games/{table_id}", response_class=HTMLResponse, dependencies=[Depends(remember_browser)]
)
def game_page() -> bytes:
    return (_PAGES / "game.html").read_bytes()


@router.get("/api/options")
async def options() -> dict[str, object]:
    """What a set-up form can offer."""
    editions = {key: load_edition(key) for key in BUILT_IN}
    return {
        "editions": [
            {"key": key, "name": box.name, "spaces": box.final, "house_pieces": box.house_pieces}
            for key, box in editions.items()
        ],
        "house_rules": [
            {"key": rule, "title": title, "explanation": explanation}
            for rule, (title, explanation) in HOUSE_RULES.items()
        ],
        "colors": list(ShipColor),
        "default_name": DEFAULT_NAME,
        "default_bot": DEFAULT_BOT,
        "bot_names": BOT_NAMES,
    }


@router.get("/api/tables")
async def unfinished_tables(hall: TheHall, browser: Browser) -> dict[str, object]:
    return {"tables": await hall.store.unfinished(browser)}


@router.post("/api/tables", status_code=201)
async def new_table(request: Request, hall: TheHall, browser: Browser) -> dict[str, str]:
    try:
        record = validate(Setup, parse_json(await request.body())).to_record()
    except Mistake as mistake:
        raise SetupError(mistake.describe("")) from None
    return {"id": await hall.open(record, browser)}


@router.post("/api/records", status_code=201)
async def table_from_record(request: Request, hall: TheHall, browser: Browser) -> dict[str, str]:
    record = await asyncio.to_thread(parse_record, await request.body(), "That file")
    return {"id": await hall.open(record, browser)}


@router.post("/api/tables/{table_id}/again", status_code=201)
async def play_again(table: TheTable, hall: TheHall, browser: Browser) -> dict[str, str]:
    if not table.seats_of(browser):
        raise HTTPException(403, "Only this game's players can start it again.")
    return {"id": await hall.play_again(table, browser)}


@router.put("/api/tables/{table_id}/abandoned", status_code=204)
async def abandon(table_id: str, hall: TheHall, browser: Browser) -> None:
    await hall.store.set_abandoned(table_id, browser, True)


@router.delete("/api/tables/{table_id}/abandoned", status_code=204)
async def undo_abandon(table_id: str, hall: TheHall, browser: Browser) -> None:
    await hall.store.set_abandoned(table_id, browser, False)


@router.get("/api/tables/{table_id}/record")
async def download_record(table: TheTable) -> Response:
    disposition = f'attachment; filename="zathura-{table.id}.json"'
    return Response(
        table.record.to_json(),
        media_type="application/json",
        headers={"Content-Disposition": disposition},
    )
