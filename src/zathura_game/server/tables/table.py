"""A table on a server: its moves go to the database, which other processes may share."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol, cast

import msgspec
import sqlalchemy as sa

from zathura_game.bots import sensible_move
from zathura_game.errors import IllegalMove, SetupError, StoreError
from zathura_game.presenter.audience import Audience, Watcher
from zathura_game.presenter.protocol import Reaction
from zathura_game.server.limits import REACTIONS, Allowance
from zathura_game.server.process import jobs
from zathura_game.server.process.background import Background
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.process.pacer import Pacer
from zathura_game.server.process.workers import WorkerLost, Workers
from zathura_game.server.store import changes, queries
from zathura_game.server.store.changes import Change, Conflict
from zathura_game.server.store.store import Store
from zathura_game.server.tables.elsewhere import Reports
from zathura_game.table.luck import Luck
from zathura_game.table.match import Batch, Match, is_finished
from zathura_game.table.refusals import Refusal, Why, no_such_game, taken_off
from zathura_game.table.seating import Seating
from zathura_game.table.table import Table
from zathura_game.words.catalogue import tr

# A pause after each conflict in a row. The table's row may be locked by another process.
_PAUSES = (0, 0.01, 0.03, 0.1, 0.3, 0.6, 1)

_to_json = msgspec.json.Encoder().encode


def too_busy() -> StoreError:
    return StoreError(tr("That could not be saved just now. Please try again."))


def encode(message: object) -> str:
    return _to_json(message).decode()


def _pack(line: object) -> msgspec.Raw:
    """A story is kept as JSON, which is a fraction of the size of its objects."""
    return msgspec.Raw(_to_json(line))


class Screen(Watcher, Protocol):
    address: str

    def show_gone(self, why: Callable[[], Refusal]) -> None: ...


class Shared(Protocol):
    """What a table needs of its registry."""

    store: Store
    luck: Luck
    pacer: Pacer
    workers: Workers
    background: Background
    on_reaction: Callable[["ServerTable", int, Reaction], None]

    def attendance_taken(self, table: "ServerTable") -> None: ...


class ServerTable(Table):
    def __init__(self, table_id: str, seating: Seating, shared: Shared) -> None:
        self.id = table_id
        self.elsewhere = Reports()
        self.audience = Audience(seating, shared.pacer, self.elsewhere.holders, encode, _pack)
        super().__init__(seating, shared.luck, self.audience, shared.pacer)
        self._shared = shared
        self._lock = asyncio.Lock()
        # Whether the database may hold more than this does.
        self._in_doubt = True
        self._refresh_due = self._is_playing = False
        self._conflicts = 0
        self._reactions: dict[int, Allowance] = defaultdict(lambda: Allowance(REACTIONS))

    @property
    def progress(self) -> queries.Progress:
        return self.seating.version, self.move_count

    @property
    def screens(self) -> list[Screen]:
        return cast(list[Screen], list(self.audience))

    # What a host gives the loop

    def one_at_a_time(self) -> asyncio.Lock:
        return self._lock

    async def save(self, batch: Batch) -> bool:
        ending = changes.finish(self.id) if is_finished(batch.after) else ()
        if not await self._commit(Change(self.id, self.progress, ending, batch.moves)):
            return False
        COUNTERS.played(self.id, len(batch.moves), bool(ending))
        if ending and self.seating.code:
            self.refresh_soon()  # the code has ended with the game
        return True

    async def think(self, match: Match) -> str:
        game = match.game
        try:
            return await self._shared.workers.short.run(jobs.bots_move, match.thinker or "", game)
        except WorkerLost:  # a plainer move is better than a game that waits for ever
            return sensible_move(game)

    # Screens

    async def join(self, screen: Screen) -> None:
        async with self._lock:
            await self._read_news()
            screen.holder = self.seating.holder_for(screen.holder, screen.address)
            await self.audience.show_table(screen, self.match, is_new=True)
            self._shared.attendance_taken(self)
        self._carry_on()

    async def show_again(self, screen: Screen) -> None:
        async with self._lock:
            await self.audience.show_table(screen, self.match)

    def leave(self, screen: Screen) -> None:
        self.audience.watchers.discard(screen)
        self.televise(screen, None)

    def televise(self, screen: Screen, shown: int | None) -> None:
        self.audience.televise(screen, shown)
        self.take_attendance()

    def take_attendance(self) -> None:
        self.audience.show_seating(self.seating)
        self._shared.attendance_taken(self)

    def reseat(self, seating: Seating) -> None:
        if seating is not self.seating:
            for screen in self.screens:
                if screen.holder in seating.barred:
                    screen.show_gone(taken_off)
            super().reseat(seating)
            self._shared.attendance_taken(self)

    def react(self, screen: Screen, seat: int, reaction: Reaction) -> None:
        if seat not in self.seating.seats_of(screen.holder):
            raise Refusal(Why.NOT_YOURS, tr("Only this game's players can do that."))
        self._reactions[seat].spend()
        self.audience.show_reaction(seat, reaction, but=screen)
        self._shared.on_reaction(self, seat, reaction)

    # Changes

    async def act(self, holder: str, number: int, act: str) -> None:
        if self._in_doubt or number > self.move_count:
            async with self._lock:
                await self._read_news()
        await super().act(holder, number, act)
        self._carry_on()

    async def change(
        self,
        edit: Callable[[Seating], Seating],
        also: Callable[[Seating], Sequence[sa.Executable]] = lambda _: (),
    ) -> None:
        """Commit the next version of the seating, and `also` in the same transaction."""
        async with self._lock:
            await self._read_news()
            while (after := edit(self.seating)) != self.seating:
                after = replace(after.as_of(self.move_count), version=self.seating.version + 1)
                statements = [*changes.reseat(self.id, after), *also(after)]
                if await self._commit(Change(self.id, self.progress, statements)):
                    await self.catch_up(after, [])
                if self.seating == after:  # a try that seemed to fail may have gone through
                    break
        self._carry_on()

    async def refresh(self) -> None:
        """Take in what other processes have done, and play whatever is then owed."""
        async with self._lock:
            self._refresh_due = False
            await self._read_news()
        self._carry_on()

    def refresh_soon(self) -> None:
        if not self._refresh_due:  # one that is still waiting its turn will see everything
            self._refresh_due = True
            self._shared.background.start(self.refresh())

    def needs_refresh(self, stored: queries.Progress | None) -> bool:
        if self._lock.locked():
            return False
        is_stuck = not self._is_playing and self.owes_a_move()
        return is_stuck or self._in_doubt or stored != self.progress

    def _carry_on(self) -> None:
        """Nobody waits for what is owed. If the database fails, the next poll tries again."""
        if not self._is_playing and self.owes_a_move():
            self._is_playing = True
            self._shared.background.start(self._play_on())

    async def _play_on(self) -> None:
        try:
            await self.play_owed()
        finally:
            self._is_playing = False

    # The database

    async def _commit(self, change: Change) -> bool:
        """False if it must be thought out again, from what the database now holds."""
        conflicts, self._conflicts = self._conflicts, 0
        try:
            await self._shared.store.write(change)
        except Conflict:
            if conflicts == len(_PAUSES):
                raise too_busy() from None
            await asyncio.sleep(_PAUSES[conflicts])
            before = self.progress
            await self._read_news()
            self._conflicts = conflicts + 1 if before == self.progress else 0
            return False
        except StoreError:
            # It may have gone through all the same, so look before answering.
            before, self._in_doubt = self.progress, True
            with suppress(StoreError):
                await self._read_news()
            if before == self.progress:
                raise
            return False
        return True

    async def _read_news(self) -> None:
        read, rewound = self._shared.store.read, False
        try:
            news = await read(queries.news, self.id, self.seating, self.move_count)
        except queries.Rewound:
            news, rewound = await read(queries.news, self.id, None, 0), True
        if news is None:
            for screen in self.screens:
                screen.show_gone(no_such_game)
            raise no_such_game()
        try:
            await self.catch_up(*news, afresh=rewound)
        except (IllegalMove, SetupError) as error:
            raise queries.damaged(error) from error
        self._in_doubt = False
