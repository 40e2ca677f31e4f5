"""Looking at a record or an edition without making a table. Only our own page uses these."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from zathura_game.editions import edition_to_dict, parse_edition
from zathura_game.errors import RecordError
from zathura_game.presenter.recap import Recap, recap_of
from zathura_game.records import Record, parse_record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MOVE_CAP, replay
from zathura_game.server import limits
from zathura_game.server.context import limited
from zathura_game.server.messages import replay_message
from zathura_game.simulation.chances import chances_over_time
from zathura_game.simulation.checking import facts_of, warning_for

router = APIRouter(dependencies=[limited(limits.FILES)])

# One at a time, so that playouts never crowd out the tables.
_PLAYOUTS = ThreadPoolExecutor(1, "playouts")


async def _record(request: Request) -> Record:
    record = await asyncio.to_thread(parse_record, await request.body(), "That file")
    if record.game.move_count > MOVE_CAP:
        raise RecordError(
            f"That game has over {MOVE_CAP:,} moves, which is too many to show. "
            "Use: zathura-game replay FILE"
        )
    return record


TheRecord = Annotated[Record, Depends(_record)]


@router.post("/replays")
def replay_frames(record: TheRecord) -> Response:
    return Response(replay_message(record), media_type="application/json")


@router.post("/recaps")
def recap(record: TheRecord) -> Recap:
    return recap_of(record)


@lru_cache(maxsize=8)  # every screen at a table asks about the same game
def _chances(
    edition: Edition, players: int, house_rules: tuple[str, ...], moves: tuple[str, ...]
) -> list[tuple[int, list[float]]]:
    return chances_over_time(replay(edition, players, house_rules, moves))


@router.post("/chances")
async def chances(record: TheRecord) -> list[tuple[int, list[float]]]:
    game = record.game
    history = game.edition, game.players, tuple(game.house_rules), tuple(game.moves)
    return await asyncio.wrap_future(_PLAYOUTS.submit(_chances, *history))


@router.post("/editions")
async def check_edition(request: Request) -> dict[str, object]:
    edition = await asyncio.to_thread(parse_edition, await request.body(), "That file")
    return {
        "edition": edition_to_dict(edition),
        "facts": facts_of(edition),
        "warning": await asyncio.wrap_future(_PLAYOUTS.submit(warning_for, edition)),
    }
