"""Trading places (M3, G2), and the `trade` order."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import Partner
from zathura_game.rules.events import NothingHappened, PlacesTraded, Reason
from zathura_game.rules.questions import PickSeat
from zathura_game.rules.state import Ask, Ship, State

_NOBODY: Final[dict[Partner | None, Reason]] = {
    Partner.ANY: Reason.NOBODY_TO_TRADE_WITH,
    Partner.LEADER: Reason.NOBODY_AHEAD,
    Partner.LAST: Reason.NOBODY_BEHIND,
}


def obstacle_to_trade(state: State, other: Ship) -> Reason | None:
    if state.on_tsouris(state.you) or state.on_tsouris(other):
        return Reason.NO_TRADE_ON_TSOURIS
    if other.space == state.you.space:
        return Reason.NO_TRADE_ON_ONE_SPACE
    return None


def trade_places(state: State, other: Ship) -> None:
    """M3: neither ship lands."""
    obstacle = obstacle_to_trade(state, other)
    if obstacle is not None:
        state.nothing_happens(obstacle)
        return
    you = state.you
    you.space, other.space = other.space, you.space
    state.tell(PlacesTraded(you.seat, other.seat, other.space, you.space))


def order_trade(state: State, partner: Partner | None) -> None:
    you = state.you
    if state.on_tsouris(you):
        state.nothing_happens(Reason.ON_TSOURIS)
        return
    if state.watched:
        for seat in _named_by(state, partner, you.others):
            if state.on_tsouris(state.ships[seat]):
                state.tell(NothingHappened(seat, Reason.SKIPPED_ON_TSOURIS))
    free = [seat for seat in you.others if obstacle_to_trade(state, state.ships[seat]) is None]
    seats = _named_by(state, partner, free)
    if seats:
        state.ask(PickTrade(you.seat, seats))
    else:
        state.nothing_happens(_NOBODY[partner])


def _named_by(state: State, partner: Partner | None, seats: list[int]) -> list[int]:
    """Those of the seats that the card speaks of."""
    if partner is Partner.ANY:
        return seats
    space = state.you.space
    for seat in seats:
        theirs = state.ships[seat].space
        space = max(space, theirs) if partner is Partner.LEADER else min(space, theirs)
    return [seat for seat in seats if state.ships[seat].space == space]


@mypyc_attr(acyclic=True, free_list_len=1)
class PickTrade(PickSeat):
    kind = Ask.TRADE

    def answer(self, state: State, index: i64) -> None:
        trade_places(state, state.ships[self.seats[index]])
