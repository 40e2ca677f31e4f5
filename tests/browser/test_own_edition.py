from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.pages import button, catch_up

pytestmark = pytest.mark.still

QUICK = (files("zathura_game.editions") / "quick.toml").read_text(encoding="utf-8")
MINE = QUICK.replace('name = "Quick"', 'name = "<b>Mine</b>"').replace("pieces = 4", "pieces = 6")


def choose(page, text):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Use an edition file").set_input_files(file)


@pytest.mark.in_the_app
def test_set_up_checks_an_edition_file_plays_it_and_offers_it_again(host, page):
    button(page, "Pass and play").click()
    choose(page, MINE.replace("house_pieces", "house_peices"))
    expect(page.get_by_text("Did you mean 'house_pieces'?")).to_be_visible()
    choose(page, MINE)
    expect(page.get_by_text("House: It has 6 pieces.")).to_be_visible()
    mine = page.get_by_role("radio", name="<b>Mine</b>")
    expect(mine).to_be_checked()
    page.get_by_role("radio", name="Standard").check()
    page.reload()
    button(page, "Pass and play").click()
    mine.check()
    button(page, "Start").click()
    catch_up(page)
    assert pages.download(page).game.edition.name == "<b>Mine</b>"


@pytest.mark.parametrize("way", ["Pass and play", "Play with friends"])
def test_start_waits_for_an_edition_that_is_being_checked(visit, server, way):
    page, held = visit(server.url), []
    page.route("**/api/services/check_edition?*", lambda request: held.append(request))
    button(page, way).click()
    assert page.get_by_label("Use an edition file").get_attribute("accept") is None
    choose(page, MINE)
    expect(page.get_by_text("Checking…")).to_be_visible()
    button(page, "Start").click()
    held.pop().continue_()
    catch_up(page)
    assert pages.download(page).game.edition.name == "<b>Mine</b>"
