"""One live table: one change at a time, and commit first, tell second."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import sqlalchemy as sa

from zathura_game.bots import sensible_move
from zathura_game.errors import IllegalMove, SetupError, StoreError
from zathura_game.match.luck import Luck
from zathura_game.match.match import BATCH_MOVES, Batch, Match, is_finished
from zathura_game.match.refusals import Refusal, Why, no_such_game, taken_off
from zathura_game.match.seating import Seating
from zathura_game.presenter.protocol import Reaction
from zathura_game.rules.game import Game
from zathura_game.server import jobs
from zathura_game.server.happenings import HAPPENINGS
from zathura_game.server.limits import REACTIONS, Allowance
from zathura_game.server.pacing import Pacer
from zathura_game.server.store import reading, writing
from zathura_game.server.store.store import Store
from zathura_game.server.store.writing import Change, Conflict
from zathura_game.server.tables.audience import Audience, Watcher
from zathura_game.server.tables.chores import Chores
from zathura_game.server.workers import WorkerLost, Workers
from zathura_game.words.catalogue import tr

# A pause before each try at a commit. The table's row may be locked by another process.
PAUSES = (0, 0, 0.01, 0.03, 0.1, 0.3, 0.6, 1)


def too_busy() -> StoreError:
    return StoreError(tr("That could not be saved just now. Please try again."))


@dataclass(frozen=True)
class Services:
    """What all the tables of a process share."""

    store: Store
    luck: Luck
    pacer: Pacer
    workers: Workers
    chores: Chores
    on_attendance: Callable[["Table"], None]
    on_reaction: Callable[["Table", int, Reaction], None]


@dataclass
class _Thought:
    about: Game
    move: str | None = None


class Table:
    def __init__(self, table_id: str, seating: Seating, services: Services) -> None:
        self.id = table_id
        self.seating = seating
        # None in the lobby, and until the stored moves are first read.
        self.match: Match | None = None
        self.audience = Audience(seating, services.pacer)
        self._services = services
        self._one_at_a_time = asyncio.Lock()
        self._in_doubt = True
        self._refresh_due = False
        self._thought: _Thought | None = None
        self._reactions: dict[int, Allowance] = defaultdict(lambda: Allowance(REACTIONS))

    @property
    def move_count(self) -> int:
        return self.match.game.move_count if self.match else 0

    @property
    def progress(self) -> reading.Progress:
        return self.seating.version, self.move_count

    def require_match(self) -> Match:
        if self.match is None:
            raise Refusal(Why.ILLEGAL, tr("This game has not started yet."))
        return self.match

    async def join(self, watcher: Watcher) -> None:
        async with self._one_at_a_time:
            await self._catch_up()
            watcher.holder = self.seating.holder_for(watcher.holder)
            await self.audience.admit(watcher, self.match)
            self._services.on_attendance(self)
            await self._advance_if_possible()

    async def show_again(self, watcher: Watcher) -> None:
        async with self._one_at_a_time:
            await self.audience.show_table(watcher, self.match)

    def leave(self, watcher: Watcher) -> None:
        self.audience.watchers.discard(watcher)
        self.take_attendance()

    def take_attendance(self) -> None:
        self.audience.take_attendance(self.seating)
        self._services.on_attendance(self)

    def react(self, watcher: Watcher, seat: int, reaction: Reaction) -> None:
        if seat not in self.seating.seats_of(watcher.holder):
            raise Refusal(Why.NOT_YOURS, tr("Only this game's players can do that."))
        self._reactions[seat].spend()
        self.audience.show_reaction(seat, reaction, but=watcher)
        self._services.on_reaction(self, seat, reaction)

    async def refresh(self) -> None:
        """Take in what other processes have done, and play whatever the server then owes."""
        async with self._one_at_a_time:
            self._refresh_due = False
            await self._catch_up()
            await self._advance()

    def refresh_soon(self) -> None:
        if not self._refresh_due:  # one that is still waiting its turn will see everything
            self._refresh_due = True
            self._services.chores.start(self.refresh())

    def needs_refresh(self, stored: reading.Progress | None) -> bool:
        if self._one_at_a_time.locked():
            return False
        owing = self._is_owed() or self._thought_move() is not None
        return owing or self._in_doubt or stored != self.progress

    async def act(self, holder: str, number: int, act: str) -> None:
        """Answer the question that follows `number` moves."""
        async with self._one_at_a_time:
            if self._in_doubt or number > self.move_count:
                await self._catch_up()
            await self._advance(lambda match: match.move_for(holder, number, act))

    async def change(
        self,
        edit: Callable[[Seating], Seating],
        also: Callable[[Seating], Sequence[sa.Executable]] = lambda _: (),
    ) -> None:
        """Commit the next version of the seating, and `also` in the same transaction."""
        async with self._one_at_a_time:
            after = None
            for pause in PAUSES:
                await asyncio.sleep(pause)
                await self._catch_up()
                if self.seating == after:
                    break  # the last try went through, though it seemed not to
                before, after = self.seating, edit(self.seating)
                if after == before:
                    return
                after = replace(after, version=before.version + 1)
                statements = [*writing.reseat(self.id, after), *also(after)]
                if await self._commit(Change(self.id, self.progress, statements)):
                    await self._adopt(after, [])
                    break
            else:
                raise too_busy()
            await self._advance_if_possible()

    # Moves

    async def _advance_if_possible(self) -> None:
        with suppress(StoreError):  # the registry's poll will try again
            await self._advance()

    async def _advance(self, asked: Callable[[Match], str] | None = None) -> None:
        """Play the move asked for and one batch of what the server then owes, in one commit."""
        number = self.move_count
        for pause in PAUSES:
            if pause:
                await asyncio.sleep(pause)
            is_asked = asked and self.move_count == number
            first = asked(self.require_match()) if asked and is_asked else self._thought_move()
            if self.match is None or not (first or self._is_owed()):
                break
            batch = self.match.batch(first, bots_play=bool(self.audience.present))
            ending = writing.finish(self.id) if is_finished(batch.after) else ()
            if await self._commit(Change(self.id, self.progress, ending, batch.moves)):
                HAPPENINGS.played(self.id, len(batch.moves), bool(ending))
                await self._show(self.match, batch)
                if ending and self.seating.code:
                    self._reseat(replace(self.seating, code=None, version=self.seating.version + 1))
                break
            await self._catch_up()
        else:
            raise too_busy()
        self._carry_on()

    def _is_owed(self) -> bool:
        """Bots play only while a player is connected."""
        return self.match is not None and self.match.is_owed(bots_play=bool(self.audience.present))

    def _carry_on(self) -> None:
        """The table does not wait for the next batch, or for a bot that thinks."""
        match = self.match
        if match is None or (self._thought and self._thought.about is match.game):
            return
        if self._is_owed():
            self.refresh_soon()
        elif self.audience.present and (bot := match.thinker):
            self._thought = _Thought(match.game)
            self._services.chores.start(self._think(bot, self._thought))

    async def _think(self, bot: str, thought: _Thought) -> None:
        try:
            thought.move = await self._services.workers.bots.run(jobs.bots_move, bot, thought.about)
        except WorkerLost:  # a plainer move is better than a game that waits for ever
            thought.move = sensible_move(thought.about)
        self.refresh_soon()

    def _thought_move(self) -> str | None:
        thought, match = self._thought, self.match
        is_current = thought and match and thought.about is match.game and self.audience.present
        return thought.move if thought and is_current else None

    async def _show(self, match: Match, batch: Batch) -> None:
        if len(batch.moves) < BATCH_MOVES:
            match.adopt(batch)
            self.audience.show_moves(batch.moves)
            return
        async with self._services.pacer.turn():  # a full batch may be one of a hundred
            match.adopt(batch)
            self.audience.show_moves(batch.moves)

    # The database

    async def _commit(self, change: Change) -> bool:
        """False if it must be thought out again, from what the database now holds."""
        try:
            await self._services.store.write(change)
        except Conflict:
            return False
        except StoreError:
            # It may have gone through all the same, so look before answering.
            before = self.progress
            self._in_doubt = True
            with suppress(StoreError):
                await self._catch_up()
            if before == self.progress:
                raise
            return False
        return True

    async def _catch_up(self) -> None:
        read, rewound = self._services.store.read, False
        try:
            news = await read(reading.news, self.id, self.seating, self.move_count)
        except reading.Rewound:
            news, rewound = await read(reading.news, self.id, None, 0), True
        if news is None:
            for watcher in self.audience:
                watcher.show_gone(no_such_game)
            raise no_such_game()
        await self._adopt(*news, afresh=rewound)
        self._in_doubt = False

    async def _adopt(self, seating: Seating, moves: list[str], *, afresh: bool = False) -> None:
        if afresh or (self.match is None and seating.started):
            self.match = await self._replay(seating, moves) if seating.started else None
            self._reseat(seating)
            await self.audience.start_over(self.match)
            return
        self._reseat(seating)
        for start in range(0, len(moves), BATCH_MOVES):
            match, some = self.require_match(), moves[start : start + BATCH_MOVES]
            after = match.game.copy()
            for move in some:
                after.play(move)
            await self._show(match, Batch(some, after))

    def _reseat(self, seating: Seating) -> None:
        if self.match:
            self.match.seating = seating
        if seating is not self.seating:
            self.seating = seating
            for watcher in self.audience:
                if watcher.holder in seating.barred:
                    watcher.show_gone(taken_off)
            self.take_attendance()

    async def _replay(self, seating: Seating, moves: list[str]) -> Match:
        try:
            game = Game(seating.edition, len(seating.seats), seating.house_rules)
            await self._services.pacer.for_each(moves, game.play)
        except (IllegalMove, SetupError) as error:
            raise reading.damaged(error) from error
        return Match(seating, game, self._services.luck)
