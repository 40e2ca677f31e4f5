"""The rival bot at a table. Its gate lets a test decide how long it thinks."""

import fcntl
import os
import signal
from contextlib import ExitStack

import psutil
import pytest

from tests.support.client import Client, setup
from tests.support.processes import Server, eventually

pytestmark = pytest.mark.slow

# The rival finds a token, and then the Zorgons attack Ada.
RIVAL_IS_ASKED = ["spin 3", "token fire", "card alien-wave", "spin 7", "card zorgon-pancakes"]


@pytest.fixture
def gate(tmp_path):
    with (tmp_path / "gate").open("w+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file


@pytest.fixture
def server(tmp_path, gate):
    with Server(tmp_path, rival_gate=gate.name) as server:
        server.script(RIVAL_IS_ASKED)
        yield server
        fcntl.flock(gate, fcntl.LOCK_UN)


def ask_the_rival(client, stack):
    game = setup("bot", "Ada", edition="quick")
    game["players"][0]["bot"] = "rival"
    table = client.post("api/tables", json=game).json()["id"]
    screen = stack.enter_context(client.watch(table))
    screen.receive()
    screen.act("spin")
    screen.act("card")
    assert (screen.view["prompt"]["kind"], screen.view["prompt"]["actor"]) == ("offer", 0)
    return screen


def thinker(gate):
    return int(eventually(gate.readline))


def answer(screen):
    return screen.receive()["frames"][0]["move"]


def test_while_rivals_think_no_table_waits_for_them(server, gate):
    with Client(server) as client, ExitStack() as stack:
        # More of them than there are threads in any pool.
        waiting = [ask_the_rival(client, stack) for _ in range(40)]
        assert thinker(gate) != server.process.pid
        with client.watch(client.new_table("Ada", "bot", edition="quick")) as other:
            other.play_to_the_end()
        for screen in waiting:
            assert screen.send({"type": "ping"}) == {"type": "pong"}
        fcntl.flock(gate, fcntl.LOCK_UN)
        assert {answer(screen) for screen in waiting} <= {"offer fire", "refuse"}
        last = waiting[-1]
        while prompt := last.view["prompt"]:
            assert (last.act() if prompt["actor"] == 1 else last.receive())["type"] == "moves"


def test_a_thinker_that_dies_costs_one_plain_move_and_is_replaced(server, gate):
    with Client(server) as client, ExitStack() as stack:
        screen = ask_the_rival(client, stack)
        suggested, first = screen.view["suggested"], thinker(gate)
        os.kill(first, signal.SIGKILL)
        assert answer(screen) == suggested
        ask_the_rival(client, stack)
        assert thinker(gate) != first


def test_a_killed_server_leaves_no_thinker_behind_and_the_rival_still_answers(server, gate):
    with Client(server) as client, ExitStack() as stack:
        ask_the_rival(client, stack)
        worker = psutil.Process(thinker(gate))
        server.process.kill()
        server.process.wait()
        fcntl.flock(gate, fcntl.LOCK_UN)
        eventually(lambda: has_ended(worker))
        server.kill()
        server.start()
        with client.watch(client.unfinished()[0]) as screen:
            assert answer(screen) in ("offer fire", "refuse")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
