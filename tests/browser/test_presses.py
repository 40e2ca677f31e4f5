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


def frozen_before_go(visit, server):
    server.script(["spin 3", "card quiet"])
    page = visit(server.url, reduced_motion="reduce")
    page.clock.install(time=0)
    pages.open_record(page, edition_data(), ["spin 3"])
    button(page, "Turn the key").click()
    page.clock.pause_at(3600)
    return page


def frozen_in_mid_move(visit, server):
    """Ada's card is up, and the pause for reading it will never end by itself."""
    page = frozen_before_go(visit, server)
    button(page, "GO").click()
    expect(page.locator("#card")).to_contain_text("The quiet card.")
    return page


def test_reduced_motion_removes_the_movement_but_not_the_time_to_read(visit, server):
    page = frozen_in_mid_move(visit, server)
    assert page.evaluate("document.getAnimations().length") == 0
    page.clock.run_for(1000)
    assert story(page)[-1] == 'Ada\'s card says: "The quiet card."'
    page.clock.run_for(10_000)
    expect(button(page, "Spin")).to_be_focused()


def test_a_key_that_skips_ahead_makes_no_move(visit, server):
    page = frozen_in_mid_move(visit, server)
    page.keyboard.press("Enter")
    expect(button(page, "Spin")).to_be_focused()
    assert pages.download(page).game.move_count == 2


def test_a_tap_that_skips_ahead_makes_no_move_even_on_the_spinner(visit, server):
    page = frozen_in_mid_move(visit, server)
    button(page, "Spin").click(force=True)
    expect(button(page, "Spin")).to_be_focused()
    assert pages.download(page).game.move_count == 2


def test_a_choice_starts_on_the_sensible_answer(page):
    moves = ["spin 28", "token fire", "card quiet", "spin 1", "card zorgons"]
    pages.open_record(page, edition_data({28: "red z"}), moves)
    expect(page.get_by_role("button", name="Don't help")).to_be_focused()


def double_tap(page, name):
    box = button(page, name).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    return lambda: page.mouse.click(*spot)


def test_a_double_tap_on_go_does_not_skip_the_card(visit, server):
    page = frozen_before_go(visit, server)
    tap_again = double_tap(page, "GO")
    expect(page.locator("#card")).to_contain_text("The quiet card.")
    tap_again()
    assert story(page)[-1] == 'Ada\'s card says: "The quiet card."'


def test_a_double_tap_does_not_answer_the_next_players_question(visit, server):
    page = visit(server.url, reduced_motion="reduce")
    page.clock.install(time=0)
    hands = ["spin 2", "token fire", "card quiet", "spin 3", "token fire", "card quiet"]
    moves = [*hands, "spin 1", "card zorgons"]
    pages.open_record(page, edition_data({2: "red z", 3: "red z"}), moves, ["Ada", "Bo", "Cy"])
    catch_up(page)
    page.clock.pause_at(3600)
    tap_again = double_tap(page, "Play your FIRE for Cy, and trade places: you go from 2 to 1")
    expect(page.locator("#call b")).to_have_text("Bo!")
    tap_again()
    expect(page.locator(".choice")).to_have_count(2)
    assert pages.download(page).game.moves == [*moves, "offer fire"]


def test_the_story_waits_behind_a_dialog(visit, server):
    page = frozen_in_mid_move(visit, server)
    button(page, "Settings").click()
    page.clock.run_for(5000)
    assert page.locator("#log p").last.text_content() == 'Ada\'s card says: "The quiet card."'
    page.keyboard.press("Escape")
    page.clock.resume()
    expect(button(page, "Spin")).to_be_focused()
