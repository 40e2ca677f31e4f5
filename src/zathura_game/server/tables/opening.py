"""Making tables: for a game, for a lobby, and to play again."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from zathura_game.editions import load_edition
from zathura_game.server import codes
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.process.jobs import NewTable
from zathura_game.server.store import changes, queries
from zathura_game.server.store.changes import Change, Conflict
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.server.tables.table import too_busy
from zathura_game.table.commands import Commands
from zathura_game.table.refusals import no_such_game
from zathura_game.table.seating import Seating
from zathura_game.table.setups import require_finished

_TRIES_AT_A_CODE = 8


async def open_game(tables: TableRegistry, new: NewTable) -> str:
    table_id = codes.new_table_id()
    async with tables.pacer.turn():  # a large edition takes a while to write out
        statements = changes.create(table_id, new.seating, new.finished)
    await tables.store.write(Change(table_id, statements=statements, moves=new.moves))
    COUNTERS.at_table("Game started", table_id)
    return table_id


async def open_lobby(tables: TableRegistry, host: dict[str, Any], holder: str) -> str:
    """The host is given as to `join`."""
    seating = Commands(Seating(load_edition(), (), (), holder, started=False), holder).join(**host)
    for _ in range(_TRIES_AT_A_CODE):
        table_id, coded = codes.new_table_id(), replace(seating, code=codes.new_table_code())
        with suppress(Conflict):  # the code is taken
            await tables.store.write(Change(table_id, statements=changes.create(table_id, coded)))
            COUNTERS.at_table("Lobby opened", table_id)
            return table_id
    raise too_busy()


async def find_latest(tables: TableRegistry, table_id: str) -> queries.Latest:
    """The last of the games that Play again has led to from this one."""
    if codes.could_be_table_id(table_id) and (
        latest := await tables.store.read(queries.latest, table_id)
    ):
        return latest
    raise no_such_game()


async def play_again(tables: TableRegistry, table_id: str, browser: str) -> str:
    """However many players ask, and from whichever earlier game, there is one current table."""
    latest = await find_latest(tables, table_id)
    if latest.id != table_id and not latest.finished:
        return latest.id
    table, next_id = await tables.find(latest.id), codes.new_table_id()
    holder = table.seating.holder_for(browser)

    def lead_on(seating: Seating) -> Seating:
        if seating.next_table:
            return seating
        seating.require_player(holder)
        require_finished(table.require_match().game)
        return replace(seating, next_table=next_id)

    def coded(seating: Seating) -> Seating:
        rotated = Commands(seating, holder).come_back().rotated()
        is_shared = len({seat.holder for seat in rotated.seats} - {None}) > 1
        return replace(rotated, code=codes.new_table_code() if is_shared else None)

    await table.change(lead_on, lambda seating: changes.create(next_id, coded(seating)))
    if table.seating.next_table == next_id:
        COUNTERS.at_table("Game started", next_id)
    return table.seating.next_table or next_id
