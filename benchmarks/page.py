"""The page against its budgets, and beside a blank page in the same browser.

python -m benchmarks.page [weigh] [idle] [animate] [time_waits]
"""

import json
import statistics
import sys
import time
from collections import Counter
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, ViewportSize

from scripts.staging import RECORD, choosing, staged

SCREENS = {
    "phone": ViewportSize(width=360, height=640),
    "laptop": ViewportSize(width=1366, height=768),
}
WATCHED_SECONDS = 30
IDLE_SECONDS = 20
# More games at once would slow each other on two cores.
ROUNDS_TIMED, GAMES_AT_ONCE, TIMED_SECONDS = 3, 2, 240

# The gaps between the page's own frames, while anything moves. Asking would itself be slow.
FRAME_GAPS = """(seconds) => new Promise((resolve) => {
  const gaps = [], end = performance.now() + 1000 * seconds, { animate } = Element.prototype;
  let movingUntil = document.getAnimations().at(0)?.effect.getComputedTiming().endTime ?? 0, last;
  Element.prototype.animate = function (keyframes, timing) {
    movingUntil = Math.max(movingUntil, performance.now() + timing.duration);
    return animate.call(this, keyframes, timing);
  };
  requestAnimationFrame(function frame(now) {
    if (last < movingUntil) gaps.push(now - last);
    last = now < movingUntil ? now : undefined;
    if (now < end) requestAnimationFrame(frame);
    else resolve(gaps);
  });
})"""
ONE_SQUARE = """() => {
  document.body.innerHTML = '<div style="width: 99px; height: 99px; background: red"></div>';
  document.body.firstChild.animate({ rotate: "1turn" }, { duration: 999, iterations: 1e9 });
}"""
# Plays as someone who answers at once and never skips. Resolves to the waits from GO to Spin.
WAITS = """(seconds) => new Promise((resolve) => {
  const waits = [], end = performance.now() + 1000 * seconds;
  let since;
  const timer = setInterval(() => {
    const step = document.querySelector("#console button:focus:enabled:not([aria-disabled])");
    if (step?.id === "spin" && since) waits.push((performance.now() - since) / 1000);
    if (step?.id === "spin") since = undefined;
    if (step?.id === "go") since = performance.now();
    step?.click();
    if (document.getElementById("ending").hidden && performance.now() < end) return;
    clearInterval(timer);
    resolve(waits);
  }, 20);
})"""
NEXT_STEP = "#console button:focus:enabled, #ending h2:focus"


def weigh(browser: Browser, address: str) -> None:
    page = browser.new_page()
    files: list[float] = []
    messages: list[int] = []
    elsewhere: list[str] = []

    def note_host(event: Any) -> None:
        if not event["request"]["url"].startswith(address):
            elsewhere.append(event["request"]["url"])

    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.requestWillBeSent", note_host)
    network.on("Network.loadingFinished", lambda event: files.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: messages.append(len(event["response"]["payloadData"].encode())),
    )
    page.goto(address, wait_until="networkidle")
    page.get_by_role("button", name="Play now").click()
    page.locator(NEXT_STEP).wait_for()
    loaded = sum(files) + sum(messages)
    while not page.get_by_role("button", name="Play again").is_visible():
        page.keyboard.press("Enter")
    moves = len(
        page.request.get(page.url.replace("games", "api/tables") + "/record").json()["moves"]
    )
    everything = sum(files) + sum(messages)
    print(
        f"On the wire: {loaded / 1000:.0f} kB for the start page and a game (budget: 200), "
        f"in {len(files)} requests, {len(elsewhere)} of them to other hosts. "
        f"With every picture, its files are {sum(files) / 1000:.0f} kB (budget: 500). "
        f"With its {moves} moves, all is {everything / 1000:.0f} kB."
    )
    page.close()


def frame_rates(browser: Browser, page: Page, seconds: int) -> tuple[float, float]:
    """While anything moves: frames a second on the screen, and on the page's main thread."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    browser.start_tracing(
        page=page, categories=["-*", "disabled-by-default-devtools.timeline.frame"]
    )
    page.wait_for_timeout(1000 * seconds)
    events = Counter(event["name"] for event in json.loads(browser.stop_tracing())["traceEvents"])
    shown = 60 * events["DrawFrame"] / (events["DrawFrame"] + events["DroppedFrame"])
    return shown, 1000 / statistics.mean(page.evaluate(FRAME_GAPS, seconds))


def replay(browser: Browser, address: str, screen: ViewportSize) -> Page:
    """The fixed record, running as a game between bots does once every tip has been seen."""
    page = browser.new_page(viewport=screen)
    page.add_init_script(choosing(tips=False))
    page.goto(f"{address}replays/file")
    page.get_by_label("Choose a record").set_input_files(RECORD)
    page.get_by_role("button", name="Play", exact=True).click()
    return page


def animate(browser: Browser, address: str) -> None:
    for name, screen in SCREENS.items():
        with browser.new_page(viewport=screen) as blank:
            blank.evaluate(ONE_SQUARE)
            peer = frame_rates(browser, blank, 5)
        with replay(browser, address, screen) as page:
            ours = frame_rates(browser, page, WATCHED_SECONDS)
        for where, rate, best in zip(("on the screen", "main thread"), ours, peer, strict=True):
            print(
                f"Throttled 4 times, {name}, {where}: {rate:.1f} frames a second (budget: 57), "
                f"{rate / best:.2f} of one turning square's."
            )


def waits_in_games(browser: Browser, address: str) -> list[float]:
    pages = [browser.new_page(viewport=SCREENS["laptop"]) for _ in range(GAMES_AT_ONCE)]
    for page in pages:
        page.goto(address)
        page.get_by_role("button", name="Play now").click()
        page.locator(NEXT_STEP).wait_for()
        page.evaluate(f"(seconds) => void (window.waits = ({WAITS})(seconds))", TIMED_SECONDS)
    waits = [wait for page in pages for wait in page.evaluate("waits")]
    for page in pages:
        page.close()
    return waits


def time_waits(browser: Browser, address: str) -> None:
    """In Play now at the usual pace with the voice off, in first games with their tips on."""
    waits = [wait for _ in range(ROUNDS_TIMED) for wait in waits_in_games(browser, address)]
    low, middle, high = statistics.quantiles(waits)
    print(
        f"From GO to the next Spin: median {middle:.1f} s (budget: 10), "
        f"quartiles {low:.1f} and {high:.1f}, of {len(waits)}."
    )


def busy_share() -> float:
    """Of one core, by the browser and the server together."""
    time.sleep(6)
    processes = psutil.Process().children(recursive=True)
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    time.sleep(IDLE_SECONDS)
    return (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / IDLE_SECONDS


def idle(browser: Browser, address: str) -> None:
    with browser.new_page() as page:
        blank = busy_share()
        page.add_init_script(choosing(music=False))
        page.goto(address)
        page.get_by_role("button", name="Play now").click()
        page.get_by_role("button", name="Spin", exact=True).click()
        page.locator("#key:enabled").wait_for()
        print(f"Idle, music off: {busy_share():.2%} of a core, and {blank:.2%} on a blank page.")


def main(wanted: list[str]) -> None:
    with staged() as (browser, address):
        for measure in (weigh, idle, animate, time_waits):
            if measure.__name__ in wanted or not wanted:
                measure(browser, address)


if __name__ == "__main__":
    main(sys.argv[1:])
