"""The console, the die and the planet with no game behind them, for a board on a real table."""

from random import Random

from zathura_game.rules.edition import Edition
from zathura_game.rules.movement import Spin
from zathura_game.rules.navigation import NOBODY, Roll
from zathura_game.rules.orders import TakeOrder, discard
from zathura_game.rules.questions import GOOD, Chance
from zathura_game.rules.state import set_up
from zathura_game.rules.turns import SpinOrb


class LoneConsole:
    """It draws as a game does, and leaves what follows to the players."""

    def __init__(self, edition: Edition, used: list[str], rng: Random) -> None:
        """`used` has the id of each card that is out. Any that the deck lacks is passed over."""
        self._rng = rng
        self._state = set_up(edition, 1, ())
        for card_id in used:
            left = [order.card.id for order in self._state.console]
            if card_id in left:
                discard(self._state, left.index(card_id))

    @property
    def used(self) -> list[str]:
        return [card.id for card in self._state.used_cards]

    @property
    def is_empty(self) -> bool:
        return not self._state.console

    def spin(self) -> int:
        return self._state.edition.faces[self._draw(Spin(0))]

    def take_order(self) -> None:
        """C1 and C2. The card is then the last of `used`."""
        order = TakeOrder(0)
        order.comes_up(self._state)
        discard(self._state, self._draw(order))

    def rolls_safe(self) -> bool:
        return self._draw(Roll(0, NOBODY, 0)) == GOOD

    def orb_opens(self) -> bool:
        return self._draw(SpinOrb(0)) == GOOD

    def _draw(self, chance: Chance) -> int:
        return chance.draw(self._state, self._rng.random())
