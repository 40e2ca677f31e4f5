"""A real server and a real Chromium, for the pictures and the page's benchmark."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from scripts.environment import ROOT
from scripts.programs import find_chromium

RECORD = ROOT / "docs" / "pictures" / "game.json"
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Only this computer can be reached. Unlike localhost, phone.test is an insecure origin, as a
    # phone's view of a laptop is.
    "--host-resolver-rules=MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.*, EXCLUDE localhost",
]


def choosing(**settings: object) -> str:
    """A script that leaves these for the page's next start, as a tab would that had chosen them."""
    return f"""for (const [name, value] of Object.entries({json.dumps(settings)})) {{
      const item = {{ kind: "setting", format: 1, id: `setting.${{name}}`, revision: 0, value }};
      Object.assign(item, {{ changed: Date.now() / 1000, hidden: [], came_from: null }});
      localStorage.setItem(`zathura.unsent.${{item.id}}`, JSON.stringify(item));
    }}"""


@contextmanager
def staged() -> Iterator[tuple[Browser, str]]:
    """The browser, and the server's address."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        serve = ["-m", "zathura_game", "serve", "--port", "0", "--db", f"{folder}/games.sqlite3"]
        serve += ["--log-level", "warning"]
        with subprocess.Popen(
            [sys.executable, *serve], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r"http\S+/", server.stdout.readline() if server.stdout else "")
                if address is None:
                    sys.exit("The server did not start.")
                chromium = playwright.chromium
                yield (
                    chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS),
                    address[0],
                )
            finally:
                server.terminate()
