"""Orders (C): the console, and taking a card from it."""

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import Order
from zathura_game.rules.events import CardDrawn, ConsoleReloaded
from zathura_game.rules.questions import Chance
from zathura_game.rules.state import ILLEGAL, Ask, State
from zathura_game.rules.steps import do_in_order, obey


@mypyc_attr(acyclic=True, free_list_len=1)
class TakeOrder(Chance):
    kind = Ask.CARD

    def comes_up(self, state: State) -> bool:
        """C2."""
        if not state.console:
            state.console.extend(state.edition.orders)
            state.used_cards.clear()
            state.tell(ConsoleReloaded())
        return True

    def count(self, state: State) -> int:
        """C3."""
        console = state.console
        first: i64 = 0
        while first < len(console) and console[first].comes_first:
            first += 1
        return first or len(console)

    def move(self, state: State, index: i64) -> str:
        return state.console[index].move

    def index_of(self, state: State, move: str) -> i64:
        """As for any question, but without a call for each card."""
        for index, order in enumerate(state.console):
            if order.move == move:
                return index if index < self.count(state) else ILLEGAL
        return ILLEGAL

    def answer(self, state: State, index: i64) -> None:
        """C1."""
        order = discard(state, index)
        state.star_spent = False
        if state.watched:
            state.tell(CardDrawn(self.actor, order.card.id))
        if state.edition.format == 1:
            obey(state, order.first_step)
        else:
            do_in_order(state, order.steps, ())


def discard(state: State, index: i64) -> Order:
    order = state.console.pop(index)
    state.used_cards.append(order.card)
    return order
