"""Backing up, copying, pruning and listing, as an operator does them."""

import shutil
import signal
import sqlite3
import subprocess
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from benchmarks.stored_games import fill
from tests.support.client import Client
from tests.support.processes import COMMAND, ROOT, Server, eventually
from zathura_game.cli import app
from zathura_game.errors import StoreError
from zathura_game.server.store import bulk, changes, queries, shelves, sqlite
from zathura_game.server.store.database import open_database
from zathura_game.server.store.schema import metadata, moves, tables
from zathura_game.server.tables.operator import old_games

on_both = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])
OLD_RELEASE = ROOT / "tests/fixtures/releases/0.1/games.sqlite3"


@pytest.fixture(autouse=True)
def _keep_our_own_signals():
    before = {stop: signal.getsignal(stop) for stop in (signal.SIGTERM, signal.SIGHUP)}
    yield
    for stop, handler in before.items():
        signal.signal(stop, handler)


def command(*arguments, answer=None):
    """In this process, which saves a second each time."""
    runner = CliRunner()
    return runner.invoke(app, list(map(str, arguments)), answer, catch_exceptions=False).stdout


def listed(database, *options):
    return [line.split()[0] for line in command("games", "--db", database, *options).splitlines()]


@contextmanager
def connected(database):
    engine = open_database(str(database))
    with engine.execution_options(writing=True).begin() as connection:
        yield connection
    engine.dispose()


def contents(database):
    with connected(database) as connection:
        return {
            table.name: sorted(connection.execute(table.select()), key=lambda row: str(row[:2]))
            for table in metadata.sorted_tables
        }


@pytest.fixture
def vacant(tmp_path, database_kind, request):
    if database_kind == "sqlite":
        return tmp_path / "restored.sqlite3"
    return request.getfixturevalue("postgresql").new_database()


@on_both
def test_a_backup_made_during_play_is_restored_and_played_on(own_server, vacant, tmp_path):
    backup, stop, shown = tmp_path / "backup", threading.Event(), {}

    def play():
        while not stop.is_set():
            with client.watch(table := client.new_table("Zoë", "bot")) as screen:
                while screen.view["prompt"] and not stop.wait(0.01):
                    screen.act()
                    shown[table] = screen.view["number"]

    with Client(own_server) as client:
        (player := threading.Thread(target=play)).start()
        try:
            eventually(lambda: shown)
            before = dict(shown)
            assert "Backed up" in command("backup", backup, "--db", own_server.database)
            assert listed(own_server.database)
        finally:
            stop.set()
            player.join()
        played = {table: client.moves(table) for table in before}
    assert backup.stat().st_mode & 0o077 == 0
    assert "Copied" in command("copy", backup, vacant)
    with Server(tmp_path / "new", vacant) as server, Client(server, cookies=client.cookies) as ada:
        for table, count in before.items():
            kept = ada.moves(table)
            assert (len(kept) >= count, kept) == (True, played[table][: len(kept)])
            with ada.watch(table) as screen:
                screen.play_to_the_end()


def test_every_row_comes_through_postgresql_and_back_as_it_was(postgresql, tmp_path):
    source = shutil.copy(ROOT / "tests/fixtures/releases/0.2/games.sqlite3", tmp_path)
    first, second = postgresql.new_database(), postgresql.new_database()
    open_database(first).dispose()  # a server has been started on it already
    before = Path(source).read_bytes()
    command("copy", source, first)
    command("copy", first, second)
    command("backup", tmp_path / "back", "--db", second)
    assert Path(source).read_bytes() == before
    assert contents(source) == contents(first) == contents(tmp_path / "back")
    assert all(contents(source).values())
    with pytest.raises(StoreError, match="has games already"):
        command("copy", OLD_RELEASE, first)
    assert contents(first) == contents(source)


def test_a_backup_before_an_upgrade_is_one_that_the_old_version_can_open(tmp_path):
    old = shutil.copy(OLD_RELEASE, tmp_path)
    assert command("backup", tmp_path / "backup", "--db", old) == "Backed up 4 games.\n"
    for path in (old, tmp_path / "backup"):
        with closing(sqlite3.connect(path)) as database:
            assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        ("games", "diary", "there already"),
        ("games", "crashed", "crashed-journal is there already"),
        ("games", "nowhere/backup", "no folder"),
        ("missing", "backup", "no database at"),
        ("diary", "backup", "not a database"),
        ("empty", "backup", "is empty"),
        ("damaged", "backup", "malformed"),
    ],
)
def test_a_copy_that_cannot_be_made_is_explained_and_changes_nothing(
    tmp_path, source, target, message
):
    games = OLD_RELEASE.read_bytes()
    files = {"games": games, "diary": b"Dear diary" * 100, "crashed-journal": b"?", "empty": b""}
    files["damaged"] = games[:-8192] + b"\xff" * 8192
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(StoreError, match=message):
        command("copy", tmp_path / source, tmp_path / target)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files


