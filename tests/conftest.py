from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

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
