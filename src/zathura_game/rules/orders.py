"""Orders (C): the console, and what each effect of a card does."""

from typing import assert_never

from mypy_extensions import mypyc_attr

from zathura_game.rules.defense import face
from zathura_game.rules.edition import EARTH, Card, Destination, Effect
from zathura_game.rules.ending import lose_piece
from zathura_game.rules.events import CardDrawn, Cause, ConsoleReloaded, Harm, Reason, TurnLost
from zathura_game.rules.movement import Spin, move_to, space_after
from zathura_game.rules.navigation import navigate
from zathura_game.rules.robot import guard_next_token
from zathura_game.rules.robot_attack import robot_attacks
from zathura_game.rules.state import Ask, Chance, State, take_out
from zathura_game.rules.trading import order_trade
from zathura_game.rules.zorgons import Zorgons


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
        _obey(state, card)


def _obey(state: State, card: Card) -> None:
    match card.effect:
        case Effect.MOVE:
            _fly_to(state, space_after(state, card.spaces))
        case Effect.JUMP:
            _fly_to(state, _destination(state, card.to))
        case Effect.SPIN_AGAIN:
            _spin_again(state)
        case Effect.LOSE_TURN:
            state.owes_turn[state.turn] = True
            state.tell(TurnLost(state.turn))
        case Effect.TRADE:
            order_trade(state, card.partner)
        case Effect.DAMAGE:
            lose_piece(state, Harm.CARD)
        case Effect.NAVIGATE:
            navigate(state)
        case Effect.ZORGONS:
            face(state, Zorgons())
        case Effect.ROBOT:
            robot_attacks(state)
        case Effect.ROBOT_GUARD:
            guard_next_token(state)
        case Effect.NONE:
            state.nothing_happens(Reason.QUIET_CARD)
        case _:
            assert_never(card.effect)


def _destination(state: State, to: Destination | None) -> int | None:
    if to is Destination.EARTH:
        return EARTH
    if to is Destination.TSOURIS:
        return state.edition.tsouris
    return next((space for space in state.token_spaces if space > state.here), None)


def _fly_to(state: State, space: int | None) -> None:
    if state.on_tsouris(state.turn):
        state.nothing_happens(Reason.ON_TSOURIS)  # G2
    elif space is None:
        state.nothing_happens(Reason.NO_TOKEN_AHEAD)
    else:
        move_to(state, space, Cause.CARD)


def _spin_again(state: State) -> None:
    if state.on_tsouris(state.turn):
        state.nothing_happens(Reason.ON_TSOURIS)
    elif state.here == state.edition.final:
        state.nothing_happens(Reason.ON_FINAL_SPACE)
    else:
        state.ask(Spin(state.turn))
