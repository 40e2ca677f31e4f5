"""Using the Workshop."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support import pages
from tests.support.pages import button

PATIENT = 90_000


def press(page, *names):
    for name in names:
        button(page, name).click()


def number(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def name_field(page):
    return page.get_by_role("textbox", name="Name")


def enter(page, *drafts):
    pages.keep(page, *drafts)
    button(page, "Workshop").click()
    expect(page.get_by_role("slider", name="The board")).to_be_visible(timeout=PATIENT)


def save(page):
    with page.expect_download(timeout=PATIENT) as started:
        button(page, "Save as a file").click()
    return Path(started.value.path()).read_bytes()
