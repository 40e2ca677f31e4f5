"""What is on a shelf, as hosts store it and as a backup holds it."""

import hashlib
import json
from enum import StrEnum
from typing import Literal, NotRequired, TypedDict

from zathura_game.presenter.answers import Source
from zathura_game.presenter.protocol import Edition, Player

# The newest of each kind.
FORMATS = {"game": 2, "edition": 2, "setting": 1}
# Raise it when a Logbook's entry would come out differently, and all are worked out again.
ENTRY_FORMAT = 2


class Mark(StrEnum):
    """Why an item is out of sight. `name_mark` gives the rest, and any can be taken off again."""

    ABANDONED = "abandoned"
    # From the Logbook.
    REMOVED = "removed"
    THROWN_AWAY = "thrown_away"


class _Item(TypedDict):
    # Copies that went two ways have the same id as far as any hyphen: they are one family.
    id: str
    format: int
    # Counts a host's writes, so that it can tell that another tab got there first.
    revision: int
    # In seconds.
    changed: float
    # Its marks.
    hidden: list[str]
    # Only for one that has gone two ways.
    came_from: Source | None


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
    # How often each has been changed, which tells the later answer. Only if one has been.
    answers_given: NotRequired[list[int]]
    # The seats that are played on this device. It alone is not in the link.
    yours: list[int]


class SeatKey(TypedDict):
    """It lets another browser play the same seats, on the server that gave it."""

    table: str
    key: str


class LiveSeat(TypedDict):
    """Of two copies, the one with more claims stands, and then the one with more changes."""

    holder: str | None
    # These two are as in `Seat`.
    claims: int
    stood_in: list[int]
    changes: int


class Live(TypedDict):
    """What a game by message also has, if its devices meet on relays."""

    # Whoever knows it can read the game there, and post to it.
    secret: str
    # This device's.
    holder: str
    seats: list[LiveSeat]
    barred: list[str]


class Request(TypedDict):
    """A guest's command, which waits for the host's device."""

    number: int
    command: str
    given: dict[str, object]


class Hosting(TypedDict):
    host: str
    version: int
    # By holder: the number of the last request that was answered, and whether it was granted.
    answered: dict[str, tuple[int, bool]]
    # This device's own.
    requests: list[Request]


class SavedGame(_Item):
    kind: Literal["game"]
    # The key of a built-in edition, or a whole one as it was when the game began.
    edition: str | Edition
    house_rules: list[str]
    players: list[Player]
    moves: list[str]
    finished: bool
    next_table: str | None
    by_message: ByMessage | None
    seat_key: NotRequired[SeatKey]
    # By seat, as in `Seat`. Only if a bot has stood in.
    stood_in: NotRequired[list[list[int]]]
    live: NotRequired[Live]
    # Until a live game starts. It is no item until then, and is in no backup.
    lobby: NotRequired[Hosting]


class SavedEdition(_Item):
    kind: Literal["edition"]
    # How many changes each visit to the Workshop has made, which tells what descends from what.
    edits: dict[str, int]
    # A draft has the Workshop's form, and may have mistakes. Any other is just as its file had it.
    is_draft: bool
    edition: Edition
    # The draft that it began as, unless that was blank.
    origin: Edition | None
    # The text of the file that it began as, for its comments.
    source: str


class Setting(_Item):
    """Its id is `setting.` and a name. The page knows what each value may be.

    Each crew member is one, and so is each star, so that a merge can lose none of them.
    """

    kind: Literal["setting"]
    value: object


Item = SavedGame | SavedEdition | Setting


class SetAside(TypedDict):
    """An item that failed its check. It is left as it is."""

    id: str
    name: str


class Editions(TypedDict):
    editions: list[SavedEdition]
    set_aside: list[SetAside]


def name_mark(seat: int) -> str:
    """That seat's name is left out of the Logbook, and of the game's Recap and replay."""
    return f"name {seat}"


def with_marks(hidden: list[str], marks: list[str], on: bool) -> list[str]:
    return sorted({*hidden, *marks} if on else set(hidden) - set(marks))


def family_of(item_id: str) -> str:
    return item_id.partition("-")[0]


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]
