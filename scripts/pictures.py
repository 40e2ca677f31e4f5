"""Redraw the README's pictures from a fixed record: python -m scripts.pictures [FOLDER]"""

import json
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize

from scripts.staging import RECORD, staged

LAPTOP = ViewportSize(width=1366, height=768)
PHONE = ViewportSize(width=390, height=768)
# Moments of the record, in moves.
MIDGAME, CALL_FOR_HELP = 87, 38


def open_game(browser: Browser, address: str, screen: ViewportSize, moves: int | None) -> Page:
    """The record, cut short after this many moves."""
    record = json.loads(RECORD.read_bytes())
    record["moves"] = record["moves"][:moves]
    page = browser.new_page(viewport=screen, reduced_motion="reduce")
    page.goto(address)
    page.get_by_label("Continue from a record").set_input_files(
        {"name": RECORD.name, "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    )
    page.locator("#console button:focus, #ending h2:focus").wait_for()
    page.wait_for_load_state("networkidle")
    return page


def main(folder: Path) -> None:
    with staged() as (browser, address):
        open_game(browser, address, LAPTOP, MIDGAME).screenshot(path=folder / "game.png")
        open_game(browser, address, PHONE, CALL_FOR_HELP).screenshot(path=folder / "phone.png")
        page = open_game(browser, address, PHONE, None)
        page.screenshot(path=folder / "ending.png")
        page.get_by_role("button", name="Recap").click()
        page.locator(".chances svg").wait_for()
        page.screenshot(path=folder / "recap.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else RECORD.parent)
