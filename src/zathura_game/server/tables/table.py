"""One live table: whose move it is, and commit first, tell second."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import sqlalchemy as sa

from zathura_game.bots import QUICK_BOTS
from zathura_game.errors import IllegalMove, StoreError
from zathura_game.match.refusals import Refusal, Why, no_such_game
from zathura_game.match.seating import Seating
from zathura_game.records import Record
from zathura_game.rules.game import MOVE_CAP, Game, replay
from zathura_game.rules.state import Ask
from zathura_game.server.store import reading, writing
from zathura_game.server.store.store import Store
from zathura_game.server.store.writing import Change, Conflict
from zathura_game.server.tables import thinking
from zathura_game.server.tables.audience import Audience, Played, Update, Watcher

# Answers a chance question. Outside tests, it samples with SystemRandom.
ChanceSource = Callable[[Game], str]

# A conflict means that someone else got on, so a few tries are plenty.
TRIES = 8


def is_finished(game: Game) -> bool:
    return game.actor is None or game.move_count >= MOVE_CAP


def too_busy() -> StoreError:
    return StoreError("That could not be saved just now. Please try again.")


@dataclass(frozen=True)
class Services:
    """What the hall gives to all its tables."""

    store: Store
    chance: ChanceSource
    thinkers: thinking.Thinkers
    run: Callable[[Coroutine[None, None, None]], object]
    on_attendance: Callable[["Table"], None]


@dataclass
class _Thought:
    about: Game
    move: str | None = None


class Table:
    def __init__(
        self, table_id: str, seating: Seating, moves: list[str], services: Services
    ) -> None:
        self.id = table_id
        self.seating = seating
        # None in the lobby.
        self.game = _replayed(seating, moves)
        self.audience = Audience()
        # The seated browsers that are connected, to any process.
        self.present: frozenset[str] = frozenset()
        self._services = services
        self._one_at_a_time = asyncio.Lock()
        self._in_doubt = False
        self._refresh_due = False
        self._thought: _Thought | None = None

    @property
    def move_count(self) -> int:
        return self.game.move_count if self.game else 0

    @property
    def progress(self) -> reading.Progress:
        return self.seating.version, self.move_count

    @property
    def record(self) -> Record:
        if self.game is None:
            raise Refusal(Why.ILLEGAL, "This game has not started yet.")
        return Record(self.game, self.seating.players)

    async def join(self, watcher: Watcher) -> None:
        async with self._one_at_a_time:
            await self._catch_up()
            self.audience.watchers.add(watcher)
            self.take_attendance(but=watcher)
            watcher.show_table()
            await self._advance_if_possible()

    def leave(self, watcher: Watcher) -> None:
        self.audience.watchers.discard(watcher)
        self.take_attendance()

    def take_attendance(self, but: Watcher | None = None, *, always_tell: bool = False) -> None:
        present = self.audience.anywhere() & {seat.holder for seat in self.seating.seats}
        if present != self.present or always_tell:
            self.present = present
            for watcher in self.audience:
                if watcher is not but:
                    watcher.show_seating()
        self._services.on_attendance(self)

    async def refresh(self) -> None:
        """Take in what other processes have done, and play whatever the server then owes."""
        async with self._one_at_a_time:
            self._refresh_due = False
            await self._catch_up()
            await self._advance()

    def refresh_soon(self) -> None:
        if not self._refresh_due:  # one that is still waiting its turn will see everything
            self._refresh_due = True
            self._services.run(self.refresh())

    def needs_refresh(self, stored: reading.Progress | None) -> bool:
        if self._one_at_a_time.locked():
            return False
        owing = self.game is not None and self._is_owed(self.game)
        return owing or self._in_doubt or stored != self.progress

    async def act(self, browser: str, number: int, act: str) -> None:
        """Answer the question that follows `number` moves."""
        async with self._one_at_a_time:
            if self._in_doubt or number > self.move_count:
                await self._catch_up()
            if number != self.move_count:
                raise Refusal(Why.STALE, "That question has been answered already.")
            await self._advance(lambda: self._move_for(browser, act))

    async def change(
        self,
        edit: Callable[[Seating], Seating],
        also: Callable[[Seating], Sequence[sa.Executable]] = lambda _: (),
    ) -> None:
        """Commit the next version of the seating, and `also` in the same transaction."""
        async with self._one_at_a_time:
            after = None
            for _ in range(TRIES):
                await self._catch_up()
                if self.seating == after:
                    break  # the last try went through, though it seemed not to
                before, after = self.seating, edit(self.seating)
                if after == before:
                    return
                after = replace(after, version=before.version + 1)
                statements = [*writing.reseat(self.id, after), *also(after)]
                if await self._commit(Change(self.id, self.progress, statements)):
                    self._adopt(after, [])
                    break
            else:
                raise too_busy()
            await self._advance_if_possible()

    def _move_for(self, browser: str, act: str) -> str:
        game = self.record.game
        if game.question is None or is_finished(game):
            raise Refusal(Why.ILLEGAL, "The game is over.")
        seat = self.seating.seats[game.question.actor]
        if seat.holder != browser or seat.stand_in:
            raise Refusal(Why.NOT_YOURS, f"The game is waiting for {seat.player.name}.")
        acts = [game.question.kind.value] if game.is_chance else game.legal_moves()
        if act not in acts:
            raise Refusal(Why.ILLEGAL, f"That cannot be done now. Send one of: {', '.join(acts)}.")
        return self._services.chance(game) if game.is_chance else act

    async def _advance_if_possible(self) -> None:
        with suppress(StoreError):  # the hall will try again
            await self._advance()

    async def _advance(self, asked: Callable[[], str] | None = None) -> None:
        """Play the move asked for and all that the server then owes, in one commit."""
        number = self.move_count
        for _ in range(TRIES):
            move = asked() if asked and self.move_count == number else None
            played = []
            game = self.game
            while game and (move := move or self._owed_move(game)):
                played.append(_play_on_a_copy(game, move))
                game, move = played[-1].after, None
            if not game or not played:
                return
            ending = writing.finish(self.id) if is_finished(game) else ()
            moves = [each.move for each in played]
            if await self._commit(Change(self.id, self.progress, ending, moves)):
                self._show(played)
                return
            await self._catch_up()
        raise too_busy()

    def _is_owed(self, game: Game) -> bool:
        """The server turns tokens over, and plays for the bots while a player is connected."""
        question = game.question
        if question is None or is_finished(game):
            return False
        for_a_bot = bool(self.present and self.seating.seats[question.actor].bot)
        return for_a_bot or question.kind is Ask.TOKEN

    def _owed_move(self, game: Game) -> str | None:
        """None also while a bot is thinking. The table does not wait for it."""
        if not self._is_owed(game):
            return None
        bot = self.seating.seats[game.actor or 0].bot
        if bot is None or game.is_chance:
            return self._services.chance(game)
        if bot in QUICK_BOTS or len(game.legal_moves()) == 1:
            return thinking.choose(bot, game)
        if self._thought is None or self._thought.about is not game:
            self._thought = _Thought(game)
            self._services.run(self._think(bot, self._thought))
        return self._thought.move

    async def _think(self, bot: str, thought: _Thought) -> None:
        thought.move = await self._services.thinkers.choose(bot, thought.about)
        self.refresh_soon()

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
        read = self._services.store.read
        try:
            news = await read(reading.news, self.id, self.seating, self.move_count)
        except reading.Rewound:
            news = await read(reading.news, self.id, None, 0)
            self.game = None  # so that every screen starts again from what is stored
        if news is None:
            for watcher in self.audience:
                watcher.show_gone()
            raise no_such_game()
        self._in_doubt = False
        self._adopt(*news)

    def _adopt(self, seating: Seating, moves: list[str]) -> None:
        changed, self.seating = seating is not self.seating, seating
        starting = self.game is None and seating.started
        if starting:
            self.game, moves = _replayed(seating, moves), []
        if changed:
            self.take_attendance(always_tell=True)
        for watcher in self.audience if starting else ():
            watcher.show_table()
        played: list[Played] = []
        for move in moves:
            played.append(_play_on_a_copy(played[-1].after if played else self.record.game, move))
        if played:
            self._show(played)

    def _show(self, played: list[Played]) -> None:
        self.game = played[-1].after
        update = Update(self.record, played)
        for watcher in self.audience:
            watcher.show_moves(update)


def _play_on_a_copy(game: Game, move: str) -> Played:
    after = game.copy()
    return Played(move, game.actor or 0, after.play(move), after)


def _replayed(seating: Seating, moves: list[str]) -> Game | None:
    if not seating.started:
        return None
    try:
        return replay(seating.edition, len(seating.seats), seating.house_rules, moves)
    except IllegalMove as error:
        raise StoreError(f"This saved game is damaged: {error}") from error
