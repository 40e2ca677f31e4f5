"""One live game: whose move it is, and commit first, tell second."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Protocol

from zathura_game.bots import bots_of
from zathura_game.errors import StoreError, ZathuraError
from zathura_game.records import Record
from zathura_game.rules.events import Event
from zathura_game.rules.game import Game
from zathura_game.rules.state import Ask
from zathura_game.tables.store import Store, StoredTable, is_finished

# Answers a chance question. Outside tests, it samples with SystemRandom.
ChanceSource = Callable[[Game], str]


class Why(StrEnum):
    STALE = "stale"
    NOT_YOURS = "not_yours"
    ILLEGAL = "illegal"
    NOT_SAVED = "not_saved"
    MALFORMED = "malformed"


class Refusal(ZathuraError):
    def __init__(self, why: Why, message: str) -> None:
        super().__init__(message)
        self.why = why


@dataclass(frozen=True)
class Played:
    move: str
    actor: int
    events: list[Event]
    after: Game


@dataclass(frozen=True, eq=False)
class Update:
    """Moves that were committed together."""

    record: Record
    played: list[Played]


class Watcher(Protocol):
    """A connected screen. Neither method may wait for it."""

    browser: str

    def show_table(self, table: "Table") -> None: ...

    def show_moves(self, update: Update) -> None: ...


class Table:
    def __init__(
        self, table_id: str, stored: StoredTable, store: Store, chance: ChanceSource
    ) -> None:
        self.id = table_id
        self._store = store
        self._chance = chance
        self._watchers: set[Watcher] = set()
        self._one_at_a_time = asyncio.Lock()
        self._adopt(stored)

    def _adopt(self, stored: StoredTable) -> None:
        self.record = stored.record
        self._browsers = stored.browsers
        self._bots = bots_of(stored.record.players)
        self._in_doubt = False

    def seats_of(self, browser: str) -> list[int]:
        return [seat for seat, holder in enumerate(self._browsers) if holder == browser]

    async def join(self, watcher: Watcher) -> None:
        async with self._one_at_a_time:
            await self._resolve_doubt()
            self._watchers.add(watcher)
            watcher.show_table(self)
            await self._advance(None)

    def leave(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    async def act(self, browser: str, number: int, act: str) -> None:
        """Answer the question that follows `number` moves."""
        async with self._one_at_a_time:
            try:
                await self._resolve_doubt()
                await self._advance(self._move_for(browser, number, act))
            except StoreError as error:
                raise Refusal(Why.NOT_SAVED, str(error)) from error

    def _move_for(self, browser: str, number: int, act: str) -> str:
        game = self.record.game
        if number != game.move_count:
            raise Refusal(Why.STALE, "That question has been answered already.")
        if game.question is None or is_finished(game):
            raise Refusal(Why.ILLEGAL, "The game is over.")
        if self._browsers[game.question.actor] != browser:
            name = self.record.players[game.question.actor].name
            raise Refusal(Why.NOT_YOURS, f"The game is waiting for {name}.")
        acts = [game.question.kind.value] if game.is_chance else game.legal_moves()
        if act not in acts:
            raise Refusal(Why.ILLEGAL, f"That cannot be done now. Send one of: {', '.join(acts)}.")
        return self._chance(game) if game.is_chance else act

    async def _advance(self, move: str | None) -> None:
        """Play the move and all that the server then owes, on copies until they are committed."""
        game = before = self.record.game
        played = []
        while (actor := game.actor) is not None and (move := move or self._owed_move(game)):
            game = game.copy()
            played.append(Played(move, actor, game.play(move), game))
            move = None
        if not played:
            return
        moves = [each.move for each in played]
        try:
            await self._store.append(self.id, before.move_count, moves, is_finished(game))
        except StoreError:
            # The commit may have gone through all the same, or another process may have moved.
            self._in_doubt = True
            await self._resolve_doubt()
            if self.record.game.move_count == before.move_count:
                raise
            return
        self.record = Record(game, self.record.players)
        update = Update(self.record, played)
        for watcher in tuple(self._watchers):
            watcher.show_moves(update)

    def _owed_move(self, game: Game) -> str | None:
        """The server turns tokens over, and plays for the bots while a player is watching."""
        if game.question is None or is_finished(game):
            return None
        if game.question.kind is Ask.TOKEN:
            return self._chance(game)
        bot = self._bots[game.question.actor]
        if bot is None or not any(watcher.browser in self._browsers for watcher in self._watchers):
            return None
        return self._chance(game) if game.is_chance else bot(game, Random())

    async def _resolve_doubt(self) -> None:
        if self._in_doubt and (stored := await self._store.load(self.id)):
            changed = stored.record != self.record
            self._adopt(stored)
            for watcher in tuple(self._watchers) if changed else ():
                watcher.show_table(self)
