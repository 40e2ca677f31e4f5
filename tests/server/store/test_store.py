import asyncio
import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from zathura_game import load_edition
from zathura_game.errors import StoreError
from zathura_game.server import codes
from zathura_game.server.store import changes, queries
from zathura_game.server.store.changes import Change, Conflict
from zathura_game.server.store.database import open_database
from zathura_game.server.store.migrating import alembic_config, revision_of
from zathura_game.server.store.schema import metadata, moves
from zathura_game.server.store.store import Store
from zathura_game.server.tables.admitting import issue_ticket, use_code
from zathura_game.server.tables.opening import open_lobby
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.table.commands import Commands
from zathura_game.table.refusals import Refusal
from zathura_game.table.seating import Seat, Seating
from zathura_game.validation.players import Player, ShipColor

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])


@pytest.fixture
def tables(own_database):
    with closing(Store(open_database(own_database))) as store:
        yield TableRegistry(store)


def run(scenario):
    """In a thread, since Playwright may be keeping an event loop in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, scenario).result()


async def started(tables):
    table = await tables.find(await open_lobby(tables, {"name": "Ada"}, "ada"))
    await table.change(lambda s: Commands(Commands(s, "ada").join("Bo"), "ada").start())
    return table


def shape_of(connection):
    """More than Alembic compares: defaults, keys' names, and the conditions of indexes."""
    found = sa.MetaData()
    found.reflect(connection)
    parts = [sa.schema.CreateTable(table) for table in found.sorted_tables]
    parts += [sa.schema.CreateIndex(i) for table in found.sorted_tables for i in table.indexes]
    lines = (line for part in parts for line in str(part.compile(connection)).splitlines())
    return sorted(line.strip(", \t") for line in lines), revision_of(connection)


def test_the_migrations_build_what_a_new_database_is_given(tables):
    with tables.store.engine.begin() as connection:
        new = shape_of(connection)
        metadata.drop_all(connection)
        connection.execute(sa.text("DROP TABLE alembic_version"))
        command.upgrade(alembic_config(connection), "head")
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert shape_of(connection) == new


def test_a_newer_database_is_refused_without_its_password(tables, own_database):
    with tables.store.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer version") as caught:
        open_database(own_database)
    assert "hush" not in str(caught.value)


def test_one_tables_conflict_never_fails_anothers(tables):
    async def scenario():
        a, b, c = [await started(tables) for _ in range(3)]
        await tables.store.write(Change(a.id, (1, 0), moves=["spin 1"]))
        taken, outdated, fine = (
            Change(t.id, (v, 0), moves=["spin 2"]) for t, v in ((a, 1), (b, 0), (c, 1))
        )
        results = await asyncio.gather(
            *map(tables.store.write, (taken, outdated, fine)), return_exceptions=True
        )
        assert [type(result) for result in results] == [Conflict, Conflict, type(None)]
        return [(await tables.store.read(queries.news, t.id, None, 0))[1] for t in (a, b, c)]

    assert run(scenario()) == [["spin 1"], [], ["spin 2"]]


def test_moves_go_in_only_after_the_last_and_only_once(tables):
    async def scenario():
        a, b = [await started(tables) for _ in range(2)]
        changes = [
            Change(a.id, (1, 0), moves=["spin 1", "card 1"]),
            Change(a.id, (1, 0), moves=["spin 2"]),
            Change(b.id, (1, 1), moves=["spin 3"]),
            Change(b.id, (1, 1), moves=["spin 3", "card 1"]),
            Change(b.id, (0, 0), moves=["spin 3", "card 1"]),
            Change("gone", (1, 0), moves=["spin 4"]),
        ]
        results = await asyncio.gather(*map(tables.store.write, changes), return_exceptions=True)
        assert [type(result) for result in results] == [type(None), *[Conflict] * 5]
        return [(await tables.store.read(queries.news, t.id, None, 0))[1] for t in (a, b)]

    assert run(scenario()) == [["spin 1", "card 1"], []]


def lose_answers(store):
    write = store.write

    async def answer_lost(change):
        await write(change)
        raise StoreError("The line went dead.")

    store.write = answer_lost


def test_a_move_that_went_through_but_reported_failure_counts_once(tables):
    async def scenario():
        table = await started(tables)
        lose_answers(tables.store)
        await table.act("ada", 0, "spin")
        return table.match.game.moves, (await tables.store.read(queries.news, table.id, None, 0))[1]

    shown, stored = run(scenario())
    assert shown == stored
    assert sum(move.startswith("spin") for move in stored) == 1


