"""Who sits at a game: a name, a ship color and, perhaps, a bot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from zathura_game.validation.mistakes import Mistake, at, show
from zathura_game.validation.names import check_new_name
from zathura_game.words.catalogue import languages, marked, speaking, tr

DEFAULT_NAME = marked("Captain")
BOT_NAMES = (marked("Gizmo"), marked("Sprocket"), marked("Widget"), marked("Ratchet"))
_FACE = re.compile(r"[0-9a-z]{1,20}\.[0-9a-z]{0,16}")


class ShipColor(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    PINK = "pink"


COLOR_NAMES = {
    ShipColor.RED: marked("Red"),
    ShipColor.BLUE: marked("Blue"),
    ShipColor.GREEN: marked("Green"),
    ShipColor.YELLOW: marked("Yellow"),
    ShipColor.PURPLE: marked("Purple"),
    ShipColor.PINK: marked("Pink"),
}


def ready_made_names() -> set[str]:
    """What someone who gives no name is called, in every language that is here."""
    names: set[str] = set()
    for language in languages():
        with speaking(language):
            names.update(map(tr, [DEFAULT_NAME, *COLOR_NAMES.values()]))
    return names


@dataclass(frozen=True)
class Player:
    name: str
    color: ShipColor
    bot: str | None = None
    # A crew member's id, a dot, and a letter or digit for each part of their looks.
    face: str | None = None


def is_face(value: object) -> bool:
    return isinstance(value, str) and _FACE.fullmatch(value) is not None


def checked_face(value: object) -> str | None:
    if value is not None and not is_face(value):
        raise Mistake(tr("It says {found}, which cannot be used here.", found=show(value)))
    return value if isinstance(value, str) else None


def check_newcomer(player: Player, others: Sequence[Player]) -> None:
    """The story and the board are no use unless a player differs from the rest."""
    check_new_name(player.name, [other.name for other in others])
    check_free_color(player.color, others)


def check_free_color(color: ShipColor, others: Sequence[Player]) -> None:
    if any(other.color is color for other in others):
        raise Mistake(tr("Two ships have the same color. Give each its own."))


def check_told_apart(players: Sequence[Player]) -> None:
    """For players who are all new."""
    for seat, player in enumerate(players):
        with at("players", seat):
            check_newcomer(player, players[:seat])
