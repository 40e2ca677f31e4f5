import asyncio
import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from zathura_game.errors import StoreError
from zathura_game.server.store import reading, writing
from zathura_game.server.store.database import open_database
from zathura_game.server.store.schema import metadata, moves
from zathura_game.server.store.store import Store
from zathura_game.server.store.writing import Change, Conflict
from zathura_game.server.tables import codes
from zathura_game.server.tables.hall import Hall

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])


@pytest.fixture
def hall(own_database):
    with closing(Store(open_database(own_database))) as store:
        yield Hall(store)


def run(scenario):
    """In a thread, since Playwright may be keeping an event loop in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, scenario).result()


async def started(hall):
    table = await hall.find(await hall.open_lobby("Ada", "ada"))
    await table.change(lambda seating: seating.join("ada", "Bo").start("ada"))
    return table


def test_the_migrations_build_the_schema(hall):
    with hall.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_newer_database_is_refused_without_its_password(hall, own_database):
    with hall.store.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer version") as caught:
        open_database(own_database)
    assert "hush" not in str(caught.value)


def test_one_tables_conflict_never_fails_anothers(hall):
    async def scenario():
        a, b, c = [await started(hall) for _ in range(3)]
        await hall.store.write(Change(a.id, (1, 0), moves=["spin 1"]))
        taken, outdated, fine = (
            Change(t.id, (v, 0), moves=["spin 2"]) for t, v in ((a, 1), (b, 0), (c, 1))
        )
        results = await asyncio.gather(
            *map(hall.store.write, (taken, outdated, fine)), return_exceptions=True
        )
        assert [type(result) for result in results] == [Conflict, Conflict, type(None)]
        return [(await hall.store.read(reading.news, t.id, None, 0))[1] for t in (a, b, c)]

    assert run(scenario()) == [["spin 1"], [], ["spin 2"]]


def lose_answers(store):
    write = store.write

    async def answer_lost(change):
        await write(change)
        raise StoreError("The line went dead.")

    store.write = answer_lost


def test_a_move_that_went_through_but_reported_failure_counts_once(hall):
    async def scenario():
        table = await started(hall)
        lose_answers(hall.store)
        await table.act("ada", 0, "spin")
        return table.game.moves, (await hall.store.read(reading.news, table.id, None, 0))[1]

    shown, stored = run(scenario())
    assert shown == stored
    assert sum(move.startswith("spin") for move in stored) == 1


def test_a_change_of_seats_that_went_through_but_reported_failure_counts_once(hall):
    async def scenario():
        table = await hall.find(await hall.open_lobby("Ada", "ada"))
        lose_answers(hall.store)
        await table.change(lambda seating: seating.add_bot("ada", "friendly"))
        ticket = await hall.issue_ticket(table, [0], "ada")
        assert await hall.use_code(ticket, "tablet") == table.id
        return [seat.browser for seat in table.seating.seats]

    assert run(scenario()) == ["tablet", None]


def test_a_database_that_is_set_back_gets_no_move_after_a_gap(hall):
    async def scenario():
        table = await started(hall)
        await table.act("ada", 0, "spin")
        await hall.store.write(Change(statements=[moves.delete()]))
        await table.act("ada", table.move_count, "card")
        assert table.game.moves == []
        await table.act("ada", 0, "spin")
        return table.game.moves, (await hall.store.read(reading.news, table.id, None, 0))[1]

    shown, stored = run(scenario())
    assert shown == stored != []


def test_old_lobbies_expire_but_a_started_game_only_loses_its_code(hall):
    async def scenario():
        game, lobby = await started(hall), await hall.open_lobby("Cy", "cy")
        left = []
        for age in (writing.LOBBY_SECONDS - 60, writing.LOBBY_SECONDS + 60, 10**9):
            await hall.store.write(Change(statements=writing.expire(time.time() + age)))
            kept = {listing.id for listing in await hall.store.read(reading.every_game)}
            left.append((kept, await hall.use_code(game.seating.code, "di")))
        assert left == [({game.id, lobby}, game.id), ({game.id}, game.id), ({game.id}, None)]

    run(scenario())


def test_an_old_ticket_is_no_good(hall, monkeypatch):
    async def scenario():
        monkeypatch.setattr(codes, "TICKET_SECONDS", -1)
        return await hall.use_code(await hall.issue_ticket(await started(hall), [0], "ada"), "di")

    assert run(scenario()) is None


def test_an_idle_table_leaves_memory(hall):
    async def scenario():
        table = await started(hall)
        assert list(hall.live) == [table.id]
        del table
        gc.collect()
        assert list(hall.live) == []

    run(scenario())
