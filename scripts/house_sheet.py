"""Draws the house at each damage and in each scene: `python -m scripts.house_sheet [FOLDER]`."""

import sys
from pathlib import Path

from playwright.sync_api import Browser

from scripts.environment import ROOT
from scripts.staging import staged

LAY_OUT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
GROUPS = ["damage", "puzzles", "scenes", "drama"]
WIDTHS = {"phone": 200, "tablet": 480, "tv": 760}


def draw_sheets(browser: Browser, address: str, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    drawn = []
    with browser.new_page() as page:
        page.goto(address)
        page.get_by_role("button", name="Play now").wait_for()
        for screen, width in WIDTHS.items():
            page.set_viewport_size({"width": 3 * width + 32, "height": width})
            for group in GROUPS:
                page.evaluate(LAY_OUT, [group, width])
                drawn.append(folder / f"house-{group}-{screen}.png")
                page.screenshot(path=drawn[-1], full_page=True)
    return drawn


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build" / "sheets"
    with staged() as (browser, address):
        for path in draw_sheets(browser, address, folder):
            print(path)


if __name__ == "__main__":
    main()
