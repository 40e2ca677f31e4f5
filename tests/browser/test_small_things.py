"""What is small, and is noticed at once when it is wrong."""

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up
from tests.support.scripts import BO_WINS, NAMES
from tests.support.tour import worded
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict

pytestmark = pytest.mark.still

LOST = edition_data(house_pieces=1), ["spin 1", "card damage"]
INSTAGRAM = "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Instagram 350.0"


def test_a_refused_name_gets_the_focus_and_its_error_goes_when_it_is_corrected(page):
    button(page, "Pass and play").click()
    names, alert = page.get_by_label("Name", exact=True), page.locator("dialog .notice")
    page.get_by_role("radio", name="Goes first").last.check()
    for field in names.all():
        field.fill("Ada")
    button(page, "Start").click()
    expect(alert).to_contain_text("Two players are called Ada")
    expect(names.last).to_be_focused()
    page.keyboard.type("m")
    expect(alert).to_be_empty()
    page.keyboard.press("Escape")

    button(page, "Play with friends").click()
    button(page, "Add a person here").click()
    names.fill("A" * 21)
    button(page, "Add").click()
    expect(alert).to_contain_text("too long")
    expect(names).to_be_focused()


def test_the_enter_that_accepts_an_input_methods_word_submits_nothing(page):
    button(page, "Enter a code").click()
    is_held_back = """(field, init) => {
      let isHeard = false;
      field.addEventListener("keydown", () => (isHeard = true));
      const enter = { key: "Enter", bubbles: true, cancelable: true };
      const press = new KeyboardEvent("keydown", { ...enter, ...init });
      return [field.dispatchEvent(press), isHeard];
    }"""
    field = page.get_by_role("textbox", name="Code")
    assert field.evaluate(is_held_back, {"keyCode": 13}) == [True, True]
    assert field.evaluate(is_held_back, {"keyCode": 229, "isComposing": True}) == [True, False]
    assert field.evaluate(is_held_back, {"keyCode": 229}) == [False, False], "as Safari sends it"


def test_a_server_that_is_away_leaves_the_board_and_no_stale_error(visit, own_server):
    page = visit(own_server.url, locale="de")
    pages.open_record(
        page, edition_data(), ["spin 9"], field=worded("de", "Continue from a record")
    )
    catch_up(page)
    assert page.request.get(page.locator("link[rel=icon]").evaluate("link => link.href")).ok
    page.locator("#settings").click()
    expect(page.locator("option[value=en]")).to_be_attached()
    own_server.kill()
    page.locator("select.language").select_option("en")
    expect(page.get_by_role("alert")).to_contain_text("reconnect")
    expect(page.locator(".piece.ship").first).to_have_attribute("data-space", "9")

    page.get_by_role("link", name="the start page").click()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    own_server.start()
    expect(page.locator("#notice")).to_be_empty(timeout=15_000)


def test_a_reload_on_the_ending_still_follows_play_again(page, visit):
    pages.open_record(page, *LOST)
    catch_up(page)
    watcher = visit(page.url)
    expect(watcher.locator("#ending")).to_be_visible()
    button(page, "Play again").click()
    expect(watcher.locator("#ending")).to_contain_text("The next game is ready")
    watcher.reload()
    expect(watcher.locator("#ending")).to_contain_text("The next game is ready")


def test_the_suggested_answer_says_so_and_a_replay_ends_with_the_homecoming(page):
    quick, rules = edition_to_dict(load_edition("quick")), list(pages.HOUSE_RULES)
    pages.open_record(page, quick, BO_WINS[: BO_WINS.index("keep")], NAMES, house_rules=rules)
    expect(page.locator(".choice:focus")).to_have_accessible_description("Suggested")
    page.go_back()
    pages.watch_record(page, quick, BO_WINS, NAMES, house_rules=rules)
    page.get_by_role("slider", name="Move number").fill(str(len(BO_WINS) - 1))
    button(page, "Step forward").click()
    expect(page.locator("#house .street")).to_be_attached()
    button(page, "Step back").click()
    expect(page.locator("#house .street")).to_have_count(0)


def test_a_young_reader_has_her_own_pauses(page):
    pages.set_settings(page, pace="young")
    expect(button(page, "Play now")).to_be_visible()
    pause = """async (kind) => (await import("./static/js/game/pacing.js"))
      .timeFor({ kind, seat: 0, text: "Hi." }, { seating: { players: [{}] }, position: {} }).ms"""
    assert [page.evaluate(pause, kind) for kind in ("rolled", "navigation_began")] == [1500, 900]


def test_the_browser_inside_a_chat_offers_a_way_out(visit, server):
    page = visit(server.url, user_agent=INSTAGRAM)
    expect(button(page, "Open in your browser")).to_be_visible()
    pages.open_record(page, *LOST)
    page.get_by_role("link", name="Download record").click()
    way_out = page.get_by_role("link", name="Open in your browser")
    expect(way_out).to_have_attribute("href", f"intent:{server.url[5:]}#Intent;scheme=http;end")
