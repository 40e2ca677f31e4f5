"""What passes over a table's WebSocket. docs/protocol.md describes it."""

from typing import Annotated, Literal, TypedDict

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from zathura_game.match.refusals import Why
from zathura_game.rules.game import Summary
from zathura_game.words import Prompt

VERSION = 1


class Act(BaseModel):
    """A screen answers the question that follows `number` moves."""

    model_config = ConfigDict(extra="forbid", strict=True)

    type: Literal["act"]
    number: int
    act: str


class Ping(BaseModel):
    """A page cannot see a WebSocket's own pings, so it sends these to find a dead line."""

    type: Literal["ping"]


FROM_SCREEN: TypeAdapter[Act | Ping] = TypeAdapter(
    Annotated[Act | Ping, Field(discriminator="type")]
)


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


class SeatView(TypedDict):
    name: str
    color: str
    bot: str | None
    stand_in: bool
    away: bool
    host: bool


class SeatingMessage(TypedDict):
    type: Literal["seating"]
    protocol: int
    version: int
    started: bool
    code: str | None
    edition: str
    house_rules: list[str]
    players: list[SeatView]
    yours: list[int]
    hosting: bool
    next_table: str | None


class TableMessage(TypedDict):
    type: Literal["table"]
    seating: SeatingMessage
    edition: dict[str, object]
    story: list[Line]
    view: View


class MovesMessage(TypedDict):
    type: Literal["moves"]
    frames: list[Frame]


class RefusedMessage(TypedDict):
    type: Literal["refused"]
    why: Why
    message: str
