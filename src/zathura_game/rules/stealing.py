"""Stealing a token (K5)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import TOKENS, Token
from zathura_game.rules.events import Reason, ShipPicked, TokenStolen
from zathura_game.rules.questions import Choice, PickSeat, spelled
from zathura_game.rules.state import Ask, State

_TAKE_MOVES: Final = spelled("take")


def steal(state: State) -> None:
    holders = [seat for seat in state.you.others if state.ships[seat].tokens]
    if holders:
        state.ask(PickHolder(state.you.seat, holders))
    else:
        state.nothing_happens(Reason.NOTHING_TO_STEAL)


@mypyc_attr(acyclic=True)
class PickHolder(PickSeat):
    kind = Ask.STEAL

    def answer(self, state: State, index: i64) -> None:
        holder = state.ships[self.seats[index]]
        state.tell(ShipPicked(self.actor, holder.seat))
        kinds = [token for token in TOKENS if holder.holds(token)]
        state.ask(TakeToken(self.actor, holder.seat, kinds))


@mypyc_attr(acyclic=True)
class TakeToken(Choice):
    kind = Ask.TAKE

    def __init__(self, actor: i64, holder: int, tokens: list[Token]) -> None:
        super().__init__(actor)
        self.holder: Final = holder
        self.tokens: Final = tokens

    def count(self, state: State) -> int:
        return len(self.tokens)

    def move(self, state: State, index: i64) -> str:
        return _TAKE_MOVES[self.tokens[index]]

    def answer(self, state: State, index: i64) -> None:
        token = self.tokens[index]
        state.ships[self.holder].tokens.remove(token)
        state.you.tokens.append(token)
        state.tell(TokenStolen(self.actor, self.holder, token))
