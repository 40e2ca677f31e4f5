"""Whose act it is, and what is owed next."""

from typing import Final

from zathura_game.bots import QUICK_BOTS, find_bot
from zathura_game.records import Record
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.state import Ask
from zathura_game.table.luck import Luck
from zathura_game.table.refusals import Refusal, Why
from zathura_game.table.seating import Seating
from zathura_game.words.catalogue import tr

# Enough for a round of bots, and so few that a host is never busy with one batch for long.
BATCH_MOVES: Final = 50


def is_finished(game: Game) -> bool:
    return game.actor is None or game.move_count >= MOVE_CAP


class Batch:
    """Moves for the host to save and then adopt, and the game after them."""

    def __init__(self, moves: list[str], after: Game) -> None:
        self.moves: Final = moves
        self.after: Final = after


class Match:
    """A game among seats. Only `adopt` changes the game, so a batch that is not saved is undone."""

    def __init__(self, seating: Seating, game: Game, luck: Luck) -> None:
        self.seating = seating
        self.game = game
        self._luck = luck

    @property
    def record(self) -> Record:
        return Record(self.game, self.seating.players)

    def move_for(self, holder: str, number: int, act: str) -> str:
        """The move that an act stands for, as an answer to the question after `number` moves."""
        game = self.game
        if number != game.move_count:
            raise Refusal(Why.STALE, tr("That question has been answered already."))
        question = game.live_position().question
        if question is None or is_finished(game):
            raise Refusal(Why.ILLEGAL, tr("The game is over."))
        seat = self.seating.seats[question.actor]
        if seat.holder != holder or seat.stand_in:
            waiting = tr("The game is waiting for {name}.", name=seat.player.name)
            raise Refusal(Why.NOT_YOURS, waiting)
        acts = question.acts
        if act not in acts:
            cure = tr("That cannot be done now. Send one of: {acts}.", acts=", ".join(acts))
            raise Refusal(Why.ILLEGAL, cure)
        return self._luck.draw(game) if game.is_chance else act

    def batch(
        self, first: str | None = None, *, bots_play: bool = True, limit: int = BATCH_MOVES
    ) -> Batch:
        """Play `first`, if there is one, and then what is owed, on a copy of the game."""
        game, moves = self.game.copy(), list[str]()
        while len(moves) < limit and (move := first or self._owed_move(game, bots_play)):
            game.play(move)
            moves.append(move)
            first = None
        return Batch(moves, game)

    def adopt(self, batch: Batch) -> None:
        self.game = batch.after

    def is_owed(self, *, bots_play: bool = True) -> bool:
        """Whether `batch` has a move to play without being given one."""
        return self._is_owed(self.game, bots_play)

    @property
    def thinker(self) -> str | None:
        """The slow bot that the game waits on. The host has it think, and passes on its move."""
        return self._thinker(self.game)

    def think(self) -> str:
        """The thinker's move, for a host that can afford to wait for it here."""
        return self._bots_move(self.game)

    def _is_owed(self, game: Game, bots_play: bool) -> bool:
        question = game.live_position().question
        if question is None or is_finished(game):
            return False
        if question.kind is Ask.TOKEN:  # turning it over is nobody's act
            return True
        return bots_play and self._bot(game) is not None and self._thinker(game) is None

    def _owed_move(self, game: Game, bots_play: bool) -> str | None:
        if not self._is_owed(game, bots_play):
            return None
        return self._luck.draw(game) if game.is_chance else self._bots_move(game)

    def _bot(self, game: Game) -> str | None:
        return None if is_finished(game) else self.seating.seats[game.actor or 0].bot

    def _thinker(self, game: Game) -> str | None:
        bot = self._bot(game)
        is_hard = bot not in QUICK_BOTS and not game.is_chance and len(game.legal_moves()) > 1
        return bot if is_hard else None

    def _bots_move(self, game: Game) -> str:
        return find_bot(self._bot(game) or "")(game, self._luck.rng_for(game))
