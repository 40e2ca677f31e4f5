"""A browser's games in brief. Each is followed in slices, so that none holds up a table."""

import json
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from zathura_game.errors import IllegalMove, SetupError
from zathura_game.presenter.answers import Listing, Summary
from zathura_game.presenter.summary import Summarizer, summary_of
from zathura_game.records import Record
from zathura_game.server.process.jobs import NewTable
from zathura_game.server.shelves.shelf import Shelf
from zathura_game.server.store import queries, shelves
from zathura_game.server.store.changes import Conflict
from zathura_game.server.store.schema import tables
from zathura_game.shelf.bounds import is_entry
from zathura_game.shelf.items import Mark
from zathura_game.shelf.logbook import GAMES_A_PAGE, Entry, entry_from, logbook_of
from zathura_game.table.refusals import Refusal
from zathura_game.table.seating import Seating
from zathura_game.words.catalogue import current_language

# Then the page is told how many games are left, and asks again.
_PATIENCE_SECONDS = 1
_MOST_KEPT, _LARGEST_KEPT_BYTES = 64, 2**18
_MOST_COMPARED = 20

# The Logbooks that were opened last, by browser and language, each with its shelf's stamp.
_kept: dict[tuple[str, str], tuple[object, bytes]] = {}


async def summaries(shelf: Shelf) -> dict[str, Summary | None]:
    """Of the games under way. One that does not replay has none."""
    found: dict[str, Summary | None] = {}
    under_way = tables.c.started & ~tables.c.finished
    for game in await shelf.tables.store.read(shelves.listings, shelf.browser, under_way):
        if Mark.ABANDONED not in game["hidden"]:
            found[game["id"]] = None
            if followed := await _follow(shelf, game["id"]):
                seating, summarizer = followed
                yours = seating.seats_of(seating.holder_for(shelf.browser))
                found[game["id"]] = summary_of(summarizer.game, yours)
    return found


async def logbook(shelf: Shelf, shown: int) -> bytes:
    read, key = shelf.tables.store.read, (shelf.browser, current_language())
    stamp = await read(shelves.logbook_stamp, shelf.browser)
    if shown == GAMES_A_PAGE and key in _kept and _kept[key][0] == stamp:
        return _kept[key][1]
    games: list[tuple[Listing, Entry | None]] = []

    def check(pair: tuple[Listing, Any]) -> None:
        game, kept = pair
        games.append((game, kept if is_entry(kept, len(game["players"])) else None))

    await shelf.tables.pacer.for_each(await read(shelves.finished_games, shelf.browser), check)
    lacking = [game["id"] for game, entry in games if entry is None]
    found = await _work_out(shelf, lacking)
    if lacking:
        return json.dumps({"lacking": lacking}).encode()
    async with shelf.tables.pacer.turn():
        complete = [(game, entry or found.get(game["id"])) for game, entry in games]
        answer = json.dumps(logbook_of(complete, shown)).encode()
    _kept.pop(key, None)
    if shown == GAMES_A_PAGE and len(answer) <= _LARGEST_KEPT_BYTES:
        _kept[key] = stamp, answer
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return answer


async def _work_out(shelf: Shelf, lacking: list[str]) -> dict[str, Entry]:
    """As many as there is time for, which it takes off the list."""
    found: dict[str, Entry] = {}
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while lacking and not (found and time.monotonic() > deadline):
        if followed := await _follow(shelf, table_id := lacking.pop()):
            seating, summarizer = followed
            async with shelf.tables.pacer.turn():
                found[table_id] = entry_from(summarizer, Record(summarizer.game, seating.players))
    if found:
        with suppress(Conflict):  # another browser has just kept one, or its game has gone
            await shelf.write(shelves.keep_entries(dict(found)))
    return found


async def _follow(shelf: Shelf, table_id: str) -> tuple[Seating, Summarizer] | None:
    """One that is damaged, or has just been deleted, must not cost a family the rest."""
    with suppress(IllegalMove, SetupError, Refusal, queries.Damaged):
        if stored := await shelf.tables.store.read(queries.news, table_id, None, 0):
            seating, moves = stored
            summarizer = Summarizer(seating.new_game(), [seat.stood_in for seat in seating.seats])
            await shelf.tables.pacer.for_each(moves, summarizer.follow)
            return seating, summarizer
    return None


def table_of(connection: sa.Connection, browser: str, new: NewTable) -> str | None:
    """The browser's own table for a finished game, if it has one already."""
    as_long = tables.c.finished & (len(new.moves) == queries.MOVE_COUNT)
    for table_id in shelves.table_ids(connection, browser, as_long, _MOST_COMPARED):
        with suppress(queries.Damaged):
            stored = queries.news(connection, table_id, None, 0)
            if stored and (_opening(stored[0]), stored[1]) == (_opening(new.seating), new.moves):
                return table_id
    return None


def _opening(seating: Seating) -> object:
    return seating.edition, set(seating.house_rules), seating.players