def test_a_change_of_seats_that_went_through_but_reported_failure_counts_once(tables):
    async def scenario():
        table = await tables.find(await open_lobby(tables, {"name": "Ada"}, "ada"))
        lose_answers(tables.store)
        await table.change(lambda seating: Commands(seating, "ada").add_bot())
        ticket = await issue_ticket(table, [0], "ada")
        assert await use_code(tables, ticket, "tablet") == table.id
        return [seat.holder for seat in table.seating.seats]

    assert run(scenario()) == ["tablet", None]


def test_a_database_that_is_set_back_gets_no_move_after_a_gap(tables):
    async def scenario():
        table = await started(tables)
        await table.act("ada", 0, "spin")
        await tables.store.write(Change(statements=[moves.delete()]))
        await table.act("ada", table.move_count, "card")
        assert table.match.game.moves == []
        await table.act("ada", 0, "spin")
        return table.match.game.moves, (await tables.store.read(queries.news, table.id, None, 0))[1]

    shown, stored = run(scenario())
    assert shown == stored != []


def test_old_lobbies_expire_but_a_started_game_only_loses_its_code(tables):
    async def scenario():
        game, lobby = await started(tables), await open_lobby(tables, {"name": "Cy"}, "cy")
        left = []
        for age in (changes.LOBBY_SECONDS - 60, changes.LOBBY_SECONDS + 60):
            await tables.store.write(Change(statements=changes.expire(time.time() + age)))
            kept = {listing["id"] for listing in await tables.store.read(queries.every_game)}
            found = await tables.store.read(queries.table_with_code, game.seating.code, 0)
            left.append((kept, found))
        assert left == [({game.id, lobby}, game.id), ({game.id}, None)]

    run(scenario())


def test_an_old_code_is_no_good_even_before_it_is_swept_away(tables, monkeypatch):
    async def scenario():
        code = (await started(tables)).seating.code
        assert await use_code(tables, code, "di")
        monkeypatch.setattr(codes, "TABLE_CODE_SECONDS", -1)
        return await use_code(tables, code, "di")

    with pytest.raises(Refusal, match="No game has that code"):
        run(scenario())


def test_an_old_ticket_is_no_good(tables, monkeypatch):
    async def scenario():
        monkeypatch.setattr(codes, "TICKET_SECONDS", -1)
        return await use_code(tables, await issue_ticket(await started(tables), [0], "ada"), "di")

    with pytest.raises(Refusal, match="too old"):
        run(scenario())


def test_an_idle_table_leaves_memory(tables):
    async def scenario():
        table = await started(tables)
        assert list(tables.live) == [table.id]
        del table
        gc.collect()
        assert list(tables.live) == []

    run(scenario())


def test_stored_names_that_a_new_player_could_not_have_are_kept(tables):
    names = ["\N{HANGUL FILLER}", "Ada", "\N{CYRILLIC CAPITAL LETTER A}da"]

    async def scenario():
        seats = tuple(Seat(Player(*each), "ada") for each in zip(names, ShipColor, strict=False))
        lobby = Seating(load_edition(), (), seats, "ada", started=False)
        await tables.store.write(Change("old", statements=changes.create("old", lobby)))
        table = await tables.find("old")
        await table.change(lambda s: Commands(s, "ada").restyle(0, names[0], ShipColor.PINK))
        await table.change(lambda s: Commands(s, "ada").restyle(2, names[2], ShipColor.PURPLE))
        await table.change(lambda s: Commands(s, "bo").join("Bo"))
        await table.change(lambda s: Commands(s, "ada").start())
        return table.match.record.names

    assert run(scenario()) == [*names, "Bo"]


def test_long_uploads_never_share_a_commit(tables):
    seats = tuple(
        Seat(Player(name, color), "ada") for name, color in zip("AB", ShipColor, strict=False)
    )
    seating = Seating(load_edition(), (), seats, "ada", started=True)
    uploads = [
        Change(table, statements=changes.create(table, seating), moves=["spin 1"] * 1000)
        for table in "abcde"
    ]
    commits = []
    sa.event.listen(tables.store.engine, "commit", commits.append)

    async def upload_all():
        await asyncio.gather(*map(tables.store.write, uploads))

    run(upload_all())
    assert len(commits) == len(uploads)
