"""What happened, as `Game.play` reports it. Every screen is told from these.

They are plain classes because those are several times cheaper to make than dataclasses.
docs/architecture.md says what `mypyc_attr` does for the commonest.
"""

from enum import StrEnum
from typing import ClassVar

from mypy_extensions import mypyc_attr

from zathura_game.rules.edition import Color, Token


class Threat(StrEnum):
    """What a defense token can be played against."""

    ZORGONS = "zorgons"
    ROBOT_ATTACK = "robot_attack"
    ROBOT_IN_THE_WAY = "robot_in_the_way"


class Cause(StrEnum):
    """Why a ship moved."""

    SPIN = "spin"
    CARD = "card"
    STAR = "star"
    ROBOT = "robot"


class Errand(StrEnum):
    """Why the robot moved."""

    ATTACK = "attack"
    RETURN = "return"
    RETREAT = "retreat"
    GUARD = "guard"
    SKIP_TSOURIS = "skip_tsouris"


class Harm(StrEnum):
    """Why the house lost a piece."""

    CARD = "card"
    NAVIGATION = "navigation"
    ZORGONS = "zorgons"


class Reason(StrEnum):
    """Why a spin, a card or a space changed nothing."""

    QUIET_CARD = "quiet_card"
    ON_TSOURIS = "on_tsouris"
    ON_EARTH = "on_earth"
    ON_FINAL_SPACE = "on_final_space"
    NO_TOKEN_AHEAD = "no_token_ahead"
    NOTHING_TO_GUARD = "nothing_to_guard"
    NOBODY_TO_TRADE_WITH = "nobody_to_trade_with"
    NOBODY_AHEAD = "nobody_ahead"
    NOBODY_BEHIND = "nobody_behind"
    ALREADY_LEADING = "already_leading"
    STAR_SPENT = "star_spent"
    SAFE_ON_EARTH = "safe_on_earth"
    SAFE_ON_SPIRAL = "safe_on_spiral"
    SAFE_ON_TSOURIS = "safe_on_tsouris"
    NO_TRADE_ON_TSOURIS = "no_trade_on_tsouris"
    SKIPPED_ON_TSOURIS = "skipped_on_tsouris"
    NO_TRADE_ON_ONE_SPACE = "no_trade_on_one_space"
    ODD_SPIN = "odd_spin"
    NO_ORDER_AT_ORB = "no_order_at_orb"
    QUIET_STEP = "quiet_step"
    ALREADY_THERE = "already_there"
    ALREADY_OWES_TURN = "already_owes_turn"
    NOTHING_TO_STEAL = "nothing_to_steal"
    HOUSE_IS_WHOLE = "house_is_whole"


