import os
from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from scripts.programs import find_chromium
from scripts.staging import CHROMIUM_FLAGS
from tests.support import engines
from tests.support.client import Client
from tests.support.postgresql import PostgreSQL
from tests.support.processes import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
expect.set_options(timeout=60_000)  # the app's Python starts slowly on a busy machine

_FAKE_DEVICES = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
_SLOW_PLACES = {"browser", "engines", "test_installing.py"}
_SLOW_FIXTURES = {"browse", "chromium", "postgresql", "own_server", "upgraded"}


@pytest.hookimpl(tryfirst=True)  # before -m looks at the marks
def pytest_collection_modifyitems(config, items):
    """Mark what needs a browser, a server of its own or an install, and run those tests first."""
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if (
            _SLOW_PLACES & set(item.path.relative_to(config.rootpath).parts)
            or _SLOW_FIXTURES & set(item.fixturenames)
            or "Server" in item.function.__code__.co_names
            or any(isinstance(each, str) and each == "postgresql" for each in parameters)
            or "dask" in item.name
        ):
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


@pytest.fixture(autouse=True)
def _private_data_folder(tmp_path, monkeypatch):
    """No test may touch the games of whoever runs it."""
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(scope="session")
def shared_servers(tmp_path_factory, request):
    """One real server process for each kind of database, started when first asked for."""
    with ExitStack() as running:

        @cache
        def server_on(kind):
            url = request.getfixturevalue("postgresql").new_database() if kind != "sqlite" else None
            return running.enter_context(Server(tmp_path_factory.mktemp(kind), url))

        yield server_on


@pytest.fixture
def database_kind():
    """Modules whose tests should run on both databases override this."""
    return "sqlite"


@pytest.fixture
def server(shared_servers, database_kind):
    server = shared_servers(database_kind)
    server.script([])
    return server


@pytest.fixture
def own_database(tmp_path, database_kind, request):
    if database_kind == "sqlite":
        return str(tmp_path / "games.sqlite3")
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def own_server(tmp_path, own_database):
    """One that the test may kill."""
    with Server(tmp_path, own_database) as server:
        yield server


@pytest.fixture
def client(server):
    with Client(server) as client:
        yield client


@pytest.fixture
def guest(server):
    with Client(server) as client:
        yield client


@pytest.fixture
def stranger(server):
    with Client(server) as client:
        yield client


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        flags = [*CHROMIUM_FLAGS, engines.UNOPTIMIZED_CHROMIUM, *_FAKE_DEVICES]
        flags.append("--audio-buffer-size=4096")  # nobody is listening
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


@pytest.fixture(params=engines.ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def browse(request, tmp_path_factory):
    """Opens an address in a new browser of any engine. A script error fails the test.

    Painting, and storing the whole app for offline, would be most of a test's work. So nothing is
    painted unless it moves or is to be looked at, and Chromium has no service worker unasked.
    """
    screens = []
    with ExitStack() as running:

        def browse(
            engine, url, size=(1280, 720), reduced_motion=True, painted=False, **for_chromium
        ):
            if engine == "chromium":
                browser = request.getfixturevalue("chromium")
                opening = engines.chromium(browser, reduced_motion, **for_chromium)
            else:
                opening = getattr(engines, engine)(tmp_path_factory.mktemp(engine), reduced_motion)
            screens.append(screen := running.enter_context(opening))
            if reduced_motion and not (painted or os.environ.get("ZATHURA_SCREENSHOTS")):
                screen.stop_painting()
            screen.resize(*size)
            screen.open(url)
            return screen

        yield browse
        assert [error for screen in screens for error in screen.errors()] == []
