"""One sentence for every event, saying what happened and why."""

from collections.abc import Sequence
from typing import assert_never, cast

from zathura_game.rules import events as ev
from zathura_game.rules.edition import Color, Edition, Token
from zathura_game.rules.events import Harm, Threat
from zathura_game.rules.game import MOVE_CAP
from zathura_game.words import journeys
from zathura_game.words.catalogue import marked, tr, trn
from zathura_game.words.phrases import one_line, together
from zathura_game.words.reasons import why_nothing_happened

_FOUND = {
    Token.FIRE: marked("{name} finds a token. It is a FIRE!"),
    Token.ASTRONAUT: marked("{name} finds a token. It is an ASTRONAUT!"),
    Token.REPROGRAM: marked("{name} finds a token. It is a REPROGRAM!"),
}
_STOLEN = {
    Token.FIRE: marked("Swipe! {name} takes a FIRE from {other}."),
    Token.ASTRONAUT: marked("Swipe! {name} takes an ASTRONAUT from {other}."),
    Token.REPROGRAM: marked("Swipe! {name} takes a REPROGRAM from {other}."),
}
_OFFERED = {
    Token.FIRE: marked("{name} offers a FIRE."),
    Token.ASTRONAUT: marked("{name} offers an ASTRONAUT."),
    Token.REPROGRAM: marked("{name} offers a REPROGRAM."),
}
_PLAYED = {
    Token.FIRE: marked("{name} plays FIRE. The Zorgons go away!"),
    Token.ASTRONAUT: marked("{name} plays ASTRONAUT. The Zorgons go away!"),
    Token.REPROGRAM: marked("{name} plays REPROGRAM. The robot stops!"),
}
_PLAYED_FOR = {
    Token.FIRE: marked("{name} plays FIRE for {other}. The Zorgons go away!"),
    Token.ASTRONAUT: marked("{name} plays ASTRONAUT for {other}. The Zorgons go away!"),
    Token.REPROGRAM: marked("{name} plays REPROGRAM for {other}. The robot stops!"),
}
_THREATS = {
    Threat.ZORGONS: marked("The Zorgons attack {name}!"),
    Threat.ROBOT_ATTACK: marked("The robot attacks {name}!"),
    Threat.ROBOT_IN_THE_WAY: marked("Clang! {name} bumps into the robot."),
}
_NAVIGATION = {
    Color.WHITE: marked("{name} is on white: there is just one roll, and nobody can help."),
    Color.BLUE: marked("{name} is on blue: if the roll misses, one friend may try too."),
    Color.RED: marked("{name} is on red: if the roll misses, everyone may try."),
}
_HARMS = {
    Harm.CARD: marked("Crash! The card blasts a piece off the house."),
    Harm.NAVIGATION: marked("Crash! Nobody rolled SAFE, so the house loses a piece."),
    Harm.ZORGONS: marked("Boom! Nothing stops the Zorgons, and they blast a piece off the house."),
}


def stopped() -> str:
    return tr(
        "After {moves} moves with no end in sight, this game is stopped as unfinished.",
        moves=MOVE_CAP,
    )


