import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, story

# Every movement stops where it starts, until it is skipped.
FREEZE = """
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  const movement = animate.apply(this, how);
  movement.pause();
  return movement;
};
"""


def wait_for_movement(page):
    page.wait_for_function("() => document.getAnimations().some((a) => a.playState === 'paused')")


def on_show(page):
    return story(page), [page.locator(part).aria_snapshot() for part in ("#crew", "#house")]


def test_the_opening_sets_the_toy_up_once(page):
    page.add_init_script(FREEZE)
    page.reload()
    button(page, "Play now").click()
    expect(page.get_by_role("img", name="The house: 0 of 8 pieces")).to_be_visible()
    expect(page.get_by_text("0 of 8", exact=True)).to_be_hidden()  # it would look like a defeat
    expect(page.locator("#cards-left")).to_have_text("0 cards")
    page.keyboard.press("Enter")
    expect(button(page, "Spin")).to_be_focused()
    expect(page.get_by_role("img", name="The house: 8 of 8 pieces")).to_be_visible()
    expect(page.get_by_text("8 of 8", exact=True)).to_be_visible()
    expect(page.locator("#cards-left")).to_have_text("55 cards")
    page.reload()
    expect(button(page, "Spin")).to_be_focused()


def test_no_outcome_is_on_the_page_while_its_animation_runs(host, page):
    page.add_init_script(FREEZE)
    page.reload()
    moves = ["spin 30", "card navigate", "roll hit", "spin 7", "card quiet", "orb open"]
    host.script(moves)
    for number, act in {2: "Roll the die", 3: "Spin", 5: "Spin the planet"}.items():
        page.goto(host.url)
        pages.open_record(page, edition_data(), moves[:number])
        catch_up(page)
        before = on_show(page)
        button(page, act).click()
        wait_for_movement(page)
        assert on_show(page) == before
        expect(page.locator(".house-prop b, #ending:visible")).to_have_count(0)
        if act == "Spin":
            expect(page.locator(".hub")).to_be_empty()


@pytest.mark.both_hosts
def test_a_hidden_tab_keeps_up(host, page):
    page.add_init_script(FREEZE)
    page.reload()
    host.script(["spin 3", "card quiet", "spin 5", "card damage"])
    pages.open_record(page, edition_data(), ["spin 3"], bots=[None, "friendly"])
    button(page, "Turn the key").click()
    button(page, "GO").click()
    expect(page.locator("#card")).to_contain_text("The quiet card.")
    wait_for_movement(page)
    pages.set_hidden(page, True)
    expect(button(page, "Spin")).to_be_enabled()
    pages.set_hidden(page, False)
    pages.check_board(page, pages.download(page).game.summary())


def test_the_screen_is_kept_awake_until_the_game_ends(host, page):
    page.add_init_script("""window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });""")
    page.reload()
    host.script(["spin 1", "card damage"])
    pages.open_record(page, edition_data(house_pieces=1), ["spin 1"])
    catch_up(page)
    assert page.evaluate("locks") == 1
    pages.press_enter(page, 2)
    page.wait_for_function("() => locks === 0")


def test_on_a_phone_the_board_follows_the_action_and_can_be_dragged(visit, host):
    page = visit(host.url, **pages.PHONE, reduced_motion="reduce")
    pages.open_record(page, edition_data(), ["spin 2", "card quiet", "spin 22"])
    catch_up(page)
    ada, bo = page.locator(".piece.ship").all()
    expect(bo).to_be_in_viewport(ratio=0.99)
    expect(ada).not_to_be_in_viewport()
    assert bo.bounding_box()["width"] > 44
    before = bo.bounding_box()["x"]
    page.mouse.move(180, 150)
    page.mouse.down()
    page.mouse.move(120, 150, steps=3)
    page.mouse.up()
    assert round(bo.bounding_box()["x"] - before) == -60
    expect(page.locator("#bubble")).to_be_empty()
    button(page, "Whole board").tap()
    expect(ada).to_be_in_viewport(ratio=0.99)
