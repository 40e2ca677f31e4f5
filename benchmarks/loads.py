"""The heaviest things that ordinary clients can ask of a server. `isolation` runs each."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any

import httpx
from websockets.asyncio.client import connect

COOKIE = {"Cookie": f"zathura_browser={'a' * 43}"}
# Ships reach the orb at their first spin, and it stays shut.
ENDLESS: dict[str, Any] = {
    "format": 1,
    "name": "Endless",
    "spinner": [1, 2, 11],
    "safe_chance": "1/3",
    "orb_chance": "1/1000000000",
    "house_pieces": 8,
    "robot_setback": 1,
    "robot_start": 5,
    "spiral_start": 9,
    "track": ["white tsouris", *["red"] * 9],
    "cards": [{"id": "quiet", "text": "All is quiet.", "effect": "none"}],
}
LARGEST = ENDLESS | {
    "track": ["red"] * 200,
    "cards": [{"id": f"c{n}", "text": f"{n} {'x' * 900}", "effect": "none"} for n in range(1000)],
}
AT_THE_ORB = ["spin 11", "card quiet"] * 2
# The person is held on Tsouris-3, and the bot never spins again to set them free.
LEFT_TO_THE_BOT = ["spin 1", "card quiet", "spin 11", "card quiet"]


def record(moves: list[str], **more: object) -> bytes:
    game = {"format": 1, "edition": ENDLESS, "players": ["Ada", "Bo"], "moves": moves}
    return json.dumps(game | more, separators=(",", ":")).encode()


def long_record(moves: int = 4990) -> bytes:
    return record(AT_THE_ORB + ["orb shut", "card quiet"] * (moves // 2 - 2))


def watch(http: httpx.AsyncClient, table: str) -> connect:
    url = f"ws://127.0.0.1:{http.base_url.port}/api/tables/{table}/socket"
    return connect(url, additional_headers=COOKIE, proxy=None, max_size=None, open_timeout=None)


async def post(http: httpx.AsyncClient, path: str, body: bytes, status: int) -> httpx.Response:
    answer = await http.post(f"/api/{path}", content=body)
    if answer.status_code != status:
        raise RuntimeError(f"{path} answered {answer.status_code}: {answer.text[:200]}")
    return answer


async def upload(http: httpx.AsyncClient, game: bytes) -> str:
    return str((await post(http, "records", game, 201)).json()["id"])


async def at_once(count: int, job: Callable[[], Awaitable[object]]) -> None:
    await asyncio.gather(*(job() for _ in range(count)))


async def look_at(http: httpx.AsyncClient, table: str) -> None:
    async with watch(http, table) as socket:
        await socket.recv(decode=False)


async def stale_acts(http: httpx.AsyncClient) -> None:
    """20 stale acts on each of 5 screens, in a long game"""
    table = await upload(http, long_record())

    async def lag() -> None:
        async with watch(http, table) as socket:
            for _ in range(20):
                await socket.send('{"type": "act", "number": 0, "act": "spin"}')
                while b'"stale"' not in (await socket.recv(decode=False))[:50]:
                    pass

    await at_once(5, lag)


async def new_screens(http: httpx.AsyncClient) -> None:
    """100 screens opening one long game"""
    table = await upload(http, long_record())
    await at_once(100, lambda: look_at(http, table))


async def cold_tables(http: httpx.AsyncClient) -> None:
    """20 long games stored, opened and downloaded"""

    async def open_one() -> None:
        table = await upload(http, long_record())
        await look_at(http, table)
        (await http.get(f"/api/tables/{table}/record")).raise_for_status()

    await at_once(20, open_one)


async def overlong_records(http: httpx.AsyncClient) -> None:
    """6 records of 5 MB, with 430,000 moves"""
    game = long_record(430_000)
    await at_once(6, lambda: post(http, "records", game, 400))


async def large_bodies(http: httpx.AsyncClient) -> None:
    """6 set-ups of 5 MB of JSON"""
    body = json.dumps({"players": [{}] * 1_250_000}).encode()
    await at_once(6, lambda: post(http, "tables", body, 400))


async def looking_back(http: httpx.AsyncClient) -> None:
    """6 recaps, replays and chances of a long game"""
    game = long_record()
    paths = ["services/recap", "services/replay", "services/chances"] * 6
    await asyncio.gather(*(post(http, path, game, 200) for path in paths))


async def edition_checks(http: httpx.AsyncClient) -> None:
    """3 checks of an endless edition"""
    keys = {**ENDLESS, **ENDLESS["cards"][0]}
    lines = [
        "[[cards]]" if key == "cards" else f"{key} = {json.dumps(value)}"
        for key, value in keys.items()
    ]
    await at_once(3, lambda: post(http, "services/check_edition", "\n".join(lines).encode(), 200))


async def large_editions(http: httpx.AsyncClient) -> None:
    """20 games made and opened, each of its own 1 MB edition"""

    async def open_one(number: int) -> None:
        await look_at(http, await upload(http, record([], edition=LARGEST | {"name": str(number)})))

    await asyncio.gather(*map(open_one, range(20)))


async def busy_bots(http: httpx.AsyncClient) -> None:
    """10 bots, each playing 5,000 moves in a row"""

    async def leave_to_it() -> None:
        table = await upload(http, record(LEFT_TO_THE_BOT, bots=[None, "friendly"]))
        async with watch(http, table) as socket:
            while b'"stopped":true' not in await socket.recv(decode=False):
                pass

    await at_once(10, leave_to_it)


async def qr_codes(http: httpx.AsyncClient) -> None:
    """40 QR codes, of short links and long"""
    links = [json.dumps({"text": "x" * length}).encode() for length in (100, 500)] * 20
    await asyncio.gather(*(post(http, "qr", link, 200) for link in links))


LOADS = [
    stale_acts,
    new_screens,
    cold_tables,
    overlong_records,
    large_bodies,
    looking_back,
    edition_checks,
    large_editions,
    busy_bots,
    qr_codes,
]