@contextmanager
def begun(*arguments):
    with subprocess.Popen([*COMMAND, *map(str, arguments)], stderr=subprocess.PIPE) as process:
        try:
            yield process
            assert b"Traceback" not in process.communicate(timeout=60)[1]
            assert process.returncode != 0
        finally:
            process.kill()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_backup_leaves_no_file_that_looks_like_one(postgresql, tmp_path, stop):
    fill(url := postgresql.new_database(), 10, "quick")
    with psycopg.connect(url) as other:
        other.execute("LOCK TABLE moves")  # so that it is caught half-way
        with begun("backup", tmp_path / "backup", "--db", url) as backup:
            eventually(lambda: other.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
            backup.send_signal(stop)
    left = [path.name.partition("-")[0] for path in tmp_path.iterdir()]
    assert left == (["backup.unfinished"] if stop == signal.SIGKILL else [])
    command("backup", tmp_path / "backup", "--db", url)
    assert contents(tmp_path / "backup") == contents(url)


def test_a_copy_that_is_killed_leaves_no_games_and_can_be_made_again(postgresql, tmp_path):
    fill(source := str(tmp_path / "games"), 10, "quick")
    open_database(url := postgresql.new_database()).dispose()
    with psycopg.connect(url) as other:
        other.execute("LOCK TABLE seats")  # so that it is caught half-way
        with begun("copy", source, url) as copy:
            eventually(lambda: other.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
            copy.kill()
    assert not any(contents(url).values())
    command("copy", source, url)
    assert contents(url) == contents(source)


@on_both
def test_prune_shows_what_would_go_and_takes_only_that(own_database):
    fill(own_database, 10, "quick")  # 100 days apart, and every second one finished
    games, prune = listed(own_database), ["prune", "--db", own_database, "--older-than", 550]
    for shown in (command(*prune, "--dry-run", "--yes"), command(*prune, answer="n\n")):
        assert [game for game in games if game in shown] == games[5::2]
        assert "3 games would go." in shown
    assert listed(own_database) == games
    assert command(*prune, answer="y\n").endswith("Deleted 3 games.\n")
    assert listed(own_database) == games[:5] + games[6::2]
    command(*prune, "--unfinished", "--yes")
    assert {row.table_id for row in contents(own_database)["moves"]} == set(games[:5])


@on_both
def test_a_game_that_is_played_while_prune_asks_is_spared(own_database):
    fill(own_database, 4, "quick")
    with old_games(own_database, 1, unfinished_too=True) as old:
        game = next(old.listings())
        with connected(own_database) as connection:
            connection.execute(
                moves.insert().values([game["id"], game["moves"], "spin 1", time.time()])
            )
        assert old.delete() == 3
    assert listed(own_database) == [game["id"]]


@on_both
def test_an_interrupted_prune_leaves_every_game_whole_or_gone(own_database, monkeypatch):
    fill(own_database, 60, "quick")
    before, delete, lots = contents(own_database), changes.delete, []

    def interrupted_in_the_second_lot(*ids):
        lots.append(ids)
        *most, last = delete(*ids)
        yield from most
        if len(lots) == 2:
            raise KeyboardInterrupt
        yield last

    monkeypatch.setattr(changes, "delete", interrupted_in_the_second_lot)
    command("prune", "--db", own_database, "--older-than", 0, "--yes")
    assert len(lots) == 2
    for name, rows in contents(own_database).items():
        assert rows == [row for row in before[name] if row[0] not in lots[0]]


@on_both
def test_games_come_latest_first_in_lots_while_a_writer_holds_the_lock(own_database, monkeypatch):
    fill(own_database, 7, "quick")
    monkeypatch.setattr(bulk, "_LISTED_AT_A_TIME", 3)
    with connected(own_database) as writer:
        expected = [game["id"] for game in queries.every_game(writer)]
        writer.execute(moves.update().values(move="unseen"))
        assert (listed(own_database), len(expected)) == (expected, 7)
        assert listed(own_database, "--limit", 4) == expected[:4]


def test_starting_and_a_browsers_lists_walk_no_table_of_a_large_database(tmp_path, monkeypatch):
    fill(path := str(tmp_path / "games"), 4, "quick")
    monkeypatch.setattr(sqlite, "_CHECKED_WHOLE_BYTES", 0)
    monkeypatch.delattr(sqlite, "is_sound")
    plans = []
    with connected(path) as connection:

        @sa.event.listens_for(connection, "before_cursor_execute")
        def explain(_, cursor, statement, parameters, *rest):
            plans.extend(
                row[3] for row in cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            )

        for statement in [*changes.expire(time.time()), *changes.delete("a")]:
            connection.execute(statement)
        shelves.listings(connection, "ada", ~tables.c.finished | tables.c.id.in_(["a"]))
        shelves.finished_games(connection, "ada")
        shelves.logbook_stamp(connection, "ada")
        queries.holds_a_seat(connection, "ada")
    assert plans
    scans = [plan for plan in plans if plan.startswith("SCAN")]
    # A subquery's own plan is among them.
    assert [plan for plan in scans if "CONSTANT" not in plan and "(subquery" not in plan] == []
