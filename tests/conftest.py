import pytest
from hypothesis import HealthCheck, settings

from tests.support.client import Client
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
def _shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(_shared_server):
    """A real server process, shared between tests."""
    _shared_server.script([])
    return _shared_server


@pytest.fixture
def own_server(tmp_path):
    """One that the test may kill."""
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def client(server):
    with Client(server) as client:
        yield client
