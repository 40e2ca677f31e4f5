import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, story


def test_a_held_key_is_one_press(page):
    pages.open_record(page, edition_data(), ["spin 3"])
    catch_up(page)
    for _ in range(10):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(button(page, "GO")).to_be_focused()
    assert pages.download(page).game.moves == ["spin 3"]


def frozen_before_go(visit, host):
    host.script(["spin 3", "card quiet"])
    page = visit(host.url, reduced_motion="reduce")
    page.clock.install()
    pages.open_record(page, edition_data(), ["spin 3"])
    button(page, "Turn the key").click()
    pages.freeze(page)
    return page


def frozen_in_mid_move(visit, host):
    """Ada's card is up, and the pause for reading it will never end by itself."""
    page = frozen_before_go(visit, host)
    button(page, "GO").click()
    expect(page.locator("#card")).to_contain_text("The quiet card.")
    return page


def test_reduced_motion_removes_the_movement_but_not_the_time_to_read(visit, host):
    page = frozen_in_mid_move(visit, host)
    assert page.evaluate("document.getAnimations().length") == 0
    page.clock.run_for(900)
    assert story(page)[-1] == 'Ada\'s card says: "The quiet card."'
    page.clock.resume()
    expect(button(page, "Spin")).to_be_focused()


def test_a_key_that_skips_ahead_makes_no_move(visit, host):
    page = frozen_in_mid_move(visit, host)
    page.keyboard.press("Enter")
    expect(button(page, "Spin")).to_be_focused()
    assert pages.download(page).game.move_count == 2


def test_a_tap_that_skips_ahead_makes_no_move_even_on_the_spinner(visit, host):
    page = frozen_in_mid_move(visit, host)
    button(page, "Spin").click(force=True)
    expect(button(page, "Spin")).to_be_focused()
    assert pages.download(page).game.move_count == 2


def test_a_choice_starts_on_the_sensible_answer(page):
    moves = ["spin 28", "token fire", "card quiet", "spin 1", "card zorgons"]
    pages.open_record(page, edition_data({28: "red z"}), moves)
    expect(page.get_by_role("button", name="Don't help")).to_be_focused()


def test_a_double_tap_on_go_does_not_skip_the_card(visit, host):
    page = frozen_before_go(visit, host)
    tap = pages.tap_at(page, button(page, "GO"))
    tap()
    expect(page.locator("#card")).to_contain_text("The quiet card.")
    tap()
    assert story(page)[-1] == 'Ada\'s card says: "The quiet card."'


def test_a_finger_on_a_card_that_is_being_read_does_not_skip_it(visit, host):
    page = frozen_in_mid_move(visit, host)
    page.locator("#card").click()
    assert story(page)[-1] == 'Ada\'s card says: "The quiet card."'
    expect(page.locator("#bubble")).to_be_empty()


TWO_OFFERS = [
    *["spin 2", "token fire", "card quiet", "spin 3", "token fire", "card quiet"],
    *["spin 1", "card zorgons"],
]


@pytest.fixture
def asked_in_a_row(visit, host):
    """Ada and then Bo are asked for a token, and time stands still."""
    page = visit(host.url, reduced_motion="reduce")
    page.clock.install()
    pages.open_record(page, edition_data({2: "red z", 3: "red z"}), TWO_OFFERS, ["Ada", "Bo", "Cy"])
    catch_up(page)
    pages.freeze(page)
    return page


@pytest.mark.parametrize("how", ["tap", "Enter", "Space"])
def test_a_choice_takes_no_press_in_its_first_second(asked_in_a_row, how):
    page = asked_in_a_row
    tap = pages.tap_at(page, page.locator(".choice").first)
    press = tap if how == "tap" else lambda: page.keyboard.press(how)
    press()
    expect(page.locator("#call b")).to_have_text("Bo!")
    for _ in range(3):
        press()
        page.clock.run_for(330)
    expect(page.locator(".choice")).to_have_count(2)
    page.clock.run_for(20)
    press()
    expect(page.locator("#call")).to_be_hidden()
    assert pages.download(page).game.move_count == len(TWO_OFFERS) + 2


def test_a_press_that_began_too_early_or_closed_a_dialog_answers_nothing(asked_in_a_row):
    page = asked_in_a_row
    button(page, "Settings").click()
    page.keyboard.press("Enter")
    expect(page.locator(".choice:focus")).to_have_count(1)
    page.keyboard.press("Enter")
    page.keyboard.down("Space")
    page.clock.run_for(2000)
    page.keyboard.up("Space")
    assert pages.download(page).game.moves == TWO_OFFERS


def test_after_a_dialog_enter_skips_ahead_and_does_not_open_it_again(visit, host):
    page = frozen_in_mid_move(visit, host)
    button(page, "Settings").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(button(page, "Settings")).not_to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Spin")).to_be_focused()


def test_the_story_waits_behind_a_dialog(visit, host):
    page = frozen_in_mid_move(visit, host)
    button(page, "Settings").click()
    page.clock.run_for(5000)
    assert page.locator("#log p").last.text_content() == 'Ada\'s card says: "The quiet card."'
    page.keyboard.press("Escape")
    page.clock.resume()
    expect(button(page, "Spin")).to_be_focused()
