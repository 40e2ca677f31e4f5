"""A browser's part in the protocol, without the browser."""

import json
from contextlib import contextmanager

import httpx
from websockets.exceptions import ConnectionClosed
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
    def __init__(self, server, **options):
        super().__init__(base_url=server.url, trust_env=False, timeout=30, **options)

    def post(self, *given, patient=True, **more):
        """Like the page, it asks again while a long service is in the queue."""
        while (answer := super().post(*given, **more)).status_code == 202 and patient:
            pass
        return answer

    def new_lobby(self, name):
        return self.post("api/lobbies", json={"name": name}).raise_for_status().json()["id"]

    def ask(self, table, what, **body):
        return self.post(f"api/tables/{table}/{what}", json=body)

    def seating(self, table):
        with self.watch(table) as screen:
            return screen.seating

    def use_code(self, text):
        return self.post("api/codes", json={"text": text})

    def peek(self, text):
        return self.post("api/codes/peek", json={"text": text})

    def new_table(self, *names, **more):
        return self.post("api/tables", json=setup(*names, **more)).raise_for_status().json()["id"]

    def upload(self, edition, moves):
        record = {"format": 1, "edition": edition, "players": ["A", "B"], "moves": moves}
        return self.post("api/records", content=json.dumps(record))

    def moves(self, table):
        return self.get(f"api/tables/{table}/record").json()["moves"]

    def unfinished(self):
        listed = self.get("api/tables").json()["tables"]
        return [table["id"] for table in listed if "abandoned" not in table["hidden"]]

    def mark(self, item, mark, on=True):
        self.post(
            "api/shelf/marks", json={"ids": [item], "mark": mark, "on": on}
        ).raise_for_status()

    @contextmanager
    def watch(self, table, lang=None, headers=(), **options):
        url = f"{self.base_url}api/tables/{table}/socket".replace("http", "ws", 1)
        url += f"?lang={lang}" if lang else ""
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        with connect(
            url,
            additional_headers={"Cookie": cookie, **dict(headers)},
            proxy=None,
            max_size=None,
            **{"close_timeout": 1} | options,
        ) as socket:
            yield Screen(socket)


class Screen:
    def __init__(self, socket):
        self.socket = socket
        self.view = None
        self.first = self.next_message()
        if self.first["type"] == "refused":
            self._await_close()

    def _await_close(self):
        """It raises, with the code that it was closed with and the refusal as a note."""
        try:
            self.next_message()
        except ConnectionClosed as closed:
            closed.add_note(self.first["message"])
            raise

    def next_message(self):
        message = json.loads(self.socket.recv(timeout=30))
        if message["type"] == "table":
            self.view, self.seating = message["view"], message["seating"]
        elif message["type"] == "seating":
            self.seating = message
        elif message["type"] == "moves":
            self.view = message["frames"][-1]["view"]
        return message

    def receive(self):
        """The next message, passing over news of who has come and gone."""
        while (message := self.next_message())["type"] == "seating":
            pass
        return message

    def until(self, condition):
        while not condition():
            self.next_message()

    def each(self, key):
        return [player[key] for player in self.seating["players"]]

    def send(self, message):
        self.socket.send(json.dumps(message))
        return self.receive()

    def act(self, act=None, number=None):
        number = self.view["number"] if number is None else number
        return self.send({"type": "act", "number": number, "act": act or self.view["suggested"]})

    def play_to_the_end(self):
        while self.view["prompt"]:
            assert self.act()["type"] == "moves"


def start_together(host, guest):
    """Ada hosts Bo, at a quick game."""
    table = host.new_lobby("Ada")
    guest.ask(table, "join", name="Bo").raise_for_status()
    host.ask(table, "rules", edition="quick").raise_for_status()
    host.ask(table, "start").raise_for_status()
    return table


def play_together(*screens, moves=5000):
    """Each answers its own questions, and all stay in step."""
    while (view := screens[0].view)["prompt"] and view["number"] < moves:
        mover = next(s for s in screens if view["prompt"]["actor"] in s.seating["yours"])
        assert mover.act()["type"] == "moves"
        for screen in screens:
            screen.until(lambda screen=screen, mover=mover: screen.view == mover.view)
