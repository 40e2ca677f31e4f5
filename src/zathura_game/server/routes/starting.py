"""Finding a game, or making one."""

import asyncio
from typing import Annotated

import segno
from fastapi import APIRouter, Request

from zathura_game.bots import BOTS, DEFAULT_BOT
from zathura_game.editions import BUILT_IN, load_edition
from zathura_game.match.refusals import Refusal, Why
from zathura_game.players import BOT_NAMES, DEFAULT_NAME, ShipColor
from zathura_game.records import parse_record
from zathura_game.server import limits
from zathura_game.server.bodies import Newcomer, Setup, ShortText
from zathura_game.server.browsers import Browser
from zathura_game.server.context import TheHall, TheTable, allowance, body, limited
from zathura_game.server.routes.home import is_owner
from zathura_game.server.store import reading
from zathura_game.words import HOUSE_RULES

router = APIRouter()

_MAKES_A_TABLE = [limited(limits.TABLES)]


@router.get("/options")
async def options(request: Request) -> dict[str, object]:
    """What this server offers."""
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
        "bots": list(BOTS),
        "bot_names": BOT_NAMES,
        "addresses": request.app.state.site.invitations(),
        "owner": is_owner(request),
    }


@router.get("/tables")
async def unfinished_tables(hall: TheHall, browser: Browser) -> dict[str, object]:
    return {"tables": await hall.store.read(reading.unfinished_games, browser)}


@router.post("/tables", status_code=201, dependencies=_MAKES_A_TABLE)
async def new_table(
    setup: Annotated[Setup, body(Setup)], hall: TheHall, browser: Browser
) -> dict[str, str]:
    return {"id": await hall.open_game(setup.to_record(), browser)}


@router.post("/records", status_code=201, dependencies=_MAKES_A_TABLE)
async def table_from_record(request: Request, hall: TheHall, browser: Browser) -> dict[str, str]:
    record = await asyncio.to_thread(parse_record, await request.body(), "That file")
    return {"id": await hall.open_game(record, browser)}


@router.post("/lobbies", status_code=201, dependencies=_MAKES_A_TABLE)
async def new_lobby(
    host: Annotated[Newcomer, body(Newcomer)], hall: TheHall, browser: Browser
) -> dict[str, str]:
    return {"id": await hall.open_lobby(host.name, browser)}


@router.post("/tables/{table_id}/again", status_code=201, dependencies=_MAKES_A_TABLE)
async def play_again(table: TheTable, hall: TheHall, browser: Browser) -> dict[str, str]:
    return {"id": await hall.play_again(table, browser)}


@router.post("/codes")
async def use_code(
    request: Request, code: Annotated[ShortText, body(ShortText)], hall: TheHall, browser: Browser
) -> dict[str, str]:
    guesses = allowance(request, limits.WRONG_CODES)
    guesses.spend()
    table_id = await hall.use_code(code.text, browser)
    if table_id is None:
        raise Refusal(Why.NOT_FOUND, "No game has that code. Check it, or ask for a new one.")
    guesses.refund()
    return {"id": table_id}


@router.post("/qr")
def qr_code(link: Annotated[ShortText, body(ShortText)]) -> dict[str, list[str]]:
    """The link is in the body because it may hold a ticket, and addresses get logged."""
    return {"rows": ["".join(map(str, row)) for row in segno.make_qr(link.text, error="M").matrix]}
