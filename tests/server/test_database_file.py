"""A SQLite file is whole by itself, and is never mixed with another file's log."""

import shutil
import signal
import sqlite3
from contextlib import closing, suppress

import pytest

from benchmarks.stored_games import fill
from tests.support.client import Client
from tests.support.processes import Server, eventually
from zathura_game.errors import StoreError
from zathura_game.server.store.copying import back_up, copy_games
from zathura_game.server.store.database import open_database
from zathura_game.server.store.wal import Folder


def play(server, acts=6):
    """Returns how many moves that made."""
    with Client(server) as client, client.watch(client.new_table("Ada", "bot")) as screen:
        for _ in range(acts):
            screen.act()
    return screen.view["number"]


def moves_in(path, alone=True):
    """None if it is caught in the middle of a write."""
    uri = f"{path.as_uri()}?{'immutable=1' if alone else 'mode=ro'}"
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(uri, uri=True)) as database:
        return database.execute("SELECT count(*) FROM moves").fetchone()[0]


def set_aside(path):
    return [each.read_bytes() for each in path.parent.glob(f"{path.name}-wal.*")]


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_it_is_whole_during_play_and_after_any_ordinary_end(tmp_path, stop):
    with Server(tmp_path) as server:
        played = play(server)
        eventually(lambda: moves_in(server.database) == played)
        played += play(server)
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
    assert [path.name for path in tmp_path.glob("games.*")] == ["games.sqlite3"]
    assert moves_in(server.database) == played


@pytest.mark.parametrize("way", ["backup", "plain copy", "moved away", "copy command"])
def test_a_file_put_in_its_place_is_not_mixed_with_the_log_of_a_killed_server(tmp_path, way):
    older = tmp_path / "older"
    with Server(tmp_path) as server:
        path, played = server.database, play(server)
        eventually(lambda: moves_in(path) == played)
        shutil.copy(path, older) if way == "plain copy" else back_up(str(path), str(older))
        later = played + play(server)
        eventually(lambda: moves_in(path) == later)
        play(server)
    log = path.with_name("games.sqlite3-wal").read_bytes()
    if way in ("backup", "plain copy"):
        shutil.copy(older, path)
        back_up(str(path), str(tmp_path / "again"))
        assert moves_in(tmp_path / "again") == played
    else:
        path.rename(tmp_path / "away")
    if way == "copy command":
        copy_games(str(older), str(path))
    open_database(str(path)).dispose()
    assert (moves_in(path), set_aside(path)) == (0 if way == "moved away" else played, [log])


@pytest.mark.parametrize("is_its_own", [True, False])
def test_a_log_from_before_there_were_stamps_is_judged_by_what_it_would_do(tmp_path, is_its_own):
    path = tmp_path / "games"
    fill(str(path), 2, "quick")
    older = path.read_bytes()
    fill(str(path), 40, "quick", seed=1)
    with closing(sqlite3.connect(path)) as database:
        database.execute("UPDATE moves SET played_at = 0 WHERE number = 0")
        database.commit()
        (tmp_path / "b-wal").write_bytes(path.with_name("games-wal").read_bytes())
        (tmp_path / "b").write_bytes(path.read_bytes() if is_its_own else older)
    open_database(str(tmp_path / "b")).dispose()
    assert len(set_aside(tmp_path / "b")) == (not is_its_own)


@pytest.mark.parametrize("folds", [0, 1, 2])
def test_its_own_log_is_used_wherever_the_two_are_moved(tmp_path, folds):
    """Taken while it is open, the two files are as a crash would leave them."""
    engine = open_database(str(tmp_path / "a" / "games"))
    folder = Folder(engine) if folds else None
    for number in range(3):
        with engine.begin() as connection:
            connection.exec_driver_sql(f"INSERT INTO probes VALUES ('{number}', '')")
        if folder and number < folds:
            folder.fold()
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    moved = open_database(str(tmp_path / "b" / "games"))
    with moved.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM probes").scalar() == 3
    assert set_aside(tmp_path / "b" / "games") == []
    for each in (engine, moved):
        each.dispose()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'spin 77' WHERE number = 0",
        "DELETE FROM moves WHERE number = 1",
        "UPDATE tables SET finished = 1",
        "UPDATE tables SET edition = '{}'",
        "DELETE FROM tables",
    ],
)
def test_no_backup_is_made_of_games_that_do_not_replay(server, client, tmp_path, damage):
    table = client.new_table("Ada", "bot")
    with client.watch(table) as screen:
        screen.act()
        screen.act()
    with closing(sqlite3.connect(server.database)) as live:
        live.execute("VACUUM INTO ?", [str(tmp_path / "games")])
    with closing(sqlite3.connect(tmp_path / "games")) as database:
        for name, key in {"moves": "table_id", "tables": "id"}.items():
            database.execute(f"DELETE FROM {name} WHERE {key} != ?", [table])
        database.commit()
        back_up(str(tmp_path / "games"), str(tmp_path / "sound"))
        database.executescript(damage)
    with pytest.raises(StoreError, match=f"1 game cannot be replayed: {table}"):
        back_up(str(tmp_path / "games"), str(tmp_path / "backup"))
    assert not (tmp_path / "backup").exists()
