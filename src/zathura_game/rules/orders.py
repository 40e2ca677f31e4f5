"""Orders (C): the console, and taking a card from it."""

from mypy_extensions import mypyc_attr

from zathura_game.rules.events import CardDrawn, ConsoleReloaded
from zathura_game.rules.state import Ask, Chance, State, take_out
from zathura_game.rules.steps import do_in_order, obey


@mypyc_attr(free_list_len=1)
class TakeOrder(Chance):
    kind = Ask.CARD

    def comes_up(self, state: State) -> bool:
        """C2."""
        if not state.console:
            state.console = list(state.edition.card_moves)
            state.used_cards = []
            state.tell(ConsoleReloaded())
        return True

    def moves(self, state: State) -> list[str]:
        return state.console

    def answer(self, state: State, move: str) -> None:
        """C1."""
        card = state.edition.card_by_move[move]
        take_out(state.console, move)
        state.used_cards.append(card)
        state.star_spent = False
        state.tell(CardDrawn(self.actor, card.id))
        steps = state.edition.steps_by_move[move]
        if state.edition.format == 1:
            obey(state, steps[0])
        else:
            do_in_order(state, steps, ())
