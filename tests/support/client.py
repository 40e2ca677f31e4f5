"""A browser's part in the protocol, without the browser."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect


def setup(*names, **more):
    """A name that starts with "bot" is one."""
    colors = ["red", "blue", "green", "yellow", "pink"]
    players = [
        {"name": name, "color": color, "bot": "friendly" if name.startswith("bot") else None}
        for name, color in zip(names, colors, strict=False)
    ]
    return {"players": players, **more}


class Client(httpx.Client):
    def __init__(self, server):
        super().__init__(base_url=server.url, trust_env=False, timeout=30)

    def new_table(self, *names, **more):
        return self.post("api/tables", json=setup(*names, **more)).raise_for_status().json()["id"]

    def moves(self, table):
        return self.get(f"api/tables/{table}/record").json()["moves"]

    def unfinished(self):
        return [table["id"] for table in self.get("api/tables").json()["tables"]]

    @contextmanager
    def watch(self, table, **options):
        url = f"{self.base_url}api/tables/{table}/socket".replace("http", "ws", 1)
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        with connect(
            url, additional_headers={"Cookie": cookie}, proxy=None, max_size=None, **options
        ) as socket:
            yield Screen(socket)


class Screen:
    def __init__(self, socket):
        self.socket = socket
        self.table = self.receive()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=30))
        if message["type"] == "table":
            self.view = message["view"]
        elif message["type"] == "moves":
            self.view = message["frames"][-1]["view"]
        return message

    def send(self, message):
        self.socket.send(json.dumps(message))
        return self.receive()

    def act(self, act=None, number=None):
        number = self.view["number"] if number is None else number
        return self.send({"type": "act", "number": number, "act": act or self.view["suggested"]})

    def play_to_the_end(self):
        while self.view["prompt"]:
            assert self.act()["type"] == "moves"
