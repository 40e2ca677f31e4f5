"""Live play: how soon an act shows on the other screens, and a game on relays that allow little."""

import statistics
import sys
import time
from contextlib import ExitStack

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.app import published
from scripts.nostr import Relays
from scripts.programs import find_chromium
from scripts.site.contents import site_files
from scripts.staging import CHROMIUM_FLAGS

ONE_WAY_SECONDS = 0.15
POSTS_A_MINUTE = 8
ACTS = 60
# How long a person takes to press, once asked.
THINKING_SECONDS = 1

_IS_ASKED = """() => document.activeElement.matches(
  "#console button:enabled:not([aria-disabled])") && document.activeElement.id + " " """
_IS_OVER = "() => !!document.querySelector('#ending:not([hidden])')"
_SKIP = """() => document.body.dispatchEvent(
  new KeyboardEvent("keydown", { key: "Enter", bubbles: true }))"""
_IS_WAITING = "() => question.textContent !== '' || !!document.querySelector('.over')"
# A screen that waits takes its question away as the next move begins to show.
_NOTE_NEXT_MOVE = """() => {
  window.shownAt = new Promise((resolve) => {
    const look = () => question.textContent || resolve(Date.now());
    new MutationObserver(look).observe(question, { childList: true });
  });
}"""


def _seated(browser: Browser, url: str, stack: ExitStack, people: int, edition: str) -> list[Page]:
    pages: list[Page] = []
    for number in range(people):
        context = browser.new_context(service_workers="block", reduced_motion="reduce")
        page = stack.enter_context(context).new_page()
        page.set_default_timeout(180_000)
        page.set_viewport_size({"width": 360, "height": 640})
        page.goto(url)
        if not pages:
            page.get_by_role("button", name="Play with friends").click()
        page.get_by_role("button", name="Use the internet").click()
        if pages:
            page.get_by_label("Your name").fill(f"Guest {number}")
            page.get_by_role("button", name="Join", exact=True).click()
            pages[0].get_by_text(f"Guest {number}").wait_for()
        url = page.get_by_role("link", name="Invite link").get_attribute("href") or ""
        pages.append(page)
    pages[0].get_by_role("radio", name=edition).check()
    pages[0].get_by_role("button", name="Start", exact=True).click()
    return pages


def delays(browser: Browser, url: str, relays: Relays) -> None:
    relays.behave(delay=ONE_WAY_SECONDS)
    seen: list[float] = []
    with ExitStack() as stack:
        pages = _seated(browser, url, stack, 3, "Standard")
        while len(seen) < 2 * ACTS and not pages[0].evaluate(_IS_OVER):
            for page in pages:
                page.evaluate(_SKIP)
            asked = [page for page in pages if page.evaluate(_IS_ASKED)]
            others = [page for page in pages if page not in asked]
            if not asked or not all(page.evaluate(_IS_WAITING) for page in others):
                continue
            if asked[0].evaluate(_IS_ASKED) == "key ":
                asked[0].keyboard.press("Enter")
            for page in others:
                page.evaluate(_NOTE_NEXT_MOVE)
            pressed = time.time()
            asked[0].keyboard.press("Enter")
            seen += [p.evaluate("() => shownAt") - 1000 * pressed for p in others]
    cuts = statistics.quantiles(seen, n=20)
    print(
        f"{len(seen)} sightings with {1000 * ONE_WAY_SECONDS:.0f} ms each way: median "
        f"{cuts[9]:.0f} ms, 95% {cuts[18]:.0f} ms (budget 1,000), worst {max(seen):.0f} ms"
    )


def scarcity(browser: Browser, url: str, relays: Relays) -> None:
    relays.behave(a_minute=POSTS_A_MINUTE)
    with ExitStack() as stack:
        pages = _seated(browser, url, stack, 4, "Quick")
        began = last = time.monotonic()
        waits = []
        while not all(page.evaluate(_IS_OVER) for page in pages):
            time.sleep(0.2)
            for page in (each for each in pages if each.evaluate(_IS_ASKED)):
                waits.append(time.monotonic() - last)
                time.sleep(THINKING_SECONDS)
                page.keyboard.press("Enter")
                last = time.monotonic()
    posts = sum(text.startswith('["EVENT"') for text in relays.heard)
    print(
        f"Four finished Quick in {time.monotonic() - began:.0f} s and {len(waits)} presses, on "
        f"relays that allow {POSTS_A_MINUTE} posts a minute. Of {posts} posts, "
        f"{sum(door.refused for door in relays.doors)} were refused. From a press to the next "
        f"question: median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s"
    )


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        for measure in (delays, scarcity):
            if sys.argv[1:] in ([], [measure.__name__]):
                with Relays(4) as relays, published(site_files(relays.urls)) as root:
                    measure(browser, f"{root}/app/", relays)


if __name__ == "__main__":
    main()
