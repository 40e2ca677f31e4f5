"""What the app's page stores, and what it is told by Python in its worker."""

from enum import StrEnum
from typing import Literal, TypedDict

from zathura_game.presenter.protocol import Edition, Message, Player

FORMAT = 1


class HelpAnswer(StrEnum):
    """A standing answer, for calls for help that come while the game is on another device."""

    ASK = "ask"
    OFFER = "offer"
    REFUSE = "refuse"
    SENSIBLE = "sensible"


class ByMessage(TypedDict):
    seed: str
    # By seat.
    help_answers: list[HelpAnswer]
    # The seats that are played on this device. It alone is not in the link.
    yours: list[int]


class SavedGame(TypedDict):
    """A game as IndexedDB and a backup hold it."""

    format: int
    # A game that went two ways is kept twice, the second time with a hyphen and more letters.
    id: str
    # Counts the writes, so that a tab can tell that another got there first.
    revision: int
    # The key of a built-in edition, or a whole one that has been validated.
    edition: str | Edition
    house_rules: list[str]
    players: list[Player]
    moves: list[str]
    finished: bool
    abandoned: bool
    last_played: float
    next_table: str | None
    by_message: ByMessage | None


class Shown(TypedDict):
    """What brings a screen up to date."""

    messages: list[Message]
    # What `advance` has to do: play some moves, or have a bot think first.
    owed: Literal["moves", "thought"] | None
    may_think: bool


class Arrival(TypedDict):
    """A game from a link or a backup, set beside what this device has of it."""

    outcome: Literal["new", "newer", "same", "older", "fork"]
    # To be stored in place of any with its id.
    game: SavedGame
    # How many of its moves this device has had already.
    known_moves: int
    # For a fork: the id of the game that went the other way.
    other: str | None


class Newcomers(TypedDict):
    """For a device that has no seat yet in a game by message."""

    awaited: int | None
    # By seat: the number of moves that had been played when its last turn ended.
    seen: list[int]


class Backup(TypedDict):
    games: list[SavedGame]
    # How many more could not be read.
    unreadable: int
    # The Workshop's, as they were found. The page knows their shape.
    drafts: object
