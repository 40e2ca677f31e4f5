"""What routes ask for: the tables, one table, the body and the limits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from zathura_game.errors import StoreError
from zathura_game.server.codes import hashed
from zathura_game.server.http.cookies import Holder, holder_of
from zathura_game.server.limits import WRONG_CODES, Allowance, Rate, sender_of
from zathura_game.server.process import jobs
from zathura_game.server.process.workers import Arguments, Result
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.server.tables.table import ServerTable
from zathura_game.table.refusals import Refusal
from zathura_game.table.seating import ADDRESS
from zathura_game.validation.documents import SectionT

# Room for a usual edition.
_SMALL_BODY_BYTES = 16_000


async def tables_of(connection: HTTPConnection) -> TableRegistry:
    tables: TableRegistry = connection.app.state.tables
    return tables


Tables = Annotated[TableRegistry, Depends(tables_of)]


async def _table(table_id: str, request: Request, tables: Tables) -> ServerTable:
    table = await tables.find(table_id)
    table.seating.holder_for(holder_of(request), address_of(request))
    return table


TheTable = Annotated[ServerTable, Depends(_table)]


async def _seat_holder(table: TheTable, browser: Holder) -> str:
    return table.seating.holder_for(browser)


SeatHolder = Annotated[str, Depends(_seat_holder)]


def address_of(connection: HTTPConnection) -> str:
    """As a table keeps it, of someone who was removed."""
    return ADDRESS + hashed(sender_of(connection))[:16]


async def in_a_worker(
    request: Request, job: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    tables = await tables_of(request)
    return await tables.workers.short.run(job, *arguments, sender=sender_of(request))


async def in_proportion(
    request: Request, size: int, job: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """A small job takes a turn at the event loop, and a large one goes to a worker process."""
    if size > _SMALL_BODY_BYTES:
        return await in_a_worker(request, job, *arguments)
    async with (await tables_of(request)).pacer.turn():
        return job(*arguments)


def body(section: type[SectionT]) -> Any:
    """Read as files are, so that a mistake gets the same kind of message."""

    async def read(request: Request) -> SectionT:
        data = await request.body()
        return await in_proportion(request, len(data), jobs.read_body, section, data)

    return Depends(read)


def allowance(connection: HTTPConnection, rate: Rate) -> Allowance:
    tables: TableRegistry = connection.app.state.tables
    return tables.allowances.of(sender_of(connection), rate)


def limited(rate: Rate) -> Any:
    async def spend(connection: HTTPConnection) -> None:
        allowance(connection, rate).spend()

    return Depends(spend)


@contextmanager
def guessing_a_code(connection: HTTPConnection, tables: TableRegistry) -> Iterator[None]:
    """Only a wrong guess counts against the limit, and it does in every process."""
    guesses = allowance(connection, WRONG_CODES)
    guesses.spend()
    try:
        yield
    except Refusal:
        tables.on_wrong_code(sender_of(connection))
        raise
    except StoreError:
        guesses.refund()
        raise
    guesses.refund()
