"""The bodies of requests. docs/protocol.md describes them."""

from inspect import Parameter, signature
from typing import Annotated, Any

from pydantic import PlainValidator, StringConstraints, create_model

from zathura_game.rules.game import MAX_PLAYERS
from zathura_game.server.process.jobs import read_body
from zathura_game.shelf.items import Mark
from zathura_game.table.arguments import ARGUMENTS
from zathura_game.table.commands import COMMANDS
from zathura_game.validation.documents import Section, between, one_of, sized

SeatNumber = Annotated[int, between(0, MAX_PLAYERS - 1)]


def _body_of(command: str) -> type[Section]:
    _, *parameters = signature(COMMANDS[command]).parameters.values()
    fields: dict[str, Any] = {
        each.name: (
            Annotated[object, PlainValidator(ARGUMENTS[each.name])],
            ... if each.default is Parameter.empty else each.default,
        )
        for each in parameters
    }
    return create_model(command, __base__=Section, **fields)


_BODIES = {command: _body_of(command) for command in COMMANDS}


def arguments_of(command: str, data: bytes) -> dict[str, Any]:
    return dict(read_body(_BODIES[command], data))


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
