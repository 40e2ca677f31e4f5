"""What the other tests here rely on, in each engine."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.processes import eventually

PAGE = """<!doctype html><title>Trial</title>
<button>Throw away</button><button aria-label="Throw" id="throw">!</button>
<button id="reject">Reject</button>
<label>Name <input id="who"></label><label>File <input id="file" type="file"></label>
<script>
document.getElementById("throw").onclick = () => { throw new Error("thrown"); };
document.getElementById("reject").onclick = () => Promise.reject(new Error("rejected"));
</script>"""


@pytest.fixture
def trial(tmp_path):
    (tmp_path / "index.html").write_text(PAGE)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_screen_does_as_it_is_told_and_notices_script_errors(browse, engine, trial, tmp_path):
    screen = browse(engine, trial, size=(360, 640))
    assert screen.evaluate("async () => [innerWidth, innerHeight]") == [360, 640]
    assert screen.evaluate("(query) => matchMedia(query).matches", "(prefers-reduced-motion)")
    screen.fill("Name", "Ada")
    screen.upload("File", tmp_path / "index.html")
    assert screen.evaluate("async () => [who.value, await file.files[0].text()]") == ["Ada", PAGE]

    assert screen.errors() == []
    screen.click("Throw")
    screen.click("Reject")
    eventually(lambda: screen.evaluate("() => true") and len(screen.errors()) == 2, 10)
    thrown, rejected = screen.errors()
    assert ("thrown" in thrown, "rejected" in rejected) == (True, True)
    screen.errors().clear()
