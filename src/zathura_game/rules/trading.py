"""Trading places (M3, G2), and the `trade` order."""

from typing import Final

from zathura_game.rules.edition import Partner
from zathura_game.rules.events import NothingHappened, PlacesTraded, Reason
from zathura_game.rules.state import Ask, Choice, State, number_in, picks

_NOBODY: Final[dict[Partner | None, Reason]] = {
    Partner.ANY: Reason.NOBODY_TO_TRADE_WITH,
    Partner.LEADER: Reason.NOBODY_AHEAD,
    Partner.LAST: Reason.NOBODY_BEHIND,
}


def obstacle_to_trade(state: State, other: int) -> Reason | None:
    if state.on_tsouris(state.you) or state.on_tsouris(other):
        return Reason.NO_TRADE_ON_TSOURIS
    if state.ships[other] == state.here:
        return Reason.NO_TRADE_ON_ONE_SPACE
    return None


def trade_places(state: State, other: int) -> None:
    """M3: neither ship lands."""
    obstacle = obstacle_to_trade(state, other)
    if obstacle is not None:
        state.nothing_happens(obstacle)
        return
    start, end = state.here, state.ships[other]
    state.ships[state.you], state.ships[other] = end, start
    state.tell(PlacesTraded(state.you, other, start, end))


def order_trade(state: State, partner: Partner | None) -> None:
    if state.on_tsouris(state.you):
        state.nothing_happens(Reason.ON_TSOURIS)
        return
    for seat in _named_by(state, partner, state.others()):
        if state.on_tsouris(seat):
            state.tell(NothingHappened(seat, Reason.SKIPPED_ON_TSOURIS))
    free = [seat for seat in state.others() if obstacle_to_trade(state, seat) is None]
    seats = _named_by(state, partner, free)
    if seats:
        state.ask(PickTrade(state.you, seats))
    else:
        state.nothing_happens(_NOBODY[partner])


def _named_by(state: State, partner: Partner | None, seats: list[int]) -> list[int]:
    """Those of the seats that the card speaks of."""
    if partner is Partner.ANY:
        return seats
    spaces = [state.here, *[state.ships[seat] for seat in seats]]
    space = max(spaces) if partner is Partner.LEADER else min(spaces)
    return [seat for seat in seats if state.ships[seat] == space]


class PickTrade(Choice):
    kind = Ask.TRADE

    def __init__(self, actor: int, seats: list[int]) -> None:
        super().__init__(actor)
        self.seats = seats

    def moves(self, state: State) -> list[str]:
        return picks(self.seats)

    def answer(self, state: State, move: str) -> None:
        trade_places(state, number_in(move))
