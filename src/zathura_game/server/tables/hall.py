"""All the tables of one server process."""

import asyncio
import time
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom
from weakref import WeakValueDictionary

from zathura_game.bots import bots_of
from zathura_game.editions import load_edition
from zathura_game.errors import SetupError, StoreError, ZathuraError
from zathura_game.match.refusals import Refusal, Why, no_such_game
from zathura_game.match.seating import Seat, Seating
from zathura_game.records import Record
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.server.store import reading, writing
from zathura_game.server.store.store import Store
from zathura_game.server.store.writing import Change, Conflict
from zathura_game.server.tables import codes
from zathura_game.server.tables.table import (
    TRIES,
    ChanceSource,
    Services,
    Table,
    is_finished,
    too_busy,
)
from zathura_game.server.tables.thinking import Thinkers

# Long enough for a reload or a change of network, and short enough not to strand a lobby.
HOST_GRACE_SECONDS = 15.0
POLL_SECONDS = 2.0
_SWEEP_SECONDS = 60 * 60
_SYSTEM_RANDOM = SystemRandom()


def fair_chance(game: Game) -> str:
    return game.sample(_SYSTEM_RANDOM)


class Hall:
    def __init__(self, store: Store, chance: ChanceSource = fair_chance) -> None:
        self.store = store
        self._services = Services(store, chance, Thinkers(), self.run, self._attendance_taken)
        # A table leaves memory as soon as no connection or request holds it.
        self.live: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self.on_attendance: Callable[[Table], None] = lambda _: None
        self._chores: set[asyncio.Task[None]] = set()
        self._successions: dict[str, asyncio.Task[None]] = {}

    def close(self) -> None:
        self._services.thinkers.close()

    async def open_game(self, record: Record, browser: str) -> str:
        """Seat `browser` at a new table that carries on from the record, and return its id."""
        game = record.game
        if all(bots_of(record.players)):
            raise SetupError("Every player is a bot. Make at least one of them a person.")
        if game.move_count > MOVE_CAP:
            raise SetupError(
                f"That game is past the limit of {MOVE_CAP:,} moves. "
                "The replay command can still tell its story."
            )
        seats = tuple(Seat(player, None if player.bot else browser) for player in record.players)
        seating = Seating(game.edition, tuple(game.house_rules), seats, browser, started=True)
        table_id = codes.new_table_id()
        statements = writing.create(table_id, seating, is_finished(game))
        await self.store.write(Change(table_id, statements=statements, moves=game.moves))
        return table_id

    async def open_lobby(self, name: str, browser: str) -> str:
        seating = Seating(load_edition(), (), (), None, started=False).join(browser, name)
        for _ in range(TRIES):
            table_id, coded = codes.new_table_id(), replace(seating, code=codes.new_table_code())
            with suppress(Conflict):  # the code is taken
                await self.store.write(Change(table_id, statements=writing.create(table_id, coded)))
                return table_id
        raise too_busy()

    async def play_again(self, table: Table, browser: str) -> str:
        """However many players ask, there is one next table."""
        next_id = codes.new_table_id()

        def lead_on(seating: Seating) -> Seating:
            if seating.next_table:
                return seating
            seating.require_player(browser)
            if not is_finished(table.record.game):
                raise Refusal(Why.ILLEGAL, "This game is not over yet.")
            return replace(seating, next_table=next_id)

        def coded(seating: Seating) -> Seating:
            rotated = seating.come_back(browser).rotated()
            return replace(rotated, code=seating.code and codes.new_table_code())

        await table.change(lead_on, lambda seating: writing.create(next_id, coded(seating)))
        return table.seating.next_table or next_id

    async def issue_ticket(self, table: Table, seats: Collection[int], host: str | None) -> str:
        """`host` is the browser that asks, or None for whoever runs the server."""
        ticket, expires = codes.new_ticket(), time.time() + codes.TICKET_SECONDS

        def issue(seating: Seating) -> Seating:
            if host is not None:
                seating.require_host(host)
            return seating.issue(seats, codes.hashed(ticket), expires)

        await table.change(issue)
        return ticket

    async def use_code(self, typed: str, browser: str) -> str | None:
        """The table that a code leads to. If it is a ticket, `browser` gets its seats."""
        code = "".join(str(int(letter)) for letter in typed if letter.isdecimal())
        if len(code) != codes.TICKET_DIGITS:
            return await self.store.read(reading.table_with_code, code)
        ticket = codes.hashed(code)
        if table_id := await self.store.read(reading.table_with_ticket, ticket):
            table = await self.find(table_id)
            await table.change(lambda seating: seating.claim(browser, ticket))
        return table_id

    async def find(self, table_id: str) -> Table:
        if (table := self.live.get(table_id)) is not None:
            return table
        if not table_id.isalnum():
            raise no_such_game()
        news = await self.store.read(reading.news, table_id, None, 0)
        if news is None:
            raise no_such_game()
        return self.live.setdefault(table_id, Table(table_id, *news, self._services))

    def _attendance_taken(self, table: Table) -> None:
        self.on_attendance(table)
        self._mind_the_host(table)

    def _mind_the_host(self, table: Table) -> None:
        if table.seating.heir(table.present) is None:
            if succession := self._successions.pop(table.id, None):
                succession.cancel()
        elif table.id not in self._successions:
            self._successions[table.id] = self.run(self._replace_host(table))

    async def _replace_host(self, table: Table) -> None:
        await asyncio.sleep(HOST_GRACE_SECONDS)
        del self._successions[table.id]
        try:
            await table.change(lambda s: replace(s, host=s.heir(table.present) or s.host))
        except StoreError:
            self._mind_the_host(table)

    async def keep_up(self) -> None:
        """Runs until cancelled. It finds what others changed unheard, and moves still owed."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(StoreError):
                await self._poll()

    async def _poll(self) -> None:
        known = {table: table.progress for table in self.live.values()}
        if not known:
            return
        stored = await self.store.read(reading.progress, [table.id for table in known])
        for table, before in known.items():
            # A table that has moved meanwhile has just been checked by its own commit.
            if table.progress == before and table.needs_refresh(stored.get(table.id)):
                table.refresh_soon()

    async def sweep(self) -> None:
        """Runs until cancelled."""
        while True:
            with suppress(ZathuraError):
                await self.store.write(Change(statements=writing.expire(time.time())))
            await asyncio.sleep(_SWEEP_SECONDS)

    def run(self, chore: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """In the background. A chore that the database fails is tried again by whoever set it."""
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._chores.discard(task)
        with suppress(ZathuraError, asyncio.CancelledError):
            task.result()
