import os
import signal
import socket
import subprocess
import sys

import httpx

from tests.support.processes import free_port, run


def test_a_port_in_use_is_explained_and_no_database_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", taken.getsockname()[1], "--db", tmp_path / "games.sqlite3")
    assert done.returncode == 1
    assert "in use" in done.stderr
    assert not (tmp_path / "games.sqlite3").exists()


def test_the_bare_command_opens_the_browser_and_a_second_start_only_opens_it():
    """The port is moved, so that this cannot meet a game that is really being played."""
    port = free_port()
    code = f"from zathura_game import web; web.DEFAULT_PORT = {port}\n"
    code += "from zathura_game import cli; cli.main()"
    browser = f'"{sys.executable}" -c "import sys; print(\'opened\', sys.argv[1])" %s'
    options = {"env": os.environ | {"BROWSER": browser}, "text": True}
    url = f"http://127.0.0.1:{port}/"
    first = subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, **options)
    try:
        assert next(line for line in first.stdout if "opened" in line) == f"opened {url}\n"
        assert "Play now" in httpx.get(url, trust_env=False, timeout=30).text
        second = subprocess.check_output([sys.executable, "-c", code], timeout=60, **options)
        assert "running already" in second
        assert f"opened {url}" in second
        first.send_signal(signal.SIGINT)
        assert first.wait(30) == 0
    finally:
        first.kill()
        first.communicate()
