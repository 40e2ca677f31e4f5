"""docs/protocol.md is true, and the example client can play."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.support.client import Client
from tests.support.processes import ROOT, eventually

SORRY = "Sorry, the game has started already. You can stay and watch!\n"
DOCS = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def test_every_route_in_the_docs_takes_the_body_that_they_give(client):
    values = {"name": "Hal", "bot": "rival", "seat": 0, "color": "pink", "version": 0}
    values |= {"edition": "quick", "house_rules": [], "face": "a.0"}
    routes = re.findall(r"^\| `(GET|POST) (\S+)` \|(.*?)\|", DOCS, re.MULTILINE)
    refused = {}
    for method, path, keys in routes:
        table = client.new_lobby("Ada")
        values["text"] = client.seating(table)["code"]
        body = {key: values[key] for key in re.findall(r"\w+", keys)}
        answer = client.request(method, f"api/{path.replace('ID', table)}", json=body)
        if not answer.is_success:
            refused[path] = answer.json()["detail"]
    too_soon = [f"tables/ID/{what}" for what in ("stand-in", "again", "record")]
    assert refused == dict.fromkeys(too_soon, "This game has not started yet.")


@contextmanager
def example_client(server, table, name):
    command = [sys.executable, ROOT / "examples/seat_client.py", f"{server.url}games/{table}", name]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def play_seat_0(screen, moves=5000):
    while (prompt := screen.view["prompt"]) and screen.view["number"] < moves:
        assert (screen.act() if prompt["actor"] == 0 else screen.receive())["type"] == "moves"


def test_the_example_client_plays_through_a_full_disk_and_a_killed_server(own_server):
    with Client(own_server) as client:
        table = client.new_lobby("Ada")
        own_server.script(["spin 1", "card alien-wave"])
        with example_client(own_server, table, "Hal") as bot:
            with client.watch(table) as ada:
                ada.until(lambda: ada.each("away") == [False, False])
                client.ask(table, "start")
                ada.until(lambda: ada.view)
                bot.send_signal(signal.SIGSTOP)
                play_seat_0(ada, moves=2)
                own_server.leave_room(2000)
                bot.send_signal(signal.SIGCONT)
                eventually(lambda: "Database:" in own_server.log.read_text())
                own_server.leave_room(-1)
                play_seat_0(ada, moves=10)
            own_server.kill()
            own_server.start()
            with client.watch(table) as ada:
                play_seat_0(ada)
            assert bot.communicate(timeout=60)[0] == f"Winner: {ada.view['winner']}\n"


def test_the_example_client_says_why_it_got_no_seat(server, client):
    with example_client(server, client.new_table("Ada", "Bo"), "Hal") as bot:
        assert bot.communicate(timeout=60)[0] == SORRY
