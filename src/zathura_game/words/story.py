"""One sentence for every event, saying what happened and why."""

from collections.abc import Sequence

from zathura_game.rules import events as ev
from zathura_game.rules.edition import Color, Edition
from zathura_game.rules.events import Cause, Errand, Harm, Reason, Threat
from zathura_game.rules.game import MOVE_CAP
from zathura_game.words.phrases import a_token, count, journey, one_line, token_name

STOPPED = f"After {MOVE_CAP:,} moves with no end in sight, this game is stopped as unfinished."

_REASONS = {
    Reason.QUIET_CARD: "That card does nothing, so {name} can relax.",
    Reason.ON_TSOURIS: "No card can move a ship off Tsouris-3, so {name} stays there.",
    Reason.ON_EARTH: "{name} is on Earth already, and cannot go any further back.",
    Reason.ON_FINAL_SPACE: "{name} is on the final space already, and cannot go any further.",
    Reason.NO_TOKEN_AHEAD: "There is no token left ahead, so {name} stays put.",
    Reason.NOTHING_TO_GUARD: "There is no token ahead of {name} that the robot can get to, "
    "so it stays put.",
    Reason.NOBODY_TO_TRADE_WITH: "The other ships are on this same space or on Tsouris-3, "
    "so {name} has nobody to trade with.",
    Reason.NOBODY_AHEAD: "Nobody who can trade is ahead, so {name} stays put.",
    Reason.NOBODY_BEHIND: "Nobody who can trade is behind, so {name} stays put.",
    Reason.ALREADY_LEADING: "A shooting star! But {name} is in the lead already, and stays here.",
    Reason.STAR_SPENT: "A shooting star! But {name} has just had a wish, and stays here.",
    Reason.SAFE_ON_EARTH: "The robot cannot reach Earth, so {name} is safe.",
    Reason.SAFE_ON_SPIRAL: "The robot cannot get onto the spiral, so {name} is safe.",
    Reason.SAFE_ON_TSOURIS: "The robot cannot land on Tsouris-3, so {name} is safe.",
    Reason.NO_TRADE_ON_TSOURIS: "Tsouris-3 will not let a ship go, so nobody trades places.",
    Reason.SKIPPED_ON_TSOURIS: "No card can move a ship off Tsouris-3, so the trade skips {name}.",
    Reason.NO_TRADE_ON_ONE_SPACE: "Both ships are on one space, so trading places changes nothing.",
    Reason.ODD_SPIN: "That is an odd number, so nobody gets free.",
    Reason.NO_ORDER_AT_ORB: "By your house rule, {name} takes no card.",
}
_SHIP_MOVES = {
    Cause.SPIN: "{name} flies {journey}.",
    Cause.CARD: "The card sends {name} {way} {journey}.",
    Cause.STAR: "A shooting star! {name} makes a wish and zooms to the front, {journey}.",
    Cause.ROBOT: "The robot chases {name} back {journey}.",
}
_ROBOT_MOVES = {
    Errand.ATTACK: "The robot stomps {journey}.",
    Errand.RETURN: "The robot goes back where it came from, to {end}.",
    Errand.RETREAT: "The robot is sent away, {journey}.",
    Errand.GUARD: "The robot stomps {journey} to guard the token there.",
    Errand.SKIP_TSOURIS: "The robot stomps {journey}, just past Tsouris-3.",
}
_ROBOT_STAYS = {
    Errand.ATTACK: "The robot is on {end} already.",
    Errand.RETURN: "The robot came from {end}, so it stays there.",
    Errand.GUARD: "The robot is guarding that token already, on {end}.",
    Errand.SKIP_TSOURIS: "The robot is on {end} already, just past Tsouris-3.",
}
_THREATS = {
    Threat.ZORGONS: "The Zorgons attack {name}!",
    Threat.ROBOT_ATTACK: "The robot attacks {name}!",
    Threat.ROBOT_IN_THE_WAY: "Clang! {name} bumps into the robot.",
}
_NAVIGATION = {
    Color.WHITE: "{name} is on white: there is just one roll, and nobody can help.",
    Color.BLUE: "{name} is on blue: if the roll misses, one friend may try too.",
    Color.RED: "{name} is on red: if the roll misses, everyone may try.",
}
_HARMS = {
    Harm.CARD: "Crash! The card blasts a piece off the house.",
    Harm.NAVIGATION: "Crash! Nobody rolled SAFE, so the house loses a piece.",
    Harm.ZORGONS: "Boom! Nothing stops the Zorgons, and they blast a piece off the house.",
}


