"""The one loop of a game: act, save, tell, and then whatever is owed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from zathura_game.rules.game import Game
from zathura_game.table.luck import Luck
from zathura_game.table.match import BATCH_MOVES, Batch, Match
from zathura_game.table.pace import Pace
from zathura_game.table.refusals import not_started
from zathura_game.table.seating import Seating


class Listener:
    """Whoever is told what happens at a table."""

    # The holders of seats who are there. Bots play only for them.
    present: frozenset[str]

    def show_seating(self, seating: Seating) -> None:
        """The seats have changed."""

    async def show_moves(self, moves: list[str]) -> None:
        """They have been saved."""

    async def start_over(self, match: Match | None) -> None:
        """For a game that has just begun, or that is not the one told so far."""


class Table(ABC):
    """A host says how moves are saved, and may say how a bot thinks."""

    moves_at_once = BATCH_MOVES

    def __init__(self, seating: Seating, luck: Luck, listener: Listener, pace: Pace) -> None:
        self.seating = seating
        # None in the lobby, and until the stored moves are first read.
        self.match: Match | None = None
        self._luck = luck
        self._listener = listener
        self._pace = pace

    @abstractmethod
    async def save(self, batch: Batch) -> bool:
        """False if the table was changed elsewhere first. It has then caught up with that."""

    async def think(self, match: Match) -> str:
        return match.think()

    def move_for_someone(self, match: Match) -> str | None:
        """A move that this host makes for a person, though it is not owed."""
        return None

    def one_at_a_time(self) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    @property
    def move_count(self) -> int:
        return self.match.game.move_count if self.match else 0

    def require_match(self) -> Match:
        if self.match is None:
            raise not_started()
        return self.match

    def owes_a_move(self) -> bool:
        match, bots_play = self.match, bool(self._listener.present)
        if match is None:
            return False
        is_owed = match.is_owed(bots_play=bots_play) or (bots_play and match.thinker is not None)
        return is_owed or self.move_for_someone(match) is not None

    async def act(self, holder: str, number: int, act: str) -> None:
        """Answer the question that follows `number` moves. `play_owed` goes on from there."""
        await self._play(lambda match: match.move_for(holder, number, act))

    async def play_owed(self) -> None:
        """Until the game waits for a person. The table is free between batches."""
        while self.match and self.owes_a_move():
            if self.match.thinker:
                await self._play_thought(self.match.game, await self.think(self.match))
            else:
                await self._play(self.move_for_someone)

    async def _play_thought(self, about: Game, move: str) -> None:
        await self._play(lambda now: move if now.game is about and self._listener.present else None)

    async def _play(self, first: Callable[[Match], str | None]) -> None:
        """One move and one batch of what is then owed: saved first, and told second."""
        async with self.one_at_a_time():
            number = self.move_count
            # If other moves get there first, they stand, and have been told.
            while self.move_count == number:
                match, bots_play = self.require_match(), bool(self._listener.present)
                batch = match.batch(first(match), bots_play=bots_play, limit=self.moves_at_once)
                if not batch.moves:
                    return
                if await self.save(batch):
                    await self._adopt(match, batch)

    async def catch_up(self, seating: Seating, moves: list[str], *, afresh: bool = False) -> None:
        """With what is stored: the moves after those that it has or, `afresh`, all of them."""
        if afresh or (self.match is None and seating.started):
            self.match = await self._replay(seating, moves) if seating.started else None
            self.reseat(seating)
            await self._listener.start_over(self.match)
            return
        self.reseat(seating)
        for start in range(0, len(moves), BATCH_MOVES):
            match, some = self.require_match(), moves[start : start + BATCH_MOVES]
            after = match.game.copy()
            for move in some:
                after.play(move)
            await self._adopt(match, Batch(some, after))

    def reseat(self, seating: Seating) -> None:
        if self.match:
            self.match.seating = seating
        if seating != self.seating:
            self.seating = seating
            self._listener.show_seating(seating)

    async def _adopt(self, match: Match, batch: Batch) -> None:
        match.adopt(batch)
        await self._listener.show_moves(batch.moves)

    async def _replay(self, seating: Seating, moves: list[str]) -> Match:
        game = seating.new_game()
        await self._pace.for_each(moves, game.play)
        return Match(seating, game, self._luck)
