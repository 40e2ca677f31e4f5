"""The environment, the log and the metrics of the real command."""

import logging
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest
import typer
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client, play_together, start_together
from tests.support.processes import COMMAND, ROOT, eventually, run_apart
from zathura_game.cli import app
from zathura_game.server.process.logs import line_for


@contextmanager
def serving(**settings):
    environment = os.environ | {f"ZATHURA_{k.upper()}": str(v) for k, v in settings.items()}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "serve"], env=environment, **pipes) as process:
        try:
            said = []
            while (line := process.stdout.readline()) and "Ctrl-C" not in line:
                said.append(line.split()[-1])
            assert said, process.stderr.read()
            yield SimpleNamespace(url=said[0], addresses=said, process=process)
        finally:
            process.kill()


def figures(url):
    families = text_string_to_metric_families(httpx.get(url, trust_env=False).text)
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


def test_every_option_of_serve_has_its_variable_and_the_deployments_use_no_others():
    options = typer.main.get_command(app).commands["serve"].params
    assert [each.envvar for each in options] == [f"ZATHURA_{each.name.upper()}" for each in options]
    named = [ROOT / "Dockerfile", ROOT / "docs/hosting.md", *(ROOT / "deploy").glob("[!.]*")]
    used = {name for path in named for name in re.findall(r"ZATHURA_\w+", path.read_text("utf-8"))}
    assert set() < used <= {each.envvar for each in options}


@pytest.mark.slow
@pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])
def test_a_game_shows_in_the_metrics_and_the_log_but_its_people_do_not(own_database):
    settings = {"passphrase": "pancakes", "public_url": "https://example.org/"}
    with (
        serving(port=0, db=own_database, metrics_port=0, **settings) as server,
        Client(server) as host,
        Client(server) as guest,
    ):
        _, public, metrics = server.addresses
        assert (public, metrics.startswith("http://127.0.0.1:")) == (settings["public_url"], True)
        assert host.get("metrics").status_code == 404
        assert [host.post("api/lobbies").status_code for _ in range(2)] == [401, 401]
        host.post("api/passphrase", json={"text": "pancakes"})
        table = start_together(host, guest)
        with host.watch(table) as ada, guest.watch(table) as bo:
            assert bo.act("spin")["type"] == "refused"
            play_together(ada, bo)
            now = figures(metrics)
        assert (now["zathura_tables"], now["zathura_connections"]) == (1, 2)
        assert now["zathura_moves_total"] == len(host.moves(table))
        assert now["zathura_refusals_total no_passphrase"] == 2
        assert now["zathura_refusals_total not_yours"] == 1
        assert now["zathura_commit_seconds_count"] > 4
        assert now["zathura_commit_seconds_sum"] > 0
        eventually(lambda: figures(metrics)["zathura_connections"] == 0)
        server.process.terminate()
        log = server.process.communicate()[1]
    kind = "postgresql" if "://" in own_database else "sqlite"
    assert re.sub(r"(?m)^\d{4}-[\d-]+T[\d:]+Z INFO ", "", log).splitlines() == [
        f"Started: port={httpx.URL(server.url).port} database={kind} passphrase=yes",
        "Refused: why=no_passphrase so_far=1",
        f"Lobby opened: table={table[:6]}",
        f"Game started: table={table[:6]}",
        "Refused: why=not_yours so_far=1",
        f"Game finished: table={table[:6]}",
        "Stopped",
    ]


def test_a_fault_is_one_line_that_says_where_and_quotes_nobody():
    try:
        {}["Ada"]
    except KeyError:
        record = logging.makeLogRecord({"msg": "Ada\nagain", "exc_info": sys.exc_info()})
    line = line_for(record)
    assert re.fullmatch(r".* Traceback: KeyError at server/test_watching_over.py:\d+\n", line)
    assert "Ada" not in line


def test_a_log_that_nobody_reads_holds_nothing_up():
    program = """
import logging
from zathura_game.server.process.logs import logging_events
with logging_events("info"):
    for _ in range(1000):
        logging.getLogger("zathura_game").info("x" * 1000)
"""
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as process:
        assert process.wait(60) == 0
        assert 0 < len(process.stderr.read()) < 1000 * 1000


@pytest.mark.slow
def test_a_metrics_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_apart("serve", "--port", 0, "--metrics-port", taken.getsockname()[1])
    assert (done.returncode, "Cannot serve metrics" in done.stderr) == (1, True)
