"""The messages between the server and a screen. docs/protocol.md describes them."""

from typing import Annotated, Literal, Self, TypedDict

from pydantic import BaseModel, ConfigDict, model_validator

from zathura_game.bots import BOTS
from zathura_game.documents import Mistake, Section, between, one_of, sized
from zathura_game.editions import BUILT_IN, load_edition
from zathura_game.narration import Prompt
from zathura_game.players import Name, Player, ShipColor, check_told_apart
from zathura_game.records import Record
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game, Summary
from zathura_game.rules.house_rules import HouseRule
from zathura_game.tables.table import Why

VERSION = 1
MAX_MESSAGE_BYTES = 4096


class SeatSetup(Section):
    name: Name
    color: Annotated[ShipColor, one_of(ShipColor)]
    bot: Annotated[str, one_of(BOTS)] | None = None


class Setup(Section):
    """The body of a request for a new table."""

    players: Annotated[list[SeatSetup], sized(MIN_PLAYERS, MAX_PLAYERS, "players")]
    first: Annotated[int, between(0, MAX_PLAYERS - 1)] = 0
    edition: Annotated[str, one_of(BUILT_IN)] = "standard"
    house_rules: Annotated[
        list[Annotated[str, one_of(HouseRule)]], sized(0, len(HouseRule), "house rules")
    ] = []

    @model_validator(mode="after")
    def _first_is_a_player(self) -> Self:
        if self.first >= len(self.players):
            raise Mistake(f"is not a seat. Write 0 to {len(self.players) - 1}.", "first")
        return self

    def to_record(self) -> Record:
        seats = self.players[self.first :] + self.players[: self.first]
        players = tuple(Player(seat.name, seat.color, seat.bot) for seat in seats)
        check_told_apart(players)
        return Record(Game(load_edition(self.edition), len(players), self.house_rules), players)


class Act(BaseModel):
    """A screen answers the question that follows `number` moves."""

    model_config = ConfigDict(extra="forbid", strict=True)

    type: Literal["act"]
    number: int
    act: str


class View(Summary):
    """Where everything stands after `number` moves."""

    number: int
    turn: int
    owes_turn: list[bool]
    token_spaces: list[int]
    cards_left: int
    stopped: bool
    prompt: Prompt | None
    suggested: str | None


# An event's kind and fields, and its sentence as `text`.
Line = dict[str, object]


class Frame(TypedDict):
    move: str
    actor: int
    lines: list[Line]
    view: View


class TableMessage(TypedDict):
    type: Literal["table"]
    protocol: int
    edition: dict[str, object]
    house_rules: list[str]
    players: list[Player]
    yours: list[int]
    story: list[Line]
    view: View


class MovesMessage(TypedDict):
    type: Literal["moves"]
    frames: list[Frame]


class RefusedMessage(TypedDict):
    type: Literal["refused"]
    why: Why
    message: str
