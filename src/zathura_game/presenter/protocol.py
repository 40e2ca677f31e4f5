"""Everything that a host and a screen say to each other, typed once.

The page's types are generated from this, and docs/protocol.md is checked against it.
"""

from enum import StrEnum
from typing import Literal, NotRequired, TypedDict

from zathura_game.rules.edition import Destination, Effect, Partner, Token, Who
from zathura_game.rules.game import Winner
from zathura_game.rules.state import Ask
from zathura_game.table.refusals import Why
from zathura_game.validation.players import ShipColor

VERSION = 1

# From a screen


class Act(TypedDict):
    """Answers the question that follows `number` moves."""

    type: Literal["act"]
    number: int
    act: str


class Ping(TypedDict):
    """A page cannot see a WebSocket's own pings, so it sends these to find a dead line."""

    type: Literal["ping"]


class Reaction(StrEnum):
    CHEER = "cheer"
    LAUGH = "laugh"
    GASP = "gasp"
    GRUMBLE = "grumble"
    THANKS = "thanks"


class React(TypedDict):
    """Shows a picture on the table's other screens. It is not stored."""

    type: Literal["react"]
    seat: int
    reaction: Reaction


class Televise(TypedDict):
    """From a TV, as it shows moves: -1 until it has shown the opening, and null to stop."""

    type: Literal["televise"]
    shown: int | None


# An edition, with the keys of its file

_StepArguments = TypedDict(
    "_StepArguments",
    {"spaces": int, "to": Destination | int, "with": Partner, "who": Who},
    total=False,
)


class StepOfOption(_StepArguments):
    effect: Effect


class CardOption(TypedDict):
    text: str
    steps: list[StepOfOption]


class Step(StepOfOption):
    options: NotRequired[list[CardOption]]


class Card(_StepArguments):
    """It has `steps` if there are several or a choice, and otherwise the keys of its one step."""

    id: str
    text: str
    count: int
    picture: NotRequired[str]
    first: NotRequired[bool]
    drawing: NotRequired[str]
    effect: NotRequired[Effect]
    steps: NotRequired[list[Step]]


class AllButCards(TypedDict):
    format: int
    name: str
    author: NotRequired[str]
    language: NotRequired[str]
    spinner: list[int]
    safe_chance: str
    orb_chance: str
    house_pieces: int
    robot_setback: int
    robot_start: int
    spiral_start: int
    track: list[str]
    tokens: dict[Token, int]


class Edition(AllButCards):
    cards: list[Card]


# What things mean


class Topic(StrEnum):
    """What a tip or a tap can explain."""

    RACE = "race"
    ZATHURA = "zathura"
    SPIRAL = "spiral"
    EARTH = "earth"
    HOUSE = "house"
    SPINNER = "spinner"
    CONSOLE = "console"
    RELOADING = "reloading"
    DIE = "die"
    COLORS = "colors"
    RED = "red"
    BLUE = "blue"
    WHITE = "white"
    Z = "z"
    TAKEN = "taken"
    FIRE = "fire"
    ASTRONAUT = "astronaut"
    REPROGRAM = "reprogram"
    ZORGONS = "zorgons"
    ROBOT = "robot"
    GUARD = "guard"
    PAD = "pad"
    HELP = "help"
    TRADE = "trade"
    NAP = "nap"
    CHOOSE = "choose"
    STEAL = "steal"
    REPAIR = "repair"
    TSOURIS = "tsouris"
    LEVER = "lever"
    STAR = "star"
    METEOR = "meteor"
    ROCKET = "rocket"


class Paragraph(TypedDict):
    text: str
    source: Literal["rulebook", "ruling", "house_rule"]


class Chapter(TypedDict):
    """A part of How to play."""

    topic: Topic
    title: str
    paragraphs: list[Paragraph]


class Briefing(TypedDict):
    """A mission's story. If it is raced, it has none but its sky."""

    number: int
    key: str
    title: str
    together: bool
    before: str
    after: str
    # What earns each of its three stars.
    aims: list[str]


class Guide(TypedDict):
    """What everything means under one edition and one set of house rules."""

    topics: dict[Topic, str]
    # By position, from Earth on: what there is to say of the space itself, its color last.
    spaces: list[list[Topic]]
    how_to_play: list[Chapter]
    mission: Briefing | None
    # Of an edition that is not built in, with its author.
    title: str | None


# A game


class Board(TypedDict):
    """Where everything stands."""

    ships: list[int]
    held: list[bool]
    tokens: list[list[Token]]
    robot: int
    house: int
    # As `house`, except that a win makes it whole.
    house_shown: int
    orb_open: bool
    winner: Winner
    turn: int
    owes_turn: list[bool]
    token_spaces: list[int]
    cards_left: int
    # The discard piles: the last so many `card_drawn` and `token_played` lines of the story.
    used_cards: int
    used_tokens: int


class Option(TypedDict):
    """`act` is the move for a choice, and the bare verb (`spin`, `roll`) for chance."""

    act: str
    label: str
    # Of a `choose`: the label is the card's own text, and these say what it will do.
    detail: NotRequired[str]
    steps: NotRequired[list[Step]]


class Prompt(TypedDict):
    kind: Ask
    actor: int
    out_of_turn: bool
    is_chance: bool
    text: str
    options: list[Option]


class View(Board):
    """The board after `number` moves, and the question that it waits on."""

    number: int
    stopped: bool
    prompt: Prompt | None
    suggested: str | None


class Line(TypedDict):
    """An event with its sentence. It also has the event's own attributes, as `rules/events.py`
    types them. Two more kinds have none: `opening` and `stopped`.
    """

    kind: str
    text: str
    # The number of moves played, counting the one that caused it.
    at: int
    # The keys of `Board` that it changed. The opening has them all.
    after: dict[str, object]
    tip: NotRequired[Topic]
    # Of `card_drawn` alone.
    card_text: NotRequired[str]
    # What a card of one's own is written in, if its edition says.
    card_language: NotRequired[str]
    # Of `card_drawn` alone, if the card has or borrows a built-in picture: its id.
    picture: NotRequired[str]
    built_in: NotRequired[bool]


class Frame(TypedDict):
    move: str
    actor: int
    lines: list[Line]
    view: View


class Player(TypedDict):
    name: str
    color: ShipColor
    bot: str | None
    face: NotRequired[str]


class SeatView(Player):
    stand_in: bool
    away: bool
    host: bool
    # Whether a bot could stand in: never for a bot, or for the last person.
    replaceable: bool


# To a screen


class SeatingMessage(TypedDict):
    type: Literal["seating"]
    protocol: int
    version: int
    started: bool
    code: str | None
    edition: str
    # Null for an edition of one's own, whatever its name.
    edition_key: str | None
    house_rules: list[str]
    players: list[SeatView]
    yours: list[int]
    hosting: bool
    may_start: bool
    # The moves that the slowest TV has shown, if there is one.
    tv: int | None
    removed: int
    next_table: str | None


class TableMessage(TypedDict):
    type: Literal["table"]
    seating: SeatingMessage
    edition: Edition
    guide: Guide
    story: list[Line]
    view: View


class MovesMessage(TypedDict):
    type: Literal["moves"]
    frames: list[Frame]


class RefusedMessage(TypedDict):
    type: Literal["refused"]
    why: Why
    message: str


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


class PongMessage(TypedDict):
    type: Literal["pong"]


Message = (
    SeatingMessage | TableMessage | MovesMessage | RefusedMessage | ReactionMessage | PongMessage
)
