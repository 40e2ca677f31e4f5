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


class Bundle(TypedDict):
    """In a post, it stands for an edition of one's own."""

    digest: str


class Post(TypedDict):
    table: str
    # Whether the game waits for another device, so that losing this post would hold it up.
    passes: bool
    # The digest of its edition, unless that is built in.
    bundle: str | None


class News(TypedDict):
    """What has come from the relays. None of it has been checked."""

    secret: str
    holder: str
    tables: list[str]
    # By holder.
    requests: dict[str, object]
    # By digest.
    parts: dict[str, list[str | None]]


class Heard(TypedDict):
    game: SavedGame | None
    # What was played here, if the table has gone another way.
    other_way: SavedGame | None
    # The digest of an edition that must be fetched first.
    lacks: str | None
    # Whether someone has pressed Play again.
    again: bool
    problem: str | None


class Invitation(TypedDict):
    secret: str
    # A seat, and how often it had been handed over.
    ticket: tuple[int, int] | None
    # Whether it is from a TV's QR code.
    beside_tv: bool
