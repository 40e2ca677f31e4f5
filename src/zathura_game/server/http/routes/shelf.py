"""A browser's shelf. Only our own page uses these."""

import json
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from zathura_game.server import limits
from zathura_game.server.http.bodies import Marking, NameMarking
from zathura_game.server.http.cookies import Holder
from zathura_game.server.http.dependencies import (
    Tables,
    TheTable,
    allowance,
    body,
    in_a_worker,
    in_proportion,
)
from zathura_game.server.http.routes.gate import (
    require_leave_to_open_tables,
    require_seat_or_passphrase,
)
from zathura_game.server.http.routes.joining import check_cookie
from zathura_game.server.process import jobs
from zathura_game.server.shelves import backups, logbooks
from zathura_game.server.shelves.shelf import Shelf, again_on_conflict, mark
from zathura_game.server.store import shelves
from zathura_game.server.store.schema import shelves as shelf_rows
from zathura_game.server.store.schema import tables as table_rows
from zathura_game.shelf.backups import read_backup
from zathura_game.shelf.bounds import is_setting
from zathura_game.shelf.checks import editions_among
from zathura_game.shelf.games import without_removed_names
from zathura_game.shelf.logbook import GAMES_A_PAGE, marks_for_name

router = APIRouter(prefix="/shelf")


async def _shelf(request: Request, tables: Tables, browser: Holder) -> Shelf:
    return Shelf(
        tables,
        browser,
        partial(allowance, request, limits.STORED_BYTES),
        partial(require_seat_or_passphrase, request, tables),
        partial(require_leave_to_open_tables, request),
    )


TheShelf = Annotated[Shelf, Depends(_shelf)]


def _json(answer: object) -> Response:
    """In ASCII, since what a page has stored may hold half a character."""
    text = answer if isinstance(answer, bytes) else json.dumps(answer, separators=(",", ":"))
    return Response(text, media_type="application/json")


async def _stored(shelf: Shelf, kind: str) -> list[object]:
    rows = await shelf.tables.store.read(shelves.rows, shelf.browser, shelf_rows.c.kind == kind)
    return [row.item for row in rows]


@router.get("/settings")
async def settings(shelf: TheShelf) -> Response:
    return _json(list(filter(is_setting, await _stored(shelf, "setting"))))


@router.get("/editions")
async def editions(shelf: TheShelf) -> Response:
    answer = editions_among([])

    def check(stored: object) -> None:
        one = editions_among([stored])
        answer["editions"] += one["editions"]
        answer["set_aside"] += one["set_aside"]

    await shelf.tables.pacer.for_each(await _stored(shelf, "edition"), check)
    return _json(answer)


@router.get("/items")
async def items(shelf: TheShelf, after: Annotated[str, Query(pattern=r"^\w*$")] = "") -> Response:
    return _json(await shelf.tables.store.read(backups.page_of_items, shelf.browser, after))


@router.put("/items", dependencies=[Depends(check_cookie)])
async def keep(request: Request, shelf: TheShelf) -> Response:
    """An edition or a setting, as a tab has changed it."""
    data = await request.body()
    # Its checks are light, so an edition with the one that it began from still counts as small.
    run = partial(in_proportion, request, len(data) // 6)
    one = await run(jobs.read_item, data)
    return _json(await again_on_conflict(backups.keep, shelf, one, run))


@router.post("/backups")
async def restore(request: Request, shelf: TheShelf, for_real: bool = False) -> Response:
    if for_real:
        await check_cookie(request)  # without one, nothing could ever be found again
    run = partial(in_a_worker, request)
    part = await run(read_backup, await request.body())
    return _json(await again_on_conflict(backups.restore, shelf, part, run, for_real))


@router.delete("/items/{item_id}", status_code=204)
async def erase(item_id: str, shelf: TheShelf) -> None:
    if item_id.isascii() and item_id.isprintable():
        await shelf.write(shelves.erase(shelf.browser, item_id))


@router.post("/marks", status_code=204)
async def mark_items(asked: Annotated[Marking, body(Marking)], shelf: TheShelf) -> None:
    await mark(shelf, {item_id: [asked.mark] for item_id in asked.ids}, asked.on)


@router.post("/names", status_code=204)
async def mark_name(asked: Annotated[NameMarking, body(NameMarking)], shelf: TheShelf) -> None:
    games = await shelf.tables.store.read(shelves.listings, shelf.browser, table_rows.c.finished)
    await mark(shelf, marks_for_name(games, asked.name, asked.until), asked.on)


@router.get("/summaries")
async def summaries(shelf: TheShelf) -> Response:
    return _json(await logbooks.summaries(shelf))


@router.get("/logbook")
async def logbook(shelf: TheShelf, pages: Annotated[int, Query(ge=1, le=10_000)] = 1) -> Response:
    return _json(await logbooks.logbook(shelf, pages * GAMES_A_PAGE))


@router.get("/records/{table_id}")
async def logged_record(table: TheTable, shelf: TheShelf) -> Response:
    await table.refresh()
    rows = await shelf.tables.store.read(shelves.game_rows, shelf.browser, [table.id])
    async with shelf.tables.pacer.turn():
        record = without_removed_names(table.require_match().record, rows[table.id].hidden)
        return _json(record.to_json().encode())