class Storyteller:
    def __init__(self, edition: Edition, names: Sequence[str], together: bool = False) -> None:
        self._edition = edition
        self._names = names
        self._together = together

    def opening(self) -> str:
        if self._together:
            start = marked("Let's get one ship to Zathura, and save our house! {name} goes first.")
            return tr(start, name=self._names[0])
        return tr(
            "Race to Zathura before the house is blasted apart! {name} goes first.",
            name=self._names[0],
        )

    def tell(self, event: ev.Event) -> str:
        name = self._names[getattr(event, "seat", 0)]
        return self._tell(cast(ev.AnyEvent, event), name)

    def _tell(self, event: ev.AnyEvent, name: str) -> str:  # noqa: C901 - one case an event
        match event:
            case ev.TurnBegan():
                return tr("It is {name}'s turn.", name=name)
            case ev.TurnPassed():
                if event.lost:
                    return tr("{name} lost this turn to a card, so it passes.", name=name)
                return tr("{name} is stuck on Tsouris-3, so the turn passes.", name=name)
            case ev.AllHeld():
                return tr(
                    "Everyone is stuck on Tsouris-3! {name} spins to free the rest.", name=name
                )
            case ev.Spun():
                return tr("{name} spins {number}.", name=name, number=event.number)
            case ev.ShipMoved():
                flight = journeys.of_ship(event, name)
                if event.end == self._edition.final:
                    return together(flight, tr("That is the final space, at Zathura's door!"))
                return flight
            case ev.PlacesTraded():
                return journeys.of_trade(event, name, self._names[event.other])
            case ev.TokenTaken():
                return tr(_FOUND[event.token], name=name)
            case ev.Caught():
                return tr(
                    "Tsouris-3 pulls {name} in! "
                    "Only an even spin by someone else can set the ship free.",
                    name=name,
                )
            case ev.Freed():
                return tr(
                    "That is an even number, so {name} is free to leave Tsouris-3.", name=name
                )
            case ev.LeverPressed():
                return tr("{name} presses the lever, and is ready to leave Tsouris-3.", name=name)
            case ev.ConsoleReloaded():
                return tr("The console is empty, so all the cards are mixed and loaded again.")
            case ev.CardDrawn():
                text = one_line(self._edition.card_by_move[f"card {event.card}"].text)
                return tr('{name}\'s card says: "{text}"', name=name, text=text)
            case ev.OptionChosen():
                step = self._edition.steps_by_move[f"card {event.card}"][event.step - 1]
                text = one_line(step.options[event.option - 1].text)
                return tr('{name} chooses: "{text}"', name=name, text=text)
            case ev.ShipPicked():
                return tr("{name} picks {other}.", name=name, other=self._names[event.other])
            case ev.TokenStolen():
                return tr(_STOLEN[event.token], name=name, other=self._names[event.other])
            case ev.TurnLost():
                return tr("{name} will miss the next turn.", name=name)
            case ev.NavigationBegan():
                return tr(_NAVIGATION[event.color], name=name)
            case ev.RollerPicked():
                other = self._names[event.roller]
                return tr("{name} asks {other} to roll.", name=name, other=other)
            case ev.Rolled():
                if event.safe:
                    return tr("{name} rolls SAFE! The house is not hurt.", name=name)
                return tr("{name} rolls, and misses.", name=name)
            case ev.Threatened():
                return tr(_THREATS[event.threat], name=name)
            case ev.TokenPlayed():
                played = _PLAYED if event.seat == event.defended else _PLAYED_FOR
                return tr(played[event.token], name=name, other=self._names[event.defended])
            case ev.TokenKept():
                return tr("{name} keeps the token for later.", name=name)
            case ev.Defenseless():
                return tr(_defenseless(event), name=name)
            case ev.HelpOffered():
                return tr(_OFFERED[event.token], name=name)
            case ev.HelpRefused():
                return tr("{name} does not offer a token.", name=name)
            case ev.HelpDeclined():
                return tr("{name} says no, thank you.", name=name)
            case ev.RobotMoved():
                return journeys.of_robot(event)
            case ev.PieceLost():
                return together(tr(_HARMS[event.harm]), _pieces_left(event.left))
            case ev.PieceRegained():
                return trn(
                    "Tap, tap! The house gets a piece back, and has {count} piece.",
                    "Tap, tap! The house gets a piece back, and has {count} pieces.",
                    event.left,
                )
            case ev.OrbSpun():
                if event.opened:
                    return tr(
                        "{name} spins the planet, and its orange face opens the way!", name=name
                    )
                return tr("{name} spins the planet, but its orange face turns away.", name=name)
            case ev.Won() if self._together:
                return tr("{name} enters Zathura and brings us all home!", name=name)
            case ev.ZorgonsWon() if self._together:
                return tr("Our house is gone. The Zorgons win!")
            case ev.Won():
                return tr("{name} enters Zathura and wins! The house is whole again.", name=name)
            case ev.ZorgonsWon():
                return tr("The house is gone. The Zorgons win!")
            case ev.NothingHappened():
                return tr(why_nothing_happened(event.reason), name=name)
            case _:
                assert_never(event)


def _pieces_left(left: int) -> str:
    if left == 0:
        return tr("That was the last one!")
    return trn("{count} piece left.", "{count} pieces left.", left)


def _defenseless(event: ev.Defenseless) -> str:
    match event.threat:
        case Threat.ZORGONS:
            if event.helpers:
                return marked("{name} has no FIRE or ASTRONAUT, and calls for help.")
            return marked("{name} has no FIRE or ASTRONAUT, and nobody else has one.")
        case Threat.ROBOT_ATTACK:
            if event.helpers:
                return marked("{name} has no REPROGRAM, and calls for help.")
            return marked("{name} has no REPROGRAM, and nobody else has one.")
        case Threat.ROBOT_IN_THE_WAY:
            return marked("{name} has no REPROGRAM.")
        case _:
            assert_never(event.threat)
