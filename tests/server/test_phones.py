"""The bare command's two listeners: this computer's, and the one that phones use."""

import asyncio
import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from starlette.responses import Response
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Client, play_together, setup, start_together
from tests.support.processes import ROOT, Server
from zathura_game.server import limits
from zathura_game.server.process.http_server import HttpServer

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, at_home=True) as server:
        yield server


@pytest.fixture
def phone(client):
    client.put("api/home/phones").raise_for_status()
    [address] = client.get("api/site").json()["addresses"]
    with Client(SimpleNamespace(url=address)) as phone:
        yield phone


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_both_play_one_game_and_both_hear_that_the_server_stops(server, client, phone, stop):
    table = start_together(client, phone)
    with client.watch(table) as ada, phone.watch(table) as bo:
        client.put("api/home/phones")  # a second press disturbs nobody
        play_together(ada, bo)
        server.process.send_signal(stop)
        for screen in (ada, bo):
            with pytest.raises(ConnectionClosed, match="1012"):
                screen.receive()
    assert server.process.wait(30) == 0
    assert server.log.read_text() == ""


def test_a_phone_has_the_same_limits_and_none_of_this_computers_powers(client, phone):
    assert [who.get("api/site").json()["owner"] for who in (client, phone)] == [True, False]
    forwarded = {"Host": "127.0.0.1", "X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "https"}
    assert phone.get("api/home/tables", headers=forwarded).status_code == 403
    for who in (client, phone):
        assert "Secure" not in who.get("api/tables", headers=forwarded).headers["set-cookie"]
        table = client.new_table("Ada", "Bo")
        with (
            pytest.raises(InvalidStatus, match="403"),
            who.watch(table, origin="http://other.test"),
        ):
            pass
        with who.watch(table) as screen, pytest.raises(ConnectionClosed, match="1009"):
            screen.send({"type": "x" * limits.MAX_MESSAGE_BYTES})


def test_a_phone_joins_and_plays_again_but_opens_no_table(client, phone):
    backup = json.loads((ROOT / "tests/fixtures/backups/1.json").read_bytes())
    opening = {
        "lobbies": {},
        "tables": setup("Ada", "Bo"),
        "records": {},
    }
    assert not phone.get("api/site").json()["may_open_tables"]
    table = start_together(client, phone)
    for path, body in opening.items():
        assert phone.post(f"api/{path}", json=body).status_code == 403, path
    restored = phone.post("api/shelf/backups?for_real=true", json=backup).json()
    assert (restored["additions"], len(restored["refusals"])) == ([], 1)
    with client.watch(table) as ada, phone.watch(table) as bo:
        play_together(ada, bo)
    assert phone.ask(table, "again").status_code == 201


def test_shutting_phones_out_leaves_this_computer_playing(client, phone):
    table = start_together(client, phone)
    with client.watch(table) as ada, phone.watch(table) as bo:
        client.delete("api/home/phones").raise_for_status()
        with pytest.raises(ConnectionClosed, match="1012"):
            bo.receive()
        with pytest.raises(httpx.ConnectError):
            phone.get("healthz")
        assert ada.act()["type"] == "moves"
        client.put("api/home/phones").raise_for_status()
        assert phone.seating(table)["yours"] == [1]


class ClumsyLoop(asyncio.SelectorEventLoop):
    """Its first accept fails, as on Windows when a phone gives up while it connects."""

    failures = 0

    async def sock_accept(self, listener):
        if not self.failures:
            self.failures += 1
            raise OSError(22, "The specified network name is no longer available")
        return await super().sock_accept(listener)


def test_a_failed_accept_leaves_the_port_open():
    loop = ClumsyLoop()
    server = HttpServer(uvicorn.Config(Response(status_code=204), lifespan="off", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        thread.submit(loop.run_until_complete, server.serve([listener]))
        try:
            assert httpx.get(url, trust_env=False, timeout=30).status_code == 204
        finally:
            server.should_exit = True
    loop.close()
    assert loop.failures == 1
