"""Playing a defense token, or asking the others for one (D1 to D3; also R1 and L1)."""

from typing import ClassVar

from zathura_game.rules.edition import Token
from zathura_game.rules.events import (
    Defenseless,
    HelpDeclined,
    HelpOffered,
    HelpRefused,
    Threat,
    Threatened,
    TokenKept,
    TokenPlayed,
)
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.state import Ask, Choice, State, number_in, picks, token_in
from zathura_game.rules.trading import trade_places


class Danger:
    """Something that a token can stop. Like a question, it never changes once made."""

    threat: ClassVar[Threat]
    stopped_by: ClassVar[tuple[Token, ...]]
    allows_help: ClassVar[bool] = True

    def help_trades_places(self, state: State) -> bool:
        return False

    def stopped(self, state: State) -> None:
        """What follows once a token is played."""

    def strikes(self, state: State) -> None:
        """What follows if none is."""
        raise NotImplementedError

    def defenses(self, state: State, seat: int) -> list[Token]:
        return [token for token in self.stopped_by if token in state.tokens[seat]]


def face(state: State, danger: Danger) -> None:
    you = state.you
    state.tell(Threatened(you, danger.threat))
    if danger.defenses(state, you):
        state.ask(Defend(you, danger))
        return
    helpers = [s for s in state.others() if danger.allows_help and danger.defenses(state, s)]
    state.tell(Defenseless(you, danger.threat, len(helpers)))
    _ask_for_help(state, danger, helpers, {})


def _ask_for_help(
    state: State, danger: Danger, unasked: list[int], offers: dict[int, Token]
) -> None:
    if unasked:
        state.ask(Offer(unasked[0], danger, unasked[1:], offers))
    elif offers:
        state.ask(Accept(state.you, danger, offers))
    else:
        danger.strikes(state)


def _play_token(state: State, owner: int, token: Token, danger: Danger) -> None:
    state.tokens[owner].remove(token)
    state.used_tokens.append(token)
    state.tell(TokenPlayed(owner, token, state.you, danger.threat))
    danger.stopped(state)


class Defend(Choice):
    """D1: you play a token of your own."""

    kind = Ask.DEFEND

    def __init__(self, actor: int, danger: Danger) -> None:
        super().__init__(actor)
        self.danger = danger

    def moves(self, state: State) -> list[str]:
        plays = ["play " + token for token in self.danger.defenses(state, self.actor)]
        return [*plays, "keep"] if HouseRule.MAY_KEEP_TOKENS in state.house_rules else plays

    def answer(self, state: State, move: str) -> None:
        if move == "keep":
            state.tell(TokenKept(self.actor))
            self.danger.strikes(state)
        else:
            _play_token(state, self.actor, token_in(move), self.danger)


class Offer(Choice):
    """D2: each of the others who could help is asked, even after an offer."""

    kind = Ask.OFFER

    def __init__(
        self, actor: int, danger: Danger, unasked: list[int], offers: dict[int, Token]
    ) -> None:
        super().__init__(actor)
        self.danger = danger
        self.unasked = unasked
        self.offers = offers

    def moves(self, state: State) -> list[str]:
        return [*["offer " + token for token in self.danger.defenses(state, self.actor)], "refuse"]

    def answer(self, state: State, move: str) -> None:
        offers = self.offers.copy()
        if move == "refuse":
            state.tell(HelpRefused(self.actor))
        else:
            offers[self.actor] = token_in(move)
            state.tell(HelpOffered(self.actor, offers[self.actor]))
        _ask_for_help(state, self.danger, self.unasked, offers)


class Accept(Choice):
    """D3: you take one of the offers. The rest cost nothing."""

    kind = Ask.ACCEPT

    def __init__(self, actor: int, danger: Danger, offers: dict[int, Token]) -> None:
        super().__init__(actor)
        self.danger = danger
        self.offers = offers

    def moves(self, state: State) -> list[str]:
        takes = picks(list(self.offers))
        return [*takes, "decline"] if HouseRule.MAY_DECLINE_HELP in state.house_rules else takes

    def answer(self, state: State, move: str) -> None:
        if move == "decline":
            state.tell(HelpDeclined(self.actor))
            self.danger.strikes(state)
            return
        helper = number_in(move)
        _play_token(state, helper, self.offers[helper], self.danger)
        if self.danger.help_trades_places(state):
            trade_places(state, helper)
