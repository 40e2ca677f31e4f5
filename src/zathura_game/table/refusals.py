"""The ways in which a table can say no."""

from enum import StrEnum

from zathura_game.errors import ZathuraError
from zathura_game.words.catalogue import tr


class Why(StrEnum):
    STALE = "stale"
    NOT_YOURS = "not_yours"
    ILLEGAL = "illegal"
    NOT_SAVED = "not_saved"
    MALFORMED = "malformed"
    TOO_FAST = "too_fast"
    NOT_FOUND = "not_found"


class Refusal(ZathuraError):
    def __init__(self, why: Why, message: str) -> None:
        super().__init__(message)
        self.why = why


def no_such_game() -> Refusal:
    return Refusal(Why.NOT_FOUND, tr("There is no game at this address."))


def not_started() -> Refusal:
    return Refusal(Why.ILLEGAL, tr("This game has not started yet."))


def taken_off() -> Refusal:
    return Refusal(Why.NOT_FOUND, tr("The host has taken you off this table."))


def spent_ticket() -> Refusal:
    return Refusal(
        Why.NOT_FOUND,
        tr("That seat code has been used already, or is too old or mistyped. Ask for a new one."),
    )
