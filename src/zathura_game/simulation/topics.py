"""What a report counts in each game. The labels such as L1 are those of docs/rules.md."""

from collections.abc import Iterable, Iterator

from zathura_game.rules.edition import Color
from zathura_game.rules.events import Cause, Errand, Event, Harm, NavigationBegan, Reason, Threat

# An event is known by its kind and, for these kinds, by one of its fields.
_TOLD_APART_BY = {
    "turn_passed": "lost",
    "ship_moved": "cause",
    "orb_spun": "opened",
    "rolled": "safe",
    "navigation_began": "color",
    "threatened": "threat",
    "token_played": "threat",
    "robot_moved": "errand",
    "piece_lost": "harm",
    "nothing_happened": "reason",
}

_HARMS: dict[tuple[str, object], str] = {
    ("piece_lost", Color.WHITE): "Pieces lost to navigating on white",
    ("piece_lost", Color.BLUE): "Pieces lost to navigating on blue",
    ("piece_lost", Color.RED): "Pieces lost to navigating on red",
    ("piece_lost", Harm.ZORGONS): "Pieces lost to Zorgons",
    ("piece_lost", Harm.CARD): "Pieces lost to damage cards",
}

_RULES: dict[tuple[str, object], str] = {
    ("turn_passed", True): "T1 A lost turn is paid",
    ("turn_passed", False): "T2 A held ship's turn passes",
    ("all_held", None): "T2 Every ship is held",
    ("orb_spun", False): "T3 The orb stays shut",
    ("spun", None): "T4 The spinner is spun",
    ("ship_moved", Cause.CARD): "M2 A card moves a ship",
    ("places_traded", None): "M3 Ships trade places",
    ("threatened", Threat.ROBOT_IN_THE_WAY): "L1 A ship lands on the robot",
    ("token_taken", None): "L2 A token is taken",
    ("caught", None): "L3 Tsouris-3 catches a ship",
    ("ship_moved", Cause.STAR): "L4 A star moves a ship",
    ("nothing_happened", Reason.ALREADY_LEADING): "L4 The leader lands on a star",
    ("lever_pressed", None): "G2 The lever is pressed",
    ("nothing_happened", Reason.ON_TSOURIS): "G2 A card cannot move a ship off Tsouris-3",
    ("freed", None): "G3 An even spin frees a ship",
    ("card_drawn", None): "C1 An order is taken",
    ("robot_moved", Errand.GUARD): "C1 The robot guards a token",
    ("console_reloaded", None): "C2 The console is reloaded",
    ("rolled", True): "N1 The die shows SAFE",
    ("rolled", False): "N1 The die misses",
    ("navigation_began", "white"): "N2 Navigating on white",
    ("navigation_began", "blue"): "N2 Navigating on blue",
    ("navigation_began", "red"): "N2 Navigating on red",
    ("threatened", Threat.ZORGONS): "D1 Zorgons attack",
    ("token_played", Threat.ZORGONS): "D1 A token stops the Zorgons",
    ("help_offered", None): "D2 Help is offered",
    ("help_refused", None): "D2 Help is refused",
    ("threatened", Threat.ROBOT_ATTACK): "R1 The robot attacks",
    ("token_played", Threat.ROBOT_ATTACK): "R1 A token stops the robot's attack",
    ("ship_moved", Cause.ROBOT): "R2, L1 The robot sends a ship back",
    ("nothing_happened", Reason.SAFE_ON_EARTH): "R3 A ship is safe on Earth",
    ("nothing_happened", Reason.SAFE_ON_SPIRAL): "R3 A ship is safe on the spiral",
    ("nothing_happened", Reason.SAFE_ON_TSOURIS): "R4 A ship is safe on Tsouris-3",
    ("robot_moved", Errand.RETREAT): "R5 The robot retreats",
    ("ship_picked", None): "K2, K5 Another ship is picked",
    ("nothing_happened", Reason.ALREADY_OWES_TURN): "K3 A second lost turn is not owed",
    ("option_chosen", None): "K4 An option is chosen",
    ("token_stolen", None): "K5 A token is stolen",
    ("nothing_happened", Reason.NOTHING_TO_STEAL): "K5 There is no token to steal",
    ("piece_regained", None): "K6 The house gets a piece back",
    ("token_kept", None): "H A token is kept",
    ("help_declined", None): "H Help is declined",
    ("nothing_happened", Reason.NO_ORDER_AT_ORB): "H No order follows the orb",
}

_TOPICS = _HARMS | _RULES
HARMS = tuple(_HARMS.values())
RULES = tuple(_RULES.values())


def topics_in(events: Iterable[Event]) -> Iterator[str]:
    color = None
    for event in events:
        field = _TOLD_APART_BY.get(event.kind)
        detail = field and getattr(event, field)
        if isinstance(event, NavigationBegan):
            color = event.color
        elif detail is Harm.NAVIGATION:
            detail = color
        if topic := _TOPICS.get((event.kind, detail)):
            yield topic
