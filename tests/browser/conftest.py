import pytest

from tests.support.engines import NEVER_OFFLINE
from tests.support.faults import UNPAINTED
from tests.support.site import Site, built

_PATIENCE_MS = 60_000  # the app's Python starts slowly on a busy machine


@pytest.fixture
def visit(chromium, request):
    """Opens an address in a browser of its own. A script error or a blocked load fails the test."""
    contexts, errors = [], []

    def visit(url, **options):
        if request.node.get_closest_marker("still"):
            options.setdefault("reduced_motion", "reduce")
        contexts.append(chromium.new_context(**options))
        contexts[-1].set_default_timeout(_PATIENCE_MS)
        contexts[-1].add_init_script(f"{NEVER_OFFLINE}; ({UNPAINTED})()")
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    with Site(built(tmp_path_factory, scripted=True)) as site:
        yield site


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_hosts"):
        metafunc.parametrize("host", ["server", "app"], indirect=True)
    elif metafunc.definition.get_closest_marker("in_the_app"):
        metafunc.parametrize("host", ["app"], indirect=True)


@pytest.fixture
def host(request):
    """The server, unless the story is marked `in_the_app` or `both_hosts`."""
    running = request.getfixturevalue(getattr(request, "param", "server"))
    running.script([])
    return running


@pytest.fixture
def page(visit, host):
    return visit(host.url)
