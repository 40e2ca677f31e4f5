"""Who went where, and why."""

from typing import assert_never

from zathura_game.rules.events import Cause, Errand, PlacesTraded, RobotMoved, ShipMoved
from zathura_game.words.catalogue import marked, tr
from zathura_game.words.phrases import Journey

_FLIES = Journey(
    between=marked("{name} flies from {start} to {end}."),
    from_earth=marked("{name} flies from Earth to {end}."),
)
_SENT_AHEAD = Journey(
    between=marked("The card sends {name} ahead from {start} to {end}."),
    from_earth=marked("The card sends {name} ahead from Earth to {end}."),
)
_SENT_BACK = Journey(
    between=marked("The card sends {name} back from {start} to {end}."),
    to_earth=marked("The card sends {name} back from {start} to Earth."),
)
_WISHES = Journey(
    marked("A shooting star! {name} makes a wish and zooms to the front, from {start} to {end}.")
)
_CHASED = Journey(
    between=marked("The robot chases {name} back from {start} to {end}."),
    to_earth=marked("The robot chases {name} back from {start} to Earth."),
)
_TRADES = Journey(
    between=marked(
        "{name} trades places with {other}, and goes from {start} to {end}. "
        "{other} goes from {end} to {start}."
    ),
    from_earth=marked(
        "{name} trades places with {other}, and goes from Earth to {end}. "
        "{other} goes from {end} to Earth."
    ),
    to_earth=marked(
        "{name} trades places with {other}, and goes from {start} to Earth. "
        "{other} goes from Earth to {start}."
    ),
)


def of_ship(flight: ShipMoved, name: str) -> str:
    match flight.cause:
        case Cause.SPIN:
            journey = _FLIES
        case Cause.CARD:
            journey = _SENT_AHEAD if flight.end > flight.start else _SENT_BACK
        case Cause.STAR:
            journey = _WISHES
        case Cause.ROBOT:
            journey = _CHASED
        case _:
            assert_never(flight.cause)
    return journey.word(flight.start, flight.end, name=name)


def of_trade(trade: PlacesTraded, name: str, other: str) -> str:
    return _TRADES.word(trade.start, trade.end, name=name, other=other)


def of_robot(walk: RobotMoved) -> str:
    """The robot is never on Earth."""
    return tr(_robots_sentence(walk.errand, walk.start == walk.end), start=walk.start, end=walk.end)


def _robots_sentence(errand: Errand, stays: bool) -> str:
    match errand:
        case Errand.ATTACK:
            if stays:
                return marked("The robot is on {end} already.")
            return marked("The robot stomps from {start} to {end}.")
        case Errand.RETURN:
            if stays:
                return marked("The robot came from {end}, so it stays there.")
            return marked("The robot goes back where it came from, to {end}.")
        case Errand.RETREAT:
            return marked("The robot is sent away, from {start} to {end}.")
        case Errand.GUARD:
            if stays:
                return marked("The robot is guarding that token already, on {end}.")
            return marked("The robot stomps from {start} to {end} to guard the token there.")
        case Errand.SKIP_TSOURIS:
            if stays:
                return marked("The robot is on {end} already, just past Tsouris-3.")
            return marked("The robot stomps from {start} to {end}, just past Tsouris-3.")
        case _:
            assert_never(errand)
