import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, press_enter

BOARD = edition_data({2: "blue z", 3: "red z", 4: "red z", 6: "red tsouris"}, robot_setback=7)
MOVES = ["spin 3", "token fire", "card zorgons", "spin 4", "token fire", "card nap"]


@pytest.fixture
def table(page):
    pages.open_record(page, BOARD, MOVES)
    catch_up(page)
    return page


def test_a_rule_is_explained_the_first_time_only(server, page):
    server.script(["spin 3", "token fire", "card quiet", "spin 4", "token fire"])
    pages.open_record(page, BOARD)
    button(page, "Spin").click()
    expect(page.locator("#bubble")).to_contain_text("FIRE scares the Zorgons away")
    button(page, "OK").click()
    expect(button(page, "Turn the key")).to_be_focused()
    page.reload()
    press_enter(page, 3)
    assert pages.story(page)[-1] == "Bo finds a token. It is a FIRE!"
    expect(page.locator("#bubble")).to_be_empty()


def test_a_tap_on_anything_says_what_it_does_and_makes_no_move(table):
    for piece, words in {
        ".piece.robot": "Space 20, white. Meet the robot and you go back 7",
        ".piece.token:visible": "Space 2, blue. Land on a Z token to take it",
        ".piece.current": "Ada is here. The token that was here has been taken.",
        ".space:has-text('Tsouris-3')": "until someone else spins an even number",
        ".piece.orb": "you win (1 time in 4)",
        "#house": "everybody loses",
        "#crew .hand > *": "FIRE scares the Zorgons away",
        "#crew b:text('Bo')": "Bo is on 4 with 26 to go, will miss a turn, and has FIRE.",
        "#go": "press GO for a card",
    }.items():
        table.locator(piece).first.click(force=True)
        expect(table.locator("#bubble")).to_contain_text(words)
        table.keyboard.press("Escape")
    assert pages.download(table).game.moves == MOVES


def test_both_discard_piles_can_be_looked_through(table):
    button(table, "Used cards 2").click()
    cards = table.get_by_role("dialog").get_by_role("listitem")
    expect(cards).to_contain_text(["The nap card.", "The zorgons card."])
    table.keyboard.press("Escape")
    expect(button(table, "Spin")).to_be_focused()
    button(table, "Used tokens 1").click()
    expect(cards).to_have_text(["Ada plays FIRE. The Zorgons go away!"])


def test_where_everything_stands_is_told_in_words(table):
    button(table, "Where everything stands").click()
    expect(table.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        [
            "It is Ada's turn. Cards left in the console: 318.",
            "Ada is on 3 with 27 to go and has no tokens.",
            "Bo is on 4 with 26 to go, will miss a turn, and has FIRE.",
            "The house has 8 of its 8 pieces.",
            "The robot is on 20.",
            "Tokens lie on 2.",
        ]
    )
