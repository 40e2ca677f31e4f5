import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.programs import find_chromium
from tests.support.pages import CHROMIUM_FLAGS

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(chromium):
    """Opens an address in a browser of its own. A script error or a blocked load fails the test."""
    contexts, errors = [], []

    def visit(url, **options):
        contexts.append(chromium.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visit, server):
    return visit(server.url)