class Storyteller:
    def __init__(self, edition: Edition, names: Sequence[str]) -> None:
        self._edition = edition
        self._names = names

    def opening(self) -> str:
        return f"Race to Zathura before the house is blasted apart! {self._names[0]} goes first."

    def card_text(self, card_id: str) -> str:
        return one_line(self._edition.card_by_move[f"card {card_id}"].text)

    def tell(self, event: ev.Event) -> str:  # noqa: C901 - a flat table, one case an event
        names = self._names
        match event:
            case ev.TurnBegan():
                return f"It is {names[event.seat]}'s turn."
            case ev.TurnPassed(lost=True):
                return f"{names[event.seat]} lost this turn to a card, so it passes."
            case ev.TurnPassed():
                return f"{names[event.seat]} is stuck on Tsouris-3, so the turn passes."
            case ev.AllHeld():
                return (
                    f"Everyone is stuck on Tsouris-3! {names[event.seat]} spins to free the rest."
                )
            case ev.Spun():
                return f"{names[event.seat]} spins {event.number}."
            case ev.ShipMoved():
                return self._ship_moved(event)
            case ev.PlacesTraded():
                return (
                    f"{names[event.seat]} trades places with {names[event.other]}, "
                    f"and goes {journey(event.start, event.end)}."
                )
            case ev.TokenTaken():
                return f"{names[event.seat]} finds a token. It is {a_token(event.token)}!"
            case ev.Caught():
                return (
                    f"Tsouris-3 pulls {names[event.seat]} in! "
                    "Only an even spin by someone else can set the ship free."
                )
            case ev.Freed():
                return f"That is an even number, so {names[event.seat]} is free to leave Tsouris-3."
            case ev.LeverPressed():
                return f"{names[event.seat]} presses the lever, and is ready to leave Tsouris-3."
            case ev.ConsoleReloaded():
                return "The console is empty, so all the cards are mixed and loaded again."
            case ev.CardDrawn():
                return f'{names[event.seat]}\'s card says: "{self.card_text(event.card)}"'
            case ev.TurnLost():
                return f"{names[event.seat]} will miss the next turn."
            case ev.NavigationBegan():
                return _NAVIGATION[event.color].format(name=names[event.seat])
            case ev.RollerPicked():
                return f"{names[event.seat]} asks {names[event.roller]} to roll."
            case ev.Rolled(safe=True):
                return f"{names[event.seat]} rolls SAFE! The house is not hurt."
            case ev.Rolled():
                return f"{names[event.seat]} rolls, and misses."
            case ev.Threatened():
                return _THREATS[event.threat].format(name=names[event.seat])
            case ev.TokenPlayed():
                return self._token_played(event)
            case ev.TokenKept():
                return f"{names[event.seat]} keeps the token for later."
            case ev.Defenseless():
                return self._defenseless(event)
            case ev.HelpOffered():
                return f"{names[event.seat]} offers {a_token(event.token)}."
            case ev.HelpRefused():
                return f"{names[event.seat]} does not offer a token."
            case ev.HelpDeclined():
                return f"{names[event.seat]} says no, thank you."
            case ev.RobotMoved():
                sentences = _ROBOT_STAYS if event.start == event.end else _ROBOT_MOVES
                way = journey(event.start, event.end)
                return sentences[event.errand].format(journey=way, end=event.end)
            case ev.PieceLost(left=0):
                return f"{_HARMS[event.harm]} That was the last one!"
            case ev.PieceLost():
                return f"{_HARMS[event.harm]} {count(event.left, 'piece')} left."
            case ev.OrbSpun(opened=True):
                return f"{names[event.seat]} spins the planet, and its orange face opens the way!"
            case ev.OrbSpun():
                return f"{names[event.seat]} spins the planet, but its orange face turns away."
            case ev.Won():
                return f"{names[event.seat]} enters Zathura and wins! The house is whole again."
            case ev.ZorgonsWon():
                return "The house is gone. The Zorgons win!"
            case ev.NothingHappened():
                return _REASONS[event.reason].format(name=names[event.seat])
        raise NotImplementedError(f"no sentence for {event!r}")

    def _ship_moved(self, event: ev.ShipMoved) -> str:
        sentence = _SHIP_MOVES[event.cause].format(
            name=self._names[event.seat],
            journey=journey(event.start, event.end),
            way="ahead" if event.end > event.start else "back",
        )
        if event.end == self._edition.final:
            return f"{sentence} That is the final space, at Zathura's door!"
        return sentence

    def _token_played(self, event: ev.TokenPlayed) -> str:
        favor = "" if event.seat == event.defended else f" for {self._names[event.defended]}"
        result = "The Zorgons go away!" if event.threat is Threat.ZORGONS else "The robot stops!"
        return f"{self._names[event.seat]} plays {token_name(event.token)}{favor}. {result}"

    def _defenseless(self, event: ev.Defenseless) -> str:
        lacking = "FIRE or ASTRONAUT" if event.threat is Threat.ZORGONS else "REPROGRAM"
        sentence = f"{self._names[event.seat]} has no {lacking}"
        if event.threat is Threat.ROBOT_IN_THE_WAY:
            return f"{sentence}."
        if event.helpers:
            return f"{sentence}, and calls for help."
        return f"{sentence}, and nobody else has one."
