"""What the page asks a host for, away from a table. Only our own page relies on these types."""

from enum import StrEnum
from typing import NotRequired, TypedDict

from zathura_game.presenter.protocol import Card, Chapter, Edition, Guide, Line, Player, Step
from zathura_game.validation.players import ShipColor


class Setup(TypedDict):
    players: list[Player]
    first: int
    # The key of a built-in edition, or a whole one.
    edition: str | Edition
    house_rules: list[str]


class Offering(TypedDict):
    key: str
    title: str
    explanation: str


class Options(TypedDict):
    """What a game can be set up with."""

    editions: list[Offering]
    house_rules: list[Offering]
    # The bots that a person may seat, the usual one first.
    bots: list[Offering]
    # Each color's name, which is also that of a person who types none.
    colors: dict[ShipColor, str]
    bot_names: list[str]
    min_players: int
    max_players: int
    play_now: Setup
    max_record_megabytes: int
    max_edition_megabytes: int


class Problem(TypedDict):
    """Why a request was refused."""

    detail: str
    # For a mistake in a form: the sentence without its place, and the place as keys and indexes.
    message: NotRequired[str]
    place: NotRequired[list[str | int]]


class Source(StrEnum):
    """Where one of two ways came from."""

    HERE = "here"
    BACKUP = "backup"
    LINK = "link"
    TAB = "tab"


class Listing(TypedDict):
    """A game, as lists show it."""

    id: str
    players: list[Player]
    moves: int
    last_played: float
    started: bool
    finished: bool
    # As on the shelf.
    hidden: list[str]
    came_from: Source | None


class Badge(StrEnum):
    FIRST_FLIGHT = "first_flight"
    LIFESAVER = "lifesaver"
    NEIGHBOR = "neighbor"
    MECHANIC = "mechanic"
    LIBERATOR = "liberator"
    BIG_HEART = "big_heart"
    GUARDIAN = "guardian"
    LAST_PIECE = "last_piece"
    NO_SCRATCH = "no_scratch"
    WISHER = "wisher"
    PATHFINDER = "pathfinder"
    COMEBACK = "comeback"


class Summary(TypedDict):
    """How far a game has got."""

    ships: list[int]
    final: int
    house: int
    house_pieces: int
    waiting_for: int | None
    # The seats that are played here.
    yours: list[int]


class Opened(TypedDict):
    edition: Edition
    # The file's text, for its comments. It is empty if it is too long to keep.
    source: str


class CheckedEdition(Opened):
    facts: dict[str, str]
    warning: str | None


class Replay(TypedDict):
    players: list[Player]
    edition: Edition
    guide: Guide
    story: list[Line]


class Standing(TypedDict):
    """Where things stood after `number` moves."""

    number: int
    ships: list[int]
    house: int


class TurningPoint(TypedDict):
    """It happened in the move that follows `number` moves."""

    number: int
    round: int
    seat: int
    text: str


class Feat(StrEnum):
    RESCUES = "rescues"
    SAVES = "saves"
    COMEBACK = "comeback"
    FREEING = "freeing"
    TOKENS = "tokens"
    GRIT = "grit"
    LEAP = "leap"
    CREW = "crew"


class Award(TypedDict):
    """Something true of one player. Its moment follows `number` moves."""

    feat: Feat
    text: str
    number: int


class Honors(TypedDict):
    # By seat.
    awards: list[Award]
    # Those of a mission.
    stars: list[bool]


class Outcome(TypedDict):
    label: str
    chance: float
    by_seat: list[int]


class Tally(TypedDict):
    """What the spinner, the die or the planet did. It has no outcomes if it was never used."""

    title: str
    outcomes: list[Outcome]


class Recap(TypedDict):
    race: list[Standing]
    # The number of moves played when each round began. A round in which all pass takes none.
    rounds: list[int]
    # The seat that entered Zathura, if one did.
    entered: int | None
    turning_points: list[TurningPoint]
    luck: list[Tally]


class Chances(TypedDict):
    """After `number` moves, the chance of each seat and then of the Zorgons."""

    number: int
    sides: list[float]


class Instruction(TypedDict):
    """Something that a card does, in words. An option of a choice has its own text too."""

    does: str
    option: NotRequired[str]
    steps: NotRequired[list[Step]]


class CardFace(TypedDict):
    """A card, for players who carry it out themselves."""

    card: Card
    text: str
    picture: str | None
    instructions: list[Instruction]
    # Of its text and its options' texts.
    language: str
    built_in: bool


class Dice(TypedDict):
    """How an ordinary die stands in for the asteroid die or the planet."""

    chance: float
    good: str
    bad: str
    how: str
    # What is rolled, and what it means.
    rows: list[tuple[str, str]]


class Box(TypedDict):
    """All that is needed to play an edition on a real table."""

    edition: Edition
    faces: list[CardFace]
    rules: list[Chapter]
    die: Dice
    planet: Dice


class Control(StrEnum):
    SPIN = "spin"
    CARD = "card"
    ROLL = "roll"
    ORB = "orb"


class OneEdition(TypedDict):
    edition: str | Edition


class Press(OneEdition):
    """Of a console that has no game. `used` has the ids of the cards that are out, in order."""

    used: list[str]
    control: Control


class Pressed(TypedDict):
    """A new card is the last of `used`."""

    used: list[str]
    text: str
    number: NotRequired[int]
    good: NotRequired[bool]
    reloaded: NotRequired[bool]
