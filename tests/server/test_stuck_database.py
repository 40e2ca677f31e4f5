"""A database that another program has locked, or that has gone silent."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
import sqlalchemy as sa

from tests.support.client import Client
from tests.support.processes import Server
from tests.support.relay import Relay
from zathura_game.server.start import is_zathura_at

pytestmark = pytest.mark.slow

SPIN = '{"type": "act", "number": 0, "act": "spin"}'


@contextmanager
def locked(database):
    is_file = "://" not in database
    with closing((sqlite3 if is_file else psycopg).connect(database)) as other:
        other.execute("BEGIN IMMEDIATE" if is_file else "LOCK TABLE moves")
        yield


def stops_cleanly(server):
    server.process.terminate()
    return server.process.wait(30) == 0


@pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])
def test_while_it_is_locked_moves_are_refused_and_the_server_is_unhealthy(own_server, own_database):
    with Client(own_server) as client, client.watch(client.new_table("Ada", "Bo")) as screen:
        with locked(own_database):
            assert screen.act("spin")["why"] == "not_saved"
            assert client.get("healthz").status_code == 503
            assert is_zathura_at("127.0.0.1", own_server.port)
        assert client.get("healthz").status_code == 200
        assert screen.act("spin")["type"] == "moves"
        with locked(own_database):
            screen.socket.send(
                SPIN.replace("0", str(screen.view["number"])).replace("spin", "card")
            )
            assert stops_cleanly(own_server)


def test_one_that_says_nothing_at_all_is_given_up_on(tmp_path, postgresql):
    url = sa.make_url(postgresql.new_database())
    with Relay() as line:
        line.to_port = url.port
        database = url.set(port=line.port).render_as_string(hide_password=False)
        with (
            Server(tmp_path, database, patience=2) as server,
            Client(server) as client,
            client.watch(client.new_table("Ada", "Bo")) as screen,
        ):
            line.go_silent()
            assert screen.act("spin")["why"] == "not_saved"
            assert client.get("healthz").status_code == 503
            screen.socket.send(SPIN)
            assert stops_cleanly(server)


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_a_lock_on_one_game_holds_up_no_other(server, client):
    earlier = server.log.read_text()  # other tests share this server, and crash its database
    held, free = (client.new_table("Ada", "Bo") for _ in range(2))
    with client.watch(held) as one, client.watch(free) as two:
        with closing(psycopg.connect(server.database)) as other:
            other.execute("SELECT FROM tables WHERE id = %s FOR UPDATE", [held])
            one.socket.send(SPIN)
            assert [two.act()["type"] for _ in range(3)] == ["moves"] * 3
            assert one.receive()["why"] == "not_saved"
            assert "Database:" not in server.log.read_text().removeprefix(earlier)
        assert one.act("spin")["type"] == "moves"
