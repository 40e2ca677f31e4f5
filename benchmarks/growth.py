"""What happens as there are more games, more tables and more children.

python -m benchmarks.growth [logbook] [memory] [classroom] [big_board]
"""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import httpx
from playwright.sync_api import Browser, Page

from benchmarks.app import published
from benchmarks.clients import ZathuraTable
from benchmarks.server import running, seated
from scripts.staging import staged
from zathura_game import Game, load_edition
from zathura_game.bots import sensible_move
from zathura_game.records import Record
from zathura_game.services.workshop.supplies import supplies
from zathura_game.shelf.games import saved_game
from zathura_game.validation.players import Player, ShipColor

FEW, MANY, OPENINGS = 10, 1000, 9
TABLES = (2000, 4000, 6000, 8000, 10_000)
CHILDREN, LESSON_SECONDS = 30, 600

# From the press until the games have been drawn.
_OPEN_LOGBOOK = """async () => {
  const began = performance.now();
  document.getElementById("logbook").click();
  while (!document.querySelector(".finished li")) await new Promise((go) => setTimeout(go, 1));
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  return performance.now() - began;
}"""
_PRESS_ARROW = """async () => {
  const began = performance.now();
  const press = new KeyboardEvent("keydown", { key: "ArrowRight", cancelable: true });
  document.querySelector(".plate").dispatchEvent(press);
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  return performance.now() - began;
}"""


def _finished_game(seed: int) -> object:
    game, rng = Game(load_edition(), 3), Random(seed)
    while game.actor is not None:
        game.play(game.sample(rng) if game.is_chance else sensible_move(game))
    players = tuple(map(Player, ["Ada", "Bo", "Cy"], ShipColor))
    return saved_game(Record(game, players), f"g{seed}", 1e9 + seed)


def _draft(name: str, edits: int = 1, **changes: object) -> dict[str, Any]:
    standard = supplies()["built_in"]["standard"]
    head = {"kind": "edition", "format": 2, "id": "mine", "revision": 0, "changed": time.time()}
    own: dict[str, object] = {
        "hidden": [],
        "came_from": None,
        "edits": {"a": edits},
        "is_draft": True,
        "source": "",
    }
    return head | own | {"edition": {**standard, "name": name, **changes}, "origin": standard}


def _page_with(browser: Browser, url: str, items: list[object]) -> Page:
    page = browser.new_page()
    page.set_default_timeout(600_000)
    page.goto(url)
    backup = json.dumps({"kind": "zathura-backup", "format": 2, "items": items}).encode()
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name="Backup").click()
    page.get_by_label("Restore a backup").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    )
    page.get_by_role("button", name="Restore", exact=True).click()
    page.get_by_text("Restored:").wait_for()
    page.keyboard.press("Escape")
    return page


def _opening(page: Page) -> float:
    page.reload()
    if page.locator("#progress .app-progress").count():
        page.get_by_text("even with no network").wait_for()
    page.wait_for_timeout(500)
    return float(page.evaluate(_OPEN_LOGBOOK))


def logbook() -> None:
    games = [_finished_game(seed) for seed in range(MANY)]
    with staged() as (browser, server), published() as root:
        for host, url in {"server": server, "app": f"{root}/app/"}.items():
            few, many = (_page_with(browser, url, games[:count]) for count in (FEW, MANY))
            first = many.evaluate(_OPEN_LOGBOOK)
            times = [(_opening(few), _opening(many)) for _ in range(OPENINGS)]
            short, long = (statistics.median(each) for each in zip(*times, strict=True))
            many.evaluate("document.querySelector('.finished li button:last-child').click()")
            began = time.perf_counter()
            many.get_by_role("button", name="Undo").wait_for()
            print(
                f"Logbook, {host}: {long:.0f} ms with {MANY} games and {short:.0f} ms with {FEW}, "
                f"a ratio of {long / short:.2f} (budget 1.5). Straight after restoring them, "
                f"{first / 1000:.1f} s; after a change, {time.perf_counter() - began:.2f} s."
            )
            for page in (few, many):
                page.close()


def big_board() -> None:
    with staged() as (browser, url):
        board = {"track": ["red", "blue", "white", "red"] * 125, "spiral_start": 480}
        page = _page_with(browser, url, [_draft("Long", 1, **board)])
        page.get_by_role("button", name="Workshop").click()
        page.locator(".plate svg").wait_for()
        times = [page.evaluate(_PRESS_ARROW) for _ in range(20)]
        print(f"An arrow key on a board of 500 spaces: {statistics.median(times):.0f} ms")


@contextmanager
def _server() -> Iterator[tuple[Any, int]]:
    with tempfile.TemporaryDirectory() as folder, running(ZathuraTable, Path(folder)) as server:
        yield server


def memory() -> None:
    """Each table is opened, joined by four, played for three moves, and left."""

    async def live_and_die(numbers: range, port: int) -> None:
        async with seated(ZathuraTable, numbers, port) as tables:
            for _ in range(3):
                await asyncio.gather(*(table.move() for table in tables))

    with _server() as (process, port):
        for first in range(0, TABLES[-1], 20):
            asyncio.run(live_and_die(range(first, first + 20), port))
            if first + 20 in TABLES:
                print(f"After {first + 20} tables: {process.memory_info().rss / 2**20:.1f} MiB")


def classroom() -> None:
    """Each child's page keeps and checks a change about every second, and then all try theirs."""
    answers, delays = Counter[int](), list[float]()

    async def child(http: httpx.AsyncClient, number: int, end: float) -> float:
        headers, rng, edits = {"Cookie": f"zathura_browser={number:043}"}, Random(number), 0
        item = _draft("")
        while time.monotonic() < end:
            await asyncio.sleep(rng.uniform(0.3, 1.7))
            edits += 1
            item["edition"]["name"], item["edits"] = f"Child {number}: {edits}", {"a": edits}
            began = time.perf_counter()
            both = await asyncio.gather(
                http.put("shelf/items", json=item, headers=headers),
                http.post("services/check_draft", json={"draft": item["edition"]}, headers=headers),
            )
            delays.append(time.perf_counter() - began)
            answers.update(each.status_code for each in both)
        began, status = time.perf_counter(), 202
        while status == 202:
            request = {"draft": item["edition"], "origin": item["origin"]}
            status = (
                await http.post("services/try_draft", json=request, headers=headers)
            ).status_code
        answers[status] += 1
        return time.perf_counter() - began

    async def lesson(port: int) -> list[float]:
        url, end = f"http://127.0.0.1:{port}/api/", time.monotonic() + LESSON_SECONDS
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=30) as http:
            return await asyncio.gather(*(child(http, n, end) for n in range(CHILDREN)))

    with _server() as (_, port):
        waits = asyncio.run(lesson(port))
    print(
        f"{CHILDREN} children for {LESSON_SECONDS} s: {answers.total()} requests, "
        f"{answers.total() - answers[200]} refused. A change is kept and checked in "
        f"{1000 * statistics.median(delays):.0f} ms (median). Try it: the first waits "
        f"{min(waits):.0f} s, and the last {max(waits):.0f} s."
    )


if __name__ == "__main__":
    parts = {each.__name__: each for each in (logbook, big_board, memory, classroom)}
    for name in sys.argv[1:] or parts:
        parts[name]()
