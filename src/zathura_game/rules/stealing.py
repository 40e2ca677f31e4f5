"""Stealing a token (K5)."""

from zathura_game.rules.edition import Token
from zathura_game.rules.events import Reason, ShipPicked, TokenStolen
from zathura_game.rules.state import Ask, Choice, State, number_in, picks, token_in


def steal(state: State) -> None:
    holders = [seat for seat in state.others() if state.tokens[seat]]
    if holders:
        state.ask(PickHolder(state.you, holders))
    else:
        state.nothing_happens(Reason.NOTHING_TO_STEAL)


class PickHolder(Choice):
    kind = Ask.STEAL

    def __init__(self, actor: int, seats: list[int]) -> None:
        super().__init__(actor)
        self.seats = seats

    def moves(self, state: State) -> list[str]:
        return picks(self.seats)

    def answer(self, state: State, move: str) -> None:
        holder = number_in(move)
        state.tell(ShipPicked(self.actor, holder))
        state.ask(TakeToken(self.actor, holder))


class TakeToken(Choice):
    kind = Ask.TAKE

    def __init__(self, actor: int, holder: int) -> None:
        super().__init__(actor)
        self.holder = holder

    def moves(self, state: State) -> list[str]:
        return ["take " + token for token in Token if token in state.tokens[self.holder]]

    def answer(self, state: State, move: str) -> None:
        token = token_in(move)
        state.tokens[self.holder].remove(token)
        state.tokens[self.actor].append(token)
        state.tell(TokenStolen(self.actor, self.holder, token))
