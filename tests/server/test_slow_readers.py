"""A screen on a poor line takes a while over a long game's story. One that stops is dropped."""

import socket
import time
from contextlib import suppress

import pytest

from tests.support.boards import ENDLESS
from tests.support.client import Client
from tests.support.processes import Server
from zathura_game.server.limits import MAX_UNSENT_BYTES

pytestmark = pytest.mark.slow

# The story takes about five seconds.
IMPATIENT = {"ping_seconds": 3, "unacknowledged_ms": 5000}


class PoorLine(socket.socket):
    """It takes in a little at a time, and then rests."""

    def __init__(self, port):
        super().__init__()
        self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**15)
        self.connect(("127.0.0.1", port))
        self.taken = 0
        self.on_the_way = lambda: None

    def recv(self, size):
        time.sleep(0.05)
        data = super().recv(min(size, 2**14))
        self.taken += len(data)
        if self.taken - len(data) < 2**16 <= self.taken:
            self.on_the_way()
        return data


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("slow"), **IMPATIENT) as server:
        yield server


@pytest.fixture
def table(client, guest):
    table = client.upload(ENDLESS, ["spin 1", "card home"] * 2400).json()["id"]
    guest.use_code(client.ask(table, "hand-over", seat=1).json()["ticket"])
    return table


def test_a_steady_reader_outlasts_a_ping_and_misses_no_move(server, client, guest, table):
    line = PoorLine(server.port)
    with client.watch(table) as ada:
        line.on_the_way = ada.act
        with guest.watch(table, sock=line) as bo:
            assert line.taken > MAX_UNSENT_BYTES
            assert bo.receive()["frames"][-1]["view"] == ada.view
            assert bo.send({"type": "ping"}) == {"type": "pong"}


def test_one_that_stops_in_mid_story_is_dropped(server, client, guest, table):
    cookie = f"zathura_browser={guest.cookies['zathura_browser']}"
    request = (
        f"GET /api/tables/{table}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    with client.watch(table) as ada, PoorLine(server.port) as line:
        line.sendall(request.encode())
        ada.until(lambda: ada.each("away") == [False, False])
        ada.until(lambda: ada.each("away") == [False, True])


def test_one_that_asks_for_more_and_never_reads_is_dropped_at_once(own_server):
    with Client(own_server) as host, Client(own_server) as guest:
        table = host.upload(ENDLESS, ["spin 1", "card home"] * 2400).json()["id"]
        guest.use_code(host.ask(table, "hand-over", seat=1).json()["ticket"])
        line = socket.create_connection(("127.0.0.1", own_server.port))
        with (
            host.watch(table) as ada,
            guest.watch(table, sock=line, max_queue=1, close_timeout=0) as bo,
        ):
            ada.until(lambda: ada.each("away") == [False, False])
            # Each stale act earns the whole story, which Bo never reads.
            for _ in range(24):
                bo.socket.send('{"type": "act", "number": 0, "act": "spin"}')
            ada.until(lambda: ada.each("away") == [False, True])
            assert ada.act()["type"] == "moves"
            with suppress(OSError):  # the server's reset may have closed it already
                line.shutdown(socket.SHUT_RDWR)
