import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up
from tests.support.processes import ROOT, Server

pytestmark = pytest.mark.still

BO_HELPS_AND_ADA_WINS = [
    *["spin 30", "card navigate", "roll hit", "roll safe"],
    *["spin 2", "card quiet", "orb open"],
]


@pytest.mark.both_hosts
def test_finished_games_make_a_logbook_that_a_family_can_prune(host, page):
    pages.open_record(page, edition_data({30: "red"}), BO_HELPS_AND_ADA_WINS)
    catch_up(page)
    page.get_by_role("link", name="Start page", exact=True).click()
    button(page, "Logbook").click()
    logbook = page.get_by_role("dialog", name="Logbook")
    ada, bo = (logbook.locator(".pilots > li", has_text=name) for name in ("Ada", "Bo"))
    expect(ada).to_contain_text(re.compile(r"1 game\W*1 win\W*0 rescues"))
    expect(bo).to_contain_text(re.compile(r"1 game\W*0 wins\W*1 rescue"))
    expect(bo).to_contain_text("Lifesaver")
    logbook.get_by_text("2 cards seen so far").click()
    expect(logbook.locator(".album p")).to_have_text(["The quiet card.", "The navigate card."])
    button(page, "Recap").click()
    expect(page.get_by_role("img", name="Ada on Zathura")).to_be_visible()
    page.keyboard.press("Escape")

    button(page, "Remove Bo").click()
    expect(logbook.locator(".finished")).to_contain_text("Ada and Someone")
    button(page, "Remove").click()
    expect(logbook).to_contain_text("Finish a game")
    button(page, "Undo").click()
    expect(ada).to_be_visible()
    expect(bo).to_have_count(0)
    button(page, "Recap").click()
    expect(page.get_by_role("dialog", name="Recap")).to_contain_text("Someone")
    expect(page.get_by_role("dialog", name="Recap")).not_to_contain_text("Bo")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator("#move-number")).to_have_text("Move 0 of 7")
    expect(page.locator("#crew")).to_contain_text("Someone")

    page.goto(host.url)
    pages.open_record(page, edition_data({30: "red"}), BO_HELPS_AND_ADA_WINS)
    catch_up(page)
    page.goto(host.url)
    button(page, "Logbook").click()
    logbook.get_by_text("Removed games and names").click()
    button(page, "Bring back").click()
    expect(bo).to_contain_text(re.compile(r"1 game\W*0 wins\W*1 rescue"))


@pytest.mark.both_hosts
def test_the_list_shows_each_games_progress_and_whose_turn_it_is(host, page):
    pages.open_record(page, edition_data(), ["spin 12", "card damage"])
    catch_up(page)
    page.goto(host.url)
    expect(page.locator("#saved")).to_contain_text("Your turn, Bo! The house: 7 of 8 pieces")
    expect(page.get_by_role("img", name="The first ship is on 12 of 30.")).to_be_visible()


def test_the_last_releases_games_are_in_it(visit, tmp_path):
    release = ROOT / "tests/fixtures/releases/0.1-final"
    credential = json.loads((release / "expected.json").read_bytes())["credential"]
    with Server(tmp_path, shutil.copy(release / "games.sqlite3", tmp_path)) as server:
        page = visit(server.url)
        page.context.add_cookies(
            [{"name": "zathura_browser", "value": credential, "url": server.url}]
        )
        page.reload()
        button(page, "Logbook").click()
        expect(page.locator(".pilots .who b")).to_have_text(["Di", "Zoë", "李雷"])
