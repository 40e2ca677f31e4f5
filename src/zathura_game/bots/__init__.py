"""Bots: a game that waits on a choice goes in, and a move comes out."""

from collections.abc import Iterable
from random import Random

from zathura_game.bots.friendly import sensible_move
from zathura_game.bots.rival import rival_move
from zathura_game.errors import SetupError
from zathura_game.rules.game import Game
from zathura_game.rules.playout import Bot, random_move
from zathura_game.validation.mistakes import show
from zathura_game.validation.players import Player

__all__ = ["BOTS", "DEFAULT_BOT", "QUICK_BOTS", "bots_of", "find_bot", "sensible_move"]

DEFAULT_BOT = "friendly"


def _friendly(game: Game, rng: Random) -> str:
    return sensible_move(game)


BOTS: dict[str, Bot] = {"friendly": _friendly, "random": random_move, "rival": rival_move}
# These answer in less time than it would take to send the question to another process.
QUICK_BOTS = ("friendly", "random")


def find_bot(name: str) -> Bot:
    bot = BOTS.get(name.strip().lower())
    if bot is None:
        raise SetupError(f"There is no bot {show(name)}. Choose from: {', '.join(BOTS)}.")
    return bot


def bots_of(players: Iterable[Player]) -> list[Bot | None]:
    """Each seat's bot, or None for a human."""
    return [find_bot(player.bot) if player.bot else None for player in players]