@mypyc_attr(acyclic=True)
class Event:
    kind: ClassVar[str] = ""
    fields: ClassVar[tuple[str, ...]] = ()

    def as_dict(self) -> dict[str, object]:
        """The kind and the fields, ready for JSON."""
        return {"kind": self.kind} | {name: getattr(self, name) for name in self.fields}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.as_dict() == other.as_dict()

    def __hash__(self) -> int:
        return hash(tuple(self.as_dict().values()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple(getattr(self, name) for name in self.fields)

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={getattr(self, name)}" for name in self.fields)
        return f"{type(self).__name__}({values})"


@mypyc_attr(acyclic=True, free_list_len=1)
class TurnBegan(Event):
    kind = "turn_began"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(acyclic=True, free_list_len=1)
class TurnPassed(Event):
    """`lost` is true for a lost turn (T1), and false for a held ship (T2)."""

    kind = "turn_passed"
    fields = ("seat", "lost")

    def __init__(self, seat: int, lost: bool) -> None:
        self.seat = seat
        self.lost = lost


class AllHeld(Event):
    kind = "all_held"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(acyclic=True, free_list_len=1)
class Spun(Event):
    kind = "spun"
    fields = ("seat", "number")

    def __init__(self, seat: int, number: int) -> None:
        self.seat = seat
        self.number = number


@mypyc_attr(acyclic=True, free_list_len=1)
class ShipMoved(Event):
    kind = "ship_moved"
    fields = ("seat", "start", "end", "cause")

    def __init__(self, seat: int, start: int, end: int, cause: Cause) -> None:
        self.seat = seat
        self.start = start
        self.end = end
        self.cause = cause


@mypyc_attr(acyclic=True, free_list_len=1)
class PlacesTraded(Event):
    """`seat` goes from `start` to `end`, and `other` the opposite way."""

    kind = "places_traded"
    fields = ("seat", "other", "start", "end")

    def __init__(self, seat: int, other: int, start: int, end: int) -> None:
        self.seat = seat
        self.other = other
        self.start = start
        self.end = end


@mypyc_attr(acyclic=True, free_list_len=1)
class TokenTaken(Event):
    kind = "token_taken"
    fields = ("seat", "space", "token")

    def __init__(self, seat: int, space: int, token: Token) -> None:
        self.seat = seat
        self.space = space
        self.token = token


class Caught(Event):
    kind = "caught"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


class Freed(Event):
    kind = "freed"
    fields = ("seat", "by")

    def __init__(self, seat: int, by: int) -> None:
        self.seat = seat
        self.by = by


class LeverPressed(Event):
    kind = "lever_pressed"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


class ConsoleReloaded(Event):
    kind = "console_reloaded"


@mypyc_attr(acyclic=True, free_list_len=1)
class CardDrawn(Event):
    kind = "card_drawn"
    fields = ("seat", "card")

    def __init__(self, seat: int, card: str) -> None:
        self.seat = seat
        self.card = card


@mypyc_attr(acyclic=True, free_list_len=1)
class OptionChosen(Event):
    """`step` and `option` count from 1."""

    kind = "option_chosen"
    fields = ("seat", "card", "step", "option")

    def __init__(self, seat: int, card: str, step: int, option: int) -> None:
        self.seat = seat
        self.card = card
        self.step = step
        self.option = option


class ShipPicked(Event):
    """`other` must obey a step, or give up a token."""

    kind = "ship_picked"
    fields = ("seat", "other")

    def __init__(self, seat: int, other: int) -> None:
        self.seat = seat
        self.other = other


class TokenStolen(Event):
    """`seat` takes it from `other`."""

    kind = "token_stolen"
    fields = ("seat", "other", "token")

    def __init__(self, seat: int, other: int, token: Token) -> None:
        self.seat = seat
        self.other = other
        self.token = token


class TurnLost(Event):
    kind = "turn_lost"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(acyclic=True, free_list_len=1)
class NavigationBegan(Event):
    kind = "navigation_began"
    fields = ("seat", "color")

    def __init__(self, seat: int, color: Color) -> None:
        self.seat = seat
        self.color = color


class RollerPicked(Event):
    kind = "roller_picked"
    fields = ("seat", "roller")

    def __init__(self, seat: int, roller: int) -> None:
        self.seat = seat
        self.roller = roller


@mypyc_attr(acyclic=True, free_list_len=1)
class Rolled(Event):
    kind = "rolled"
    fields = ("seat", "safe")

    def __init__(self, seat: int, safe: bool) -> None:
        self.seat = seat
        self.safe = safe


@mypyc_attr(acyclic=True, free_list_len=1)
class Threatened(Event):
    kind = "threatened"
    fields = ("seat", "threat")

    def __init__(self, seat: int, threat: Threat) -> None:
        self.seat = seat
        self.threat = threat


@mypyc_attr(acyclic=True, free_list_len=1)
class TokenPlayed(Event):
    kind = "token_played"
    fields = ("seat", "token", "defended", "threat")

    def __init__(self, seat: int, token: Token, defended: int, threat: Threat) -> None:
        self.seat = seat
        self.token = token
        self.defended = defended
        self.threat = threat


class TokenKept(Event):
    kind = "token_kept"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(acyclic=True, free_list_len=1)
class Defenseless(Event):
    """`seat` has no token for the threat, and `helpers` other players will be asked."""

    kind = "defenseless"
    fields = ("seat", "threat", "helpers")

    def __init__(self, seat: int, threat: Threat, helpers: int) -> None:
        self.seat = seat
        self.threat = threat
        self.helpers = helpers


@mypyc_attr(acyclic=True, free_list_len=1)
class HelpOffered(Event):
    kind = "help_offered"
    fields = ("seat", "token")

    def __init__(self, seat: int, token: Token) -> None:
        self.seat = seat
        self.token = token


@mypyc_attr(acyclic=True, free_list_len=1)
class HelpRefused(Event):
    kind = "help_refused"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


class HelpDeclined(Event):
    kind = "help_declined"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


@mypyc_attr(acyclic=True, free_list_len=1)
class RobotMoved(Event):
    kind = "robot_moved"
    fields = ("start", "end", "errand")

    def __init__(self, start: int, end: int, errand: Errand) -> None:
        self.start = start
        self.end = end
        self.errand = errand


@mypyc_attr(acyclic=True, free_list_len=1)
class PieceLost(Event):
    kind = "piece_lost"
    fields = ("left", "harm")

    def __init__(self, left: int, harm: Harm) -> None:
        self.left = left
        self.harm = harm


class PieceRegained(Event):
    kind = "piece_regained"
    fields = ("left",)

    def __init__(self, left: int) -> None:
        self.left = left


@mypyc_attr(acyclic=True, free_list_len=1)
class OrbSpun(Event):
    kind = "orb_spun"
    fields = ("seat", "opened")

    def __init__(self, seat: int, opened: bool) -> None:
        self.seat = seat
        self.opened = opened


class Won(Event):
    kind = "won"
    fields = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat


class ZorgonsWon(Event):
    kind = "zorgons_won"


@mypyc_attr(acyclic=True, free_list_len=1)
class NothingHappened(Event):
    kind = "nothing_happened"
    fields = ("seat", "reason")

    def __init__(self, seat: int, reason: Reason) -> None:
        self.seat = seat
        self.reason = reason


# Only these can be told, so the type checker names whatever forgets one of them.
AnyEvent = (
    TurnBegan
    | TurnPassed
    | AllHeld
    | Spun
    | ShipMoved
    | PlacesTraded
    | TokenTaken
    | Caught
    | Freed
    | LeverPressed
    | ConsoleReloaded
    | CardDrawn
    | OptionChosen
    | ShipPicked
    | TokenStolen
    | TurnLost
    | NavigationBegan
    | RollerPicked
    | Rolled
    | Threatened
    | TokenPlayed
    | TokenKept
    | Defenseless
    | HelpOffered
    | HelpRefused
    | HelpDeclined
    | RobotMoved
    | PieceLost
    | PieceRegained
    | OrbSpun
    | Won
    | ZorgonsWon
    | NothingHappened
)
