"""The app's budgets: what it downloads, how soon it starts, and how soon it answers an act."""

import gzip
import shutil
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.programs import find_chromium
from scripts.site.contents import Files, site_files
from scripts.site.folder import write_folder
from scripts.site.parts import fetch_parts
from scripts.staging import CHROMIUM_FLAGS

ROUNDS = 7
ACTS = 200
THROTTLE = 4
# So that the site has all of live play in it. Nothing contacts it.
UNUSED_RELAY = "ws://127.0.0.1:9"

_BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage("ready");
"""
_BARE_PAGE = """<script>
new Worker("worker.js", {type: "module"}).onmessage = () => (window.took = performance.now());
</script>"""
# Presses Play now as soon as it is there, and skips the opening, until Spin can be pressed.
_TO_FIRST_SPIN = """
const timer = setInterval(() => {
  if (document.querySelector("#spin:enabled")) {
    window.took = performance.now();
    return clearInterval(timer);
  }
  const play = document.querySelector("#play-now");
  if (play && !window.pressed) window.pressed = play.click() ?? true;
  const skip = new KeyboardEvent("keydown", {key: "Enter", bubbles: true});
  if (!play) document.body?.dispatchEvent(skip);
}, 10);
"""
_WHEN_DONE = """async () => {
  while (!window.took) {
    if (performance.now() > 120000) throw new Error("It never started.");
    await new Promise((go) => setTimeout(go, 200));
  }
  return window.took;
}"""
# For each act: the time until its moves are told, and how much of that was spent in the worker.
_TIME_ACTS = """async (acts) => {
  const main = document.querySelector("script[type=module]").src;
  const { appHost } = await import(new URL("app-host.js", main));
  const { python } = await import(new URL("../transports/worker.js", main));
  let inWorker = 0;
  const call = python.call.bind(python);
  python.call = async (...given) => {
    const start = performance.now();
    return call(...given).finally(() => (inWorker += performance.now() - start));
  };
  const times = [];
  while (times.length < acts) {
    let hear;
    const next = () => new Promise((resolve) => (hear = resolve));
    const id = await appHost.newGame((await appHost.serve("options")).play_now);
    const connection = appHost.connect(id, { onMessage: (message) => hear(message), onLost() {} });
    let { view } = await next();
    while (view.prompt) {
      const [start, isOurs] = [performance.now(), view.prompt.actor === 0];
      inWorker = 0;
      if (isOurs) connection.act(view.number, view.suggested);
      view = (await next()).frames.at(-1).view;
      if (isOurs) times.push([performance.now() - start, inWorker]);
    }
    connection.close();
  }
  return times;
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")  # so that a bare Pyodide is cached too
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def _megabytes(files: Files) -> float:
    return sum(min(len(data), len(gzip.compress(data))) for data in files.values()) / 1e6


def _took(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.evaluate(_WHEN_DONE))


def _sizes(browser: Browser, url: str, files: Files) -> None:
    """With no service worker, only what the first spin waits for is fetched."""
    with browser.new_context(service_workers="block") as context:
        asked = {"index.html"}
        context.on("request", lambda request: asked.add(request.url.removeprefix(url)))
        context.add_init_script(_TO_FIRST_SPIN)
        _took(context.new_page(), url)
    first = {name: data for name, data in files.items() if name in asked}
    print(f"Before the first spin, gzipped: {_megabytes(first):.2f} MB (budget 6.5)")
    print(f"In all, gzipped: {_megabytes(files):.2f} MB (budget 9)")


def _starting(browser: Browser, url: str, bare_url: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        _took(page, bare_url)
        page.goto(url)
        page.get_by_text("even with no network").wait_for(timeout=120_000)
        page.add_init_script(_TO_FIRST_SPIN)
        rounds = [(_took(page, url), _took(page, bare_url)) for _ in range(ROUNDS)]
    ours, bare = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(
        f"From the cache to the first spin: {ours:.0f} ms, {ours / bare:.2f} times "
        f"the {bare:.0f} ms of Pyodide as it is published (budget 1.3)"
    )


def _answering(browser: Browser, url: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.get_by_text("even with no network").wait_for(timeout=120_000)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        times = page.evaluate(_TIME_ACTS, ACTS)
    measured = [whole for whole, _ in times]
    # Chromium throttles a page but not its workers.
    scaled = [whole + (THROTTLE - 1) * in_worker for whole, in_worker in times]
    print(f"{len(times)} acts, each stored and told (budget 100 ms):")
    for name, each in {"page throttled": measured, "and worker's time scaled": scaled}.items():
        cuts = statistics.quantiles(each, n=20)
        print(f"  {name}: median {cuts[9]:.0f} ms, 95% {cuts[18]:.0f} ms, worst {max(each):.0f} ms")


@contextmanager
def published(files: Files | None = None) -> Iterator[str]:
    """The address of a file server, with the app under /app/ and Pyodide alone under /bare/."""
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch, "app"), files or site_files([UNUSED_RELAY]))
        bare = Path(shutil.copytree(fetch_parts() / "node_modules/pyodide", Path(scratch, "bare")))
        (bare / "worker.js").write_text(_BARE_WORKER)
        (bare / "index.html").write_text(_BARE_PAGE)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=scratch)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}"
            server.shutdown()


def main() -> None:
    files = site_files([UNUSED_RELAY])
    with published(files) as root, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        _sizes(browser, f"{root}/app/", files)
        _starting(browser, f"{root}/app/", f"{root}/bare/")
        _answering(browser, f"{root}/app/")


if __name__ == "__main__":
    main()
