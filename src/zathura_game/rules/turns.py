"""A turn (T)."""

from zathura_game.rules.ending import enter_zathura
from zathura_game.rules.events import AllHeld, OrbSpun, Reason, TurnBegan, TurnPassed
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.movement import Spin
from zathura_game.rules.orders import TakeOrder
from zathura_game.rules.state import Ask, Question, State, Toss
from zathura_game.rules.tsouris import Lever


def next_question(state: State) -> Question | None:
    """Run on, past passed turns and forced choices, to what the game waits on."""
    while not state.is_over:
        if not state.pending:
            _begin_turn(state)
        elif (question := state.pending[-1]).comes_up(state):
            return question
    return None


def _begin_turn(state: State) -> None:
    you = state.you = state.turn = (state.turn + 1) % state.players
    state.turns += 1
    state.place = ()
    state.tell(TurnBegan(you))
    if state.owes_turn[you]:  # T1
        state.owes_turn[you] = False
        state.tell(TurnPassed(you, lost=True))
    elif state.held[you]:  # T2
        if all(state.held):
            state.tell(AllHeld(you))
            state.ask(Spin(you))
        else:
            state.tell(TurnPassed(you, lost=False))
    elif state.here == state.edition.final:  # T3
        state.ask(SpinOrb(you))
    else:  # T4, stacked from last to first
        state.ask(TakeOrder(you))
        state.ask(Spin(you))
        if state.on_tsouris(you):
            state.ask(Lever(you))


class SpinOrb(Toss):
    """T3."""

    kind = Ask.ORB
    good = "orb open"
    bad = "orb shut"

    def good_odds(self, state: State) -> float:
        return state.edition.orb_odds

    def answer(self, state: State, move: str) -> None:
        state.orb_open = move == self.good
        state.tell(OrbSpun(self.actor, state.orb_open))
        if state.orb_open:
            enter_zathura(state)
        elif HouseRule.NO_ORDER_AT_ORB in state.house_rules:
            state.nothing_happens(Reason.NO_ORDER_AT_ORB)
        else:
            state.ask(TakeOrder(self.actor))
