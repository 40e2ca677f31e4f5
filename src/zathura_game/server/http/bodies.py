"""The bodies of requests. docs/protocol.md describes them."""

from inspect import Parameter, signature
from typing import Annotated, Any

from pydantic import PlainValidator, StringConstraints, create_model

from zathura_game.bots import BOTS
from zathura_game.editions import edition_named
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS
from zathura_game.rules.house_rules import HouseRule
from zathura_game.shelf.items import Mark
from zathura_game.table.commands import COMMANDS
from zathura_game.validation.documents import KeptName, Section, between, one_of, sized, validate
from zathura_game.validation.files import parse_json
from zathura_game.validation.players import ShipColor

SeatNumber = Annotated[int, between(0, MAX_PLAYERS - 1)]

# What a command's parameter of each name may be.
_PARAMETERS: dict[str, Any] = {
    "name": KeptName,
    "bot": Annotated[str, one_of(BOTS)],
    "seat": SeatNumber,
    "color": Annotated[ShipColor, one_of(ShipColor)],
    "version": int,
    "edition": Annotated[Edition, PlainValidator(edition_named)] | None,
    "house_rules": Annotated[list[Annotated[str, one_of(HouseRule)]], sized(0, len(HouseRule))],
}


def _body_of(command: str) -> type[Section]:
    _, *parameters = signature(COMMANDS[command]).parameters.values()
    fields: dict[str, Any] = {
        each.name: (
            _PARAMETERS[each.name],
            ... if each.default is Parameter.empty else each.default,
        )
        for each in parameters
    }
    return create_model(command, __base__=Section, **fields)


_BODIES = {command: _body_of(command) for command in COMMANDS}


def arguments_of(command: str, data: bytes) -> dict[str, Any]:
    return dict(validate(_BODIES[command], parse_json(data or b"{}")))


class OneSeat(Section):
    seat: SeatNumber


class SomeSeats(Section):
    seats: Annotated[list[SeatNumber], sized(1, MAX_PLAYERS)]


class ShortText(Section):
    text: Annotated[str, StringConstraints(max_length=500)]


class Marking(Section):
    ids: Annotated[list[Annotated[str, StringConstraints(pattern=r"^[\w-]+$")]], sized(1, 1000)]
    mark: Annotated[Mark, one_of(Mark)]
    on: bool


class NameMarking(Section):
    name: Annotated[str, StringConstraints(max_length=500)]
    on: bool
    # Only in the games that were finished by then.
    until: float | None = None
