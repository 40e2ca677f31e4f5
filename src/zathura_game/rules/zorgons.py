"""Zorgons (D). The asking and offering is in `defense`."""

from typing import Final

from zathura_game.rules.defense import Danger
from zathura_game.rules.edition import Token
from zathura_game.rules.ending import lose_piece
from zathura_game.rules.events import Harm, Threat
from zathura_game.rules.state import State


class Zorgons(Danger):
    def is_stopped_by(self, token: Token) -> bool:
        """D1."""
        return token is Token.FIRE or token is Token.ASTRONAUT

    def help_trades_places(self, state: State) -> bool:
        """D3."""
        return True

    def strikes(self, state: State) -> None:
        """D4."""
        lose_piece(state, Harm.ZORGONS)


ZORGONS: Final = Zorgons(Threat.ZORGONS)
