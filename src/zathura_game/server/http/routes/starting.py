"""What the start page shows, and making a table."""

from fastapi import APIRouter, Depends, Request

from zathura_game.server import codes, limits
from zathura_game.server.http.bodies import arguments_of
from zathura_game.server.http.cookies import Holder
from zathura_game.server.http.dependencies import Tables, in_a_worker, in_proportion, limited
from zathura_game.server.http.routes.gate import may_open_tables, require_leave_to_open_tables
from zathura_game.server.http.routes.home import is_owner
from zathura_game.server.http.routes.shelf import TheShelf
from zathura_game.server.process import jobs
from zathura_game.server.shelves import logbooks
from zathura_game.server.shelves.shelf import mark
from zathura_game.server.store import queries, shelves
from zathura_game.server.store.schema import tables as table_rows
from zathura_game.server.tables import opening
from zathura_game.shelf.items import Mark

router = APIRouter()

_MAKES_A_TABLE = [Depends(require_leave_to_open_tables), limited(limits.TABLES)]


@router.get("/site")
async def site(request: Request) -> dict[str, object]:
    return {
        "addresses": request.app.state.site.invitations(),
        "owner": is_owner(request),
        "may_open_tables": may_open_tables(request),
    }


@router.get("/tables")
async def own_tables(tables: Tables, holder: Holder, also: str = "") -> dict[str, object]:
    """The unfinished ones, and those of `also` that are finished."""
    wanted = list(filter(codes.could_be_table_id, also.split(",")))[: limits.MAX_FINISHED_LISTED]
    listed = ~table_rows.c.finished | table_rows.c.id.in_(wanted)
    return {"tables": await tables.store.read(shelves.listings, holder, listed)}


@router.post("/tables", status_code=201, dependencies=_MAKES_A_TABLE)
async def new_table(request: Request, tables: Tables, holder: Holder) -> dict[str, str]:
    data = await request.body()
    new = await in_proportion(request, len(data), jobs.table_from_setup, data, holder)
    return {"id": await opening.open_game(tables, new)}


@router.post("/records", status_code=201, dependencies=_MAKES_A_TABLE)
async def table_from_record(request: Request, shelf: TheShelf) -> dict[str, str]:
    tables, holder = shelf.tables, shelf.browser
    new = await in_a_worker(request, jobs.table_from_record, await request.body(), holder)
    if new.finished and (known := await tables.store.read(logbooks.table_of, holder, new)):
        await mark(shelf, {known: [Mark.REMOVED]}, on=False)
        return {"id": known}
    return {"id": await opening.open_game(tables, new)}


@router.post("/lobbies", status_code=201, dependencies=_MAKES_A_TABLE)
async def new_lobby(request: Request, tables: Tables, holder: Holder) -> dict[str, str]:
    data = await request.body()
    host = await in_proportion(request, len(data), arguments_of, "join", data)
    return {"id": await opening.open_lobby(tables, host, holder)}


# Only a player can, so a guest needs no passphrase.
@router.post("/tables/{table_id}/again", status_code=201, dependencies=[limited(limits.TABLES)])
async def play_again(table_id: str, tables: Tables, holder: Holder) -> dict[str, str]:
    return {"id": await opening.play_again(tables, table_id, holder)}


@router.get("/tables/{table_id}/latest")
async def latest(table_id: str, tables: Tables) -> queries.Latest:
    return await opening.find_latest(tables, table_id)
