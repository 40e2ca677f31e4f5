import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.processes import Server, free_port, run, run_apart

pytestmark = pytest.mark.slow


def test_a_port_in_use_is_explained_and_no_database_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_apart(
            "serve", "--port", taken.getsockname()[1], "--db", tmp_path / "games.sqlite3"
        )
    assert done.returncode == 1
    assert "in use" in done.stderr
    assert not (tmp_path / "games.sqlite3").exists()


@pytest.mark.parametrize("command", ["games", "serve --port 0"])
def test_a_home_folder_that_is_not_known_is_explained(command):
    done = run_apart(*command.split(), "--db", "~no-such-user/games.sqlite3")
    assert (done.returncode, "home folder" in done.stderr) == (1, True)


def test_an_id_that_is_not_text_is_no_game(server):
    done = run("delete", os.fsdecode(b"caf\xe9"), "--yes", "--db", server.database)
    assert done.returncode != 0
    assert "UTF-8" in done.stderr


def test_the_bare_command_opens_the_browser_and_a_second_start_only_opens_it():
    """The port is moved, so that this cannot meet a game that is really being played."""
    port = free_port()
    code = f"from zathura_game import server; server.DEFAULT_PORT = {port}\n"
    code += "from zathura_game import cli; cli.main()"
    browser = f'"{sys.executable}" -c "import sys; print(\'opened\', sys.argv[1])" %s'
    options = {"env": os.environ | {"BROWSER": browser}, "text": True}
    url = f"http://127.0.0.1:{port}/"
    first = subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, **options)
    try:
        assert next(line for line in first.stdout if "opened" in line) == f"opened {url}\n"
        assert httpx.get(f"{url}api/site", trust_env=False, timeout=30).json()["owner"]
        second = subprocess.check_output([sys.executable, "-c", code], timeout=60, **options)
        assert "running already" in second
        assert f"opened {url}" in second
        first.send_signal(signal.SIGINT)
        assert first.wait(30) == 0
    finally:
        first.kill()
        first.communicate()


def test_a_backup_made_during_play_and_the_file_of_a_stopped_server_are_whole(own_server, tmp_path):
    with Client(own_server) as client:
        table = client.new_table("Ada", "bot")
        with client.watch(table) as screen:
            for _ in range(4):
                screen.act()
            with closing(sqlite3.connect(own_server.database)) as live:
                live.execute("VACUUM INTO ?", [str(tmp_path / "backup")])
            own_server.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                screen.receive()
        assert own_server.process.wait(30) == 0
    shutil.copy(own_server.database, tmp_path / "copy")
    for name in ("backup", "copy"):
        with (
            Server(tmp_path / "restored", tmp_path / name) as server,
            Client(server, cookies=client.cookies) as again,
            again.watch(table) as resumed,
        ):
            assert (resumed.view, resumed.seating["yours"]) == (screen.view, [0])
