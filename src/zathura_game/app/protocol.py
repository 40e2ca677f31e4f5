"""What the app's page is told by Python in its worker."""

from typing import Literal, TypedDict

from zathura_game.presenter.protocol import Message
from zathura_game.shelf.backups import Restored
from zathura_game.shelf.items import Item, SavedGame


class Progress(TypedDict):
    """How far a table's loop has got."""

    messages: list[Message]
    # What it needs before it can go on: `game` to be stored, or a bot to think about it.
    errand: Literal["save", "think"] | None
    game: SavedGame
    may_think: bool


class Newcomers(TypedDict):
    """For a device that has no seat yet in a game by message."""

    awaited: int | None
    # By seat: the number of moves that had been played when its last turn ended.
    seen: list[int]


class TakenIn(TypedDict):
    restored: Restored
    # To be stored, each in place of any with its id.
    changes: list[Item]


class Lacking(TypedDict):
    """The ids of the games whose entries the Logbook needs first."""

    lacking: list[str]
