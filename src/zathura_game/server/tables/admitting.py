"""Where a typed code leads: a table's code to the table, and a ticket to seats at it as well."""

import time
from collections.abc import Collection
from dataclasses import dataclass

from zathura_game.server import codes
from zathura_game.server.store import queries
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.server.tables.table import ServerTable
from zathura_game.table.refusals import Refusal, Why, no_such_game, spent_ticket
from zathura_game.table.seating import Seating
from zathura_game.words.catalogue import tr


@dataclass(frozen=True)
class Peek:
    """What using a code would do."""

    id: str
    # The names of the seats that it would move.
    gives: list[str]
    # Whether whoever asks holds a seat at that table, and whether they hold all of those.
    seated: bool
    own: bool


async def issue_ticket(table: ServerTable, seats: Collection[int], holder: str | None) -> str:
    """`holder` is whoever asks, or None for whoever runs the server."""
    ticket, expires = codes.new_ticket(), time.time() + codes.TICKET_SECONDS

    def issue(seating: Seating) -> Seating:
        if holder is not None:
            for seat in seats:
                seating.require_holder_or_host(holder, seat)
        return seating.issue(seats, codes.hashed(ticket), expires)

    await table.change(issue)
    return ticket


async def use_code(tables: TableRegistry, typed: str, holder: str) -> str:
    """Returns the table's id."""
    table_id, ticket = await _look_up(tables, typed)
    if ticket:
        table = await tables.find(table_id)
        await table.change(lambda seating: seating.claim(holder, ticket))
    return table_id


async def peek_at_code(tables: TableRegistry, typed: str, holder: str) -> Peek:
    table_id, ticket = await _look_up(tables, typed)
    seating = await tables.store.read(queries.seating_of, table_id)
    if seating is None:
        raise no_such_game()
    holder = holder if ticket and holder in seating.barred else seating.holder_for(holder)
    given = [seat for seat in seating.seats if ticket and seat.ticket == ticket]
    return Peek(
        table_id,
        gives=[seat.player.name for seat in given],
        seated=bool(seating.seats_of(holder)),
        own={seat.holder for seat in given} == {holder},
    )


async def _look_up(tables: TableRegistry, typed: str) -> tuple[str, str | None]:
    """The table's id and, if the code is a ticket, its hash."""
    code = "".join(str(int(letter)) for letter in typed if letter.isdecimal())
    if len(code) == codes.TICKET_DIGITS:
        ticket = codes.hashed(code)
        if table_id := await tables.store.read(queries.table_with_ticket, ticket):
            return table_id, ticket
        raise spent_ticket()
    oldest = time.time() - codes.TABLE_CODE_SECONDS
    if table_id := await tables.store.read(queries.table_with_code, code, oldest):
        return table_id, None
    raise Refusal(Why.NOT_FOUND, tr("No game has that code. Check it, and try again."))
