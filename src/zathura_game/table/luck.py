"""Where a match gets its luck. The host hands it over, so that a match draws none of its own."""

from random import Random

from zathura_game.rules.game import Game


class Luck:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def rng_for(self, game: Game) -> Random:
        """What answers the game's question, whether for chance or for a bot."""
        return self._rng

    def draw(self, game: Game) -> str:
        return game.sample(self.rng_for(game))
