"""A browser's games in brief, for the start page's list and the Logbook."""

from contextlib import suppress
from dataclasses import asdict

from fastapi import APIRouter, Response
from pydantic_core import to_json

from zathura_game.errors import IllegalMove
from zathura_game.presenter.summary import Summarizer
from zathura_game.server.context import Tables
from zathura_game.server.holders import Holder
from zathura_game.server.store import reading

router = APIRouter()


@router.get("/summaries")
async def summaries(tables: Tables, holder: Holder, finished: bool = False) -> Response:
    """Each game is followed in slices, so that a long Logbook holds up no table."""
    found = []
    for listing in await tables.store.read(reading.started_games_of, holder, finished):
        # One that is damaged, or has just been deleted, must not cost a family the rest.
        with suppress(IllegalMove, reading.Damaged):
            if stored := await tables.store.read(reading.news, listing.id, None, 0):
                seating, moves = stored
                summarizer = Summarizer(seating.edition, len(seating.seats), seating.house_rules)
                await tables.pacer.for_each(moves, summarizer.follow)
                async with tables.pacer.turn():
                    more = {"yours": seating.seats_of(holder), "summary": summarizer.summary()}
                    found.append(to_json(asdict(listing) | more))
    return Response(b"[" + b",".join(found) + b"]", media_type="application/json")
