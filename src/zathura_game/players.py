"""Where the pickles of 51079b8 and earlier look for these two."""

from zathura_game.validation.players import Player, ShipColor

__all__ = ["Player", "ShipColor"]
