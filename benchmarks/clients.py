"""A table of four WebSocket clients, for our server and for boardgame.io."""

import json
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

SEATS = range(4)


class ZathuraTable:
    NAME = "Zathura"

    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self._view: dict[str, Any] = {}

    async def sit_down(self, http: httpx.AsyncClient, number: int) -> None:
        # Each table has an address of its own, as real ones would, and so its own limits.
        address = {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250}"}
        headers = [address | {"Cookie": f"zathura_browser={number:042}{seat}"} for seat in SEATS]
        table = (await http.post("/api/lobbies", headers=headers[0])).json()["id"]
        for seat in SEATS[1:]:
            await http.post(
                f"/api/tables/{table}/join", json={"name": f"P{seat}"}, headers=headers[seat]
            )
        await http.post(f"/api/tables/{table}/start", headers=headers[0])
        url = f"ws://127.0.0.1:{http.base_url.port}/api/tables/{table}/socket"
        for seat in SEATS:
            socket = await connect(
                url, additional_headers=headers[seat], proxy=None, ping_interval=None
            )
            self._view = json.loads(await socket.recv())["view"]
            self.sockets.append(socket)

    async def move(self) -> bool:
        """Returns once all four have seen it. False if the game was over."""
        view = self._view
        if view["prompt"] is None:
            return False
        act = {"type": "act", "number": view["number"], "act": view["suggested"]}
        await self.sockets[view["prompt"]["actor"]].send(json.dumps(act))
        for socket in self.sockets:
            while not (text := str(await socket.recv())).startswith('{"type":"moves"'):
                if text.startswith('{"type":"refused"'):
                    raise RuntimeError(text)
        self._view = json.loads(text)["frames"][-1]["view"]
        return True


class PeerTable:
    """It speaks Socket.IO's framing over a plain WebSocket."""

    NAME = "boardgame.io"

    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self._match = ""
        self._state: dict[str, Any] = {}

    async def sit_down(self, http: httpx.AsyncClient, number: int) -> None:
        self._match = f"match-{number}"
        url = f"ws://127.0.0.1:{http.base_url.port}/socket.io/?EIO=4&transport=websocket"
        for seat in SEATS:
            socket = await connect(url, proxy=None, ping_interval=None)
            await socket.recv()
            await socket.send("40/trivial,")
            await socket.recv()
            await socket.send(_event("sync", self._match, str(seat), None, len(SEATS)))
            self._state = _arguments(await _next(socket, "sync"))[2]["state"]
            self.sockets.append(socket)

    async def move(self) -> bool:
        player = self._state["ctx"]["currentPlayer"]
        action = {"type": "MAKE_MOVE", "payload": {"type": "step", "args": [], "playerID": player}}
        update = _event("update", action, self._state["_stateID"], self._match, player)
        await self.sockets[int(player)].send(update)
        for socket in self.sockets:
            text = await _next(socket, "update")
        self._state = _arguments(text)[2]
        return True


def _event(*arguments: object) -> str:
    return f"42/trivial,{json.dumps(arguments)}"


def _arguments(text: str) -> Any:
    return json.loads(text.partition(",")[2])


async def _next(socket: ClientConnection, event: str) -> str:
    while not (text := str(await socket.recv())).startswith(f'42/trivial,["{event}"'):
        if text == "2":
            await socket.send("3")
    return text
