"""The built app, on a plain file server, under a sub-path."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.processes import ROOT
from tests.support.pseudo import write_pseudo_language

PATH = "/family/zathura/"
# Nothing listens there. A test that wants relays gives `Site.relays` its own.
NO_RELAY = "ws://127.0.0.1:9"

# As scripted_server.py does: past the script's end, luck is seeded by the moves so far.
_SCRIPTED_LUCK = """

class _ScriptedLuck(Luck):
    def draw(self, game):
        import json
        import js

        request = js.XMLHttpRequest.new()
        request.open("GET", "/script.json", False)
        request.send()
        moves = json.loads(request.responseText)
        if game.move_count < len(moves):
            return moves[game.move_count]
        return game.sample(Random(str(game.moves)))


LUCK = _ScriptedLuck(Random())
"""


def built(tmp_path_factory, scripted):
    """The site's folder. It is built once a run, by whichever worker asks first.

    The scripted site is built from a copy of the package, with scripted luck and a pseudo-language.
    """
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / ("scripted-site" if scripted else "site")
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "service-worker.js").exists():
            source = _scripted_copy(tmp_path_factory.mktemp("src")) if scripted else ROOT / "src"
            command = [sys.executable, "-m", "scripts.site", folder, NO_RELAY]
            environment = os.environ | {"PYTHONPATH": str(source)}
            subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return folder


def _scripted_copy(source):
    package = source / "zathura_game"
    shutil.copytree(ROOT / "src/zathura_game", package, ignore=shutil.ignore_patterns("*.pyc"))
    (package / "words/locale").mkdir(exist_ok=True)
    write_pseudo_language(package / "words/locale")
    with (package / "app/playing.py").open("a") as playing:
        playing.write(_SCRIPTED_LUCK)
    return source


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.requests.append(self.path)
        if self.path == "/script.json":
            self._answer(json.dumps(site.moves).encode())
        elif self.path == PATH[:-1]:
            self.send_response(301)
            self.send_header("Location", PATH)
            self.send_header("Content-Length", "0")
            self.end_headers()
        elif not self.path.startswith(PATH):
            self.send_error(404)
        else:
            self.path = self.path.removeprefix(PATH[:-1])
            self.directory = str(site.folder)
            # Two builds' dates say nothing about which is the newer.
            del self.headers["If-Modified-Since"]
            spoiled = [text for end, text in site.spoiled.items() if self.path.endswith(end)]
            if spoiled:
                self._answer(spoiled[0])
            elif site.relays is not None and self.path in ("/", "/index.html"):
                page = (site.folder / "index.html").read_text(encoding="utf-8")
                self._answer(page.replace(NO_RELAY, " ".join(site.relays)).encode(), "text/html")
            else:
                super().do_GET()

    def _answer(self, body, kind=None):
        self.send_response(200)
        if kind:
            self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _FileServer(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *details):
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(*details)


class Site:
    """Set `folder` to publish another build, and `spoiled` to serve wrong bytes for a file."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0
        self.moves = []
        self.spoiled = {}
        self.relays = None
        self.requests = []

    def script(self, moves):
        self.moves = list(moves)

    def start(self):
        self._server = _FileServer(("127.0.0.1", self.port), _Handler)
        self._server.site = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=partial(self._server.serve_forever, 0.05), daemon=True).start()

    def kill(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
