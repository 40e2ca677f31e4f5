"""A turn (T)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.ending import enter_zathura
from zathura_game.rules.events import AllHeld, OrbSpun, Reason, TurnBegan, TurnPassed
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.movement import Spin
from zathura_game.rules.orders import TakeOrder
from zathura_game.rules.questions import GOOD, Toss
from zathura_game.rules.state import NEXT_TURN, SEATS, Ask, State
from zathura_game.rules.tsouris import Lever


def respond(state: State, index: i64) -> None:
    """Answer the question that the game waits on, and run on to the next."""
    question = state.pending
    state.pending = question.then
    question.answer(state, index)
    run_on(state)


def run_on(state: State) -> None:
    """Past passed turns and forced choices, until the game ends or waits on `state.pending`."""
    while not state.is_over:
        if state.pending is NEXT_TURN:
            _begin_turn(state)
        elif state.pending.comes_up(state):
            return


def _begin_turn(state: State) -> None:
    seat = state.turn = (state.turn + 1) % state.players
    you = state.you = state.ships[seat]
    state.turns += 1
    state.place = ()
    if state.watched:
        state.tell(TurnBegan(seat))
    if you.owes_turn:  # T1
        you.owes_turn = False
        state.tell(TurnPassed(seat, lost=True))
    elif you.held:  # T2
        if all(ship.held for ship in state.ships):
            state.tell(AllHeld(seat))
            state.ask(Spin(seat))
        else:
            state.tell(TurnPassed(seat, lost=False))
    elif you.space == state.edition.final:  # T3
        state.ask(SpinOrb(seat))
    else:  # T4, stacked from last to first
        state.pending = _SPIN_THEN_ORDER[seat]
        if state.on_tsouris(you):
            state.ask(Lever(seat))


def _spin_then_order(seat: int) -> Spin:
    spin, order = Spin(seat), TakeOrder(seat)
    spin.then, order.then = order, NEXT_TURN
    return spin


# Made once, since most turns ask just these two.
_SPIN_THEN_ORDER: Final = [_spin_then_order(seat) for seat in SEATS]


@mypyc_attr(acyclic=True, free_list_len=1)
class SpinOrb(Toss):
    """T3."""

    kind = Ask.ORB

    def good_odds(self, state: State) -> float:
        return state.edition.orb_odds

    def move(self, state: State, index: i64) -> str:
        return "orb open" if index == GOOD else "orb shut"

    def answer(self, state: State, index: i64) -> None:
        state.orb_open = index == GOOD
        state.tell(OrbSpun(self.actor, state.orb_open))
        if state.orb_open:
            enter_zathura(state)
            return
        state.shut_orbs += 1
        if HouseRule.NO_ORDER_AT_ORB in state.house_rules:
            state.nothing_happens(Reason.NO_ORDER_AT_ORB)
        else:
            state.ask(TakeOrder(self.actor))
