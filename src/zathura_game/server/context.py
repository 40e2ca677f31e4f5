"""What routes ask for: the hall, the table, the body and the limits."""

from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from zathura_game.documents import SectionT, parse_json, validate
from zathura_game.server.limits import Allowance, Rate
from zathura_game.server.tables.hall import Hall
from zathura_game.server.tables.table import Table


async def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(hall_of)]


async def _table(table_id: str, hall: TheHall) -> Table:
    return await hall.find(table_id)


TheTable = Annotated[Table, Depends(_table)]


def body(section: type[SectionT]) -> Any:
    """Read as files are, so that a mistake gets the same kind of message."""

    async def read(request: Request) -> SectionT:
        return validate(section, parse_json(await request.body() or b"{}"))

    return Depends(read)


def allowance(connection: HTTPConnection, rate: Rate) -> Allowance:
    found: Allowance = connection.app.state.allowances.of(connection, rate)
    return found


def limited(rate: Rate) -> Any:
    async def spend(connection: HTTPConnection) -> None:
        allowance(connection, rate).spend()

    return Depends(spend)
