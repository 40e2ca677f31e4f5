"""The console, the die and the planet with no game behind them, for a board on a real table."""

from collections import Counter
from random import Random

from zathura_game.rules.edition import Edition
from zathura_game.rules.movement import Spin
from zathura_game.rules.navigation import Roll
from zathura_game.rules.orders import TakeOrder
from zathura_game.rules.state import Chance, State, number_in, take_out
from zathura_game.rules.turns import SpinOrb


class LoneConsole:
    """It draws as a game does, and leaves what follows to the players."""

    def __init__(self, edition: Edition, used: list[str], rng: Random) -> None:
        """`used` has the id of each card that is out. Any that the deck lacks is passed over."""
        self._rng = rng
        self._state = State(edition, 1, ())
        inside = Counter(edition.card_moves)
        for move in [f"card {card_id}" for card_id in used]:
            if inside[move]:
                inside[move] -= 1
                self._state.used_cards.append(edition.card_by_move[move])
        self._state.console = list(inside.elements())

    @property
    def used(self) -> list[str]:
        return [card.id for card in self._state.used_cards]

    @property
    def is_empty(self) -> bool:
        return not self._state.console

    def spin(self) -> int:
        return number_in(self._draw(Spin(0)))

    def take_order(self) -> None:
        """C1 and C2. The card is then the last of `used`."""
        order = TakeOrder(0)
        order.comes_up(self._state)
        move = self._draw(order)
        take_out(self._state.console, move)
        self._state.used_cards.append(self._state.edition.card_by_move[move])

    def rolls_safe(self) -> bool:
        return self._draw(Roll(0, [])) == Roll.good

    def orb_opens(self) -> bool:
        return self._draw(SpinOrb(0)) == SpinOrb.good

    def _draw(self, chance: Chance) -> str:
        return chance.outcome(self._state, self._rng.random())
