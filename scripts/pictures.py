"""Redraw the README's pictures from a fixed record: python -m scripts.pictures [FOLDER]"""

import base64
import io
import json
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, ViewportSize

from scripts.staging import RECORD, choosing, staged

LAPTOP = ViewportSize(width=1366, height=768)
PHONE = ViewportSize(width=390, height=768)
# Moments of the record, in moves.
MIDGAME, CALL_FOR_HELP = 87, 38
FILMED = range(60, 67)  # a card, four failed rolls, and a piece torn off
FRAME_SECONDS = 1 / 12


def open_game(browser: Browser, address: str, screen: ViewportSize, moves: int | None) -> Page:
    """The record, cut short after this many moves."""
    record = json.loads(RECORD.read_bytes())
    record["moves"] = record["moves"][:moves]
    page = browser.new_page(viewport=screen, reduced_motion="reduce")
    page.goto(address)
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_label("Continue from a record").set_input_files(
        {"name": RECORD.name, "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    )
    page.locator("#console button:focus, #ending h2:focus").wait_for()
    page.wait_for_load_state("networkidle")
    return page


def film(browser: Browser, address: str, path: Path) -> None:
    """A few moves of the replay, as the screen showed them."""
    page = browser.new_page(viewport=LAPTOP)
    page.add_init_script(choosing(tips=False))
    page.goto(f"{address}replays/file")
    page.get_by_label("Choose a record").set_input_files(RECORD)
    page.get_by_role("slider", name="Move number").fill(str(FILMED.start))
    page.wait_for_load_state("networkidle")
    page.screenshot()  # waits for a paint, or the film could begin on the screen before
    camera = page.context.new_cdp_session(page)
    frames: list[tuple[float, bytes]] = []

    def keep(frame: Any) -> None:
        taken = frame["metadata"]["timestamp"]
        if not frames or taken - frames[-1][0] >= FRAME_SECONDS:
            frames.append((taken, base64.b64decode(frame["data"])))
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95, "maxWidth": 900})
    page.get_by_role("button", name="Play", exact=True).click()
    is_past = "(move) => document.getElementById('scrub').valueAsNumber > move"
    page.wait_for_function(is_past, arg=FILMED.stop, timeout=120_000)
    camera.remove_listener("Page.screencastFrame", keep)
    first, *rest = (Image.open(io.BytesIO(picture)) for _, picture in frames[:-1])
    lengths = [round(1000 * (end - start)) for (start, _), (end, _) in pairwise(frames)]
    first.save(path, save_all=True, append_images=rest, duration=lengths, quality=60, method=2)
    page.close()


def main(folder: Path) -> None:
    with staged() as (browser, address):
        film(browser, address, folder / "game.webp")
        open_game(browser, address, PHONE, MIDGAME).screenshot(path=folder / "turn.png")
        open_game(browser, address, PHONE, CALL_FOR_HELP).screenshot(path=folder / "phone.png")
        page = open_game(browser, address, PHONE, None)
        page.screenshot(path=folder / "ending.png")
        page.get_by_role("button", name="Recap").click()
        page.locator(".chances svg").wait_for()
        page.screenshot(path=folder / "recap.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else RECORD.parent)
