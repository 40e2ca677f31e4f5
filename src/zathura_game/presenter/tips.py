"""Which rule an event brings up. A screen explains each the first time."""

from zathura_game.presenter.protocol import Topic
from zathura_game.rules import events as ev
from zathura_game.rules.edition import Edition

_ALWAYS: dict[type[ev.Event], Topic] = {
    ev.PlacesTraded: Topic.TRADE,
    ev.Caught: Topic.TSOURIS,
    ev.Freed: Topic.LEVER,
    ev.ConsoleReloaded: Topic.RELOADING,
    ev.TurnLost: Topic.NAP,
    ev.OptionChosen: Topic.CHOOSE,
    ev.TokenStolen: Topic.STEAL,
    ev.PieceRegained: Topic.REPAIR,
    ev.NavigationBegan: Topic.DIE,
}


def tip_for(event: ev.Event, edition: Edition) -> Topic | None:
    match event:
        case ev.ShipMoved():
            return _tip_for_flight(event, edition)
        case ev.TokenTaken():
            return Topic(event.token)
        case ev.Rolled(safe=False):
            return Topic.COLORS
        case ev.Threatened():
            return Topic.ZORGONS if event.threat is ev.Threat.ZORGONS else Topic.ROBOT
        case ev.Defenseless(threat=ev.Threat.ZORGONS) if event.helpers:
            return Topic.HELP
        case ev.RobotMoved(errand=ev.Errand.GUARD):
            return Topic.GUARD
        case ev.PieceLost() if event.left:
            return Topic.HOUSE
    return _ALWAYS.get(type(event))


def _tip_for_flight(flight: ev.ShipMoved, edition: Edition) -> Topic | None:
    if flight.cause is ev.Cause.STAR:
        return Topic.STAR
    if flight.end == edition.final:
        return Topic.ZATHURA
    if flight.end >= edition.spiral_start:
        return Topic.SPIRAL
    return Topic.CONSOLE if flight.cause is ev.Cause.SPIN else None
