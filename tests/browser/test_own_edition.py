from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.pages import button, catch_up

QUICK = (files("zathura_game.editions") / "quick.toml").read_text(encoding="utf-8")
MINE = QUICK.replace('name = "Quick"', 'name = "<b>Mine</b>"').replace("pieces = 4", "pieces = 6")


def choose(page, text):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Use an edition file").set_input_files(file)


@pytest.mark.parametrize("way", ["Pass and play", "Play with friends"])
def test_set_up_checks_an_edition_file_and_plays_it(page, way):
    button(page, way).click()
    choose(page, MINE.replace("house_pieces", "house_peices"))
    expect(page.get_by_text("Did you mean 'house_pieces'?")).to_be_visible()
    choose(page, MINE)
    expect(page.get_by_text("House: 6 pieces")).to_be_visible()
    expect(page.get_by_role("radio", name="<b>Mine</b>")).to_be_checked()
    button(page, "Start").click()
    catch_up(page)
    assert pages.download(page).game.edition.name == "<b>Mine</b>"
