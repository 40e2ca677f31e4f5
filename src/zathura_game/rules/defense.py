"""Playing a defense token, or asking the others for one (D1 to D3; also R1 and L1)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import TOKENS, Token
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
from zathura_game.rules.questions import PICKS, Choice, spelled
from zathura_game.rules.state import Ask, Ship, State
from zathura_game.rules.trading import trade_places

# The tokens offered so far, each with its owner's seat.
Offers = list[tuple[int, Token]]

_NO_OFFERS: Final[Offers] = []
_PLAY_MOVES: Final = spelled("play")
_OFFER_MOVES: Final = spelled("offer")


@mypyc_attr(acyclic=True)
class Danger:
    """Something that a token can stop. Like a question, it never changes once made."""

    def __init__(self, threat: Threat) -> None:
        self.threat: Final = threat

    def is_stopped_by(self, token: Token) -> bool:
        raise NotImplementedError

    def allows_help(self) -> bool:
        return True

    def help_trades_places(self, state: State) -> bool:
        return False

    def stopped(self, state: State) -> None:
        """What follows once a token is played."""

    def strikes(self, state: State) -> None:
        """What follows if none is."""
        raise NotImplementedError

    def can_be_stopped_by(self, ship: Ship) -> bool:
        return any(self.is_stopped_by(token) for token in ship.tokens)

    def defenses(self, ship: Ship) -> list[Token]:
        return [token for token in TOKENS if self.is_stopped_by(token) and ship.holds(token)]


def face(state: State, danger: Danger) -> None:
    you = state.you
    if state.watched:
        state.tell(Threatened(you.seat, danger.threat))
    if danger.can_be_stopped_by(you):
        state.ask(Defend(you.seat, danger, danger.defenses(you)))
        return
    helpers = [
        seat
        for seat in you.others
        if danger.allows_help() and danger.can_be_stopped_by(state.ships[seat])
    ]
    if state.watched:
        state.tell(Defenseless(you.seat, danger.threat, len(helpers)))
    _ask_for_help(state, danger, helpers, 0, _NO_OFFERS)


def _ask_for_help(
    state: State, danger: Danger, helpers: list[int], asked: i64, offers: Offers
) -> None:
    if asked < len(helpers):
        helper = state.ships[helpers[asked]]
        state.ask(Offer(helper.seat, danger, danger.defenses(helper), helpers, asked + 1, offers))
    elif offers:
        state.ask(Accept(state.you.seat, danger, offers))
    else:
        danger.strikes(state)


def _play_token(state: State, owner: Ship, token: Token, danger: Danger) -> None:
    owner.tokens.remove(token)
    state.used_tokens.append(token)
    state.tell(TokenPlayed(owner.seat, token, state.you.seat, danger.threat))
    danger.stopped(state)


@mypyc_attr(acyclic=True, free_list_len=1)
class Defend(Choice):
    """D1: you play a token of your own."""

    kind = Ask.DEFEND

    def __init__(self, actor: i64, danger: Danger, tokens: list[Token]) -> None:
        super().__init__(actor)
        self.danger: Final = danger
        self.tokens: Final = tokens

    def count(self, state: State) -> int:
        return len(self.tokens) + int(HouseRule.MAY_KEEP_TOKENS in state.house_rules)

    def move(self, state: State, index: i64) -> str:
        return _PLAY_MOVES[self.tokens[index]] if index < len(self.tokens) else "keep"

    def answer(self, state: State, index: i64) -> None:
        if index < len(self.tokens):
            _play_token(state, state.you, self.tokens[index], self.danger)
        else:
            state.tell(TokenKept(self.actor))
            self.danger.strikes(state)


@mypyc_attr(acyclic=True, free_list_len=1)
class Offer(Choice):
    """D2: each of the others who could help is asked, even after an offer."""

    kind = Ask.OFFER

    def __init__(
        self,
        actor: i64,
        danger: Danger,
        tokens: list[Token],
        helpers: list[int],
        asked: i64,
        offers: Offers,
    ) -> None:
        super().__init__(actor)
        self.danger: Final = danger
        self.tokens: Final = tokens
        self.helpers: Final = helpers
        self.asked: Final = asked
        self.offers: Final = offers

    def count(self, state: State) -> int:
        return len(self.tokens) + 1

    def move(self, state: State, index: i64) -> str:
        return _OFFER_MOVES[self.tokens[index]] if index < len(self.tokens) else "refuse"

    def answer(self, state: State, index: i64) -> None:
        offers = self.offers
        if index < len(self.tokens):
            offers = offers + [(int(self.actor), self.tokens[index])]  # noqa: RUF005 - quicker
            state.tell(HelpOffered(self.actor, self.tokens[index]))
        else:
            state.tell(HelpRefused(self.actor))
        _ask_for_help(state, self.danger, self.helpers, self.asked, offers)


@mypyc_attr(acyclic=True, free_list_len=1)
class Accept(Choice):
    """D3: you take one of the offers. The rest cost nothing."""

    kind = Ask.ACCEPT

    def __init__(self, actor: i64, danger: Danger, offers: Offers) -> None:
        super().__init__(actor)
        self.danger: Final = danger
        self.offers: Final = offers

    def count(self, state: State) -> int:
        return len(self.offers) + int(HouseRule.MAY_DECLINE_HELP in state.house_rules)

    def move(self, state: State, index: i64) -> str:
        return PICKS[self.offers[index][0]] if index < len(self.offers) else "decline"

    def answer(self, state: State, index: i64) -> None:
        if index < len(self.offers):
            seat, token = self.offers[index]
            _play_token(state, state.ships[seat], token, self.danger)
            if self.danger.help_trades_places(state):
                trade_places(state, state.ships[seat])
        else:
            state.tell(HelpDeclined(self.actor))
            self.danger.strikes(state)
