import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, press_enter

pytestmark = pytest.mark.still

BOARD = edition_data({2: "blue z", 3: "red z", 4: "red z", 6: "red tsouris"}, robot_setback=7)
MOVES = ["spin 3", "token fire", "card zorgons", "spin 4", "token fire", "card nap"]


@pytest.fixture
def table(page):
    pages.open_record(page, BOARD, MOVES)
    catch_up(page)
    return page


def test_a_rule_is_explained_the_first_time_only(host, page):
    host.script(["spin 3", "token fire", "card quiet", "spin 4", "token fire"])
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
        "#crew bdi:text('Bo')": "with 26 spaces to go. Bo will miss a turn. Bo has FIRE.",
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
    pages.open_from_settings(table, "Where everything stands")
    expect(table.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        [
            "It is Ada's turn. Cards left in the console: 318.",
            "Ada is on 3, with 27 spaces to go. Ada has no tokens.",
            "Bo is on 4, with 26 spaces to go. Bo will miss a turn. Bo has FIRE.",
            "The house has 8 of its 8 pieces.",
            "The robot is on 20.",
            "A token lies on 2.",
        ]
    )


# Points all over each piece, where it is what is painted on top.
POINTS_OF_PIECES = """(pieces) => pieces.map((piece) => {
  const { left, top, width, height } = piece.getBoundingClientRect();
  const spots = [0.2, 0.5, 0.8];
  const points = spots.flatMap((x) => spots.map((y) => [left + x * width, top + y * height]));
  const onTop = ([x, y]) => document.elementsFromPoint(x, y).find((e) => e.tagName === "use");
  return [piece.dataset.space, points.filter((point) => piece.contains(onTop(point)))];
})"""


def test_a_tap_on_any_part_of_a_crowded_ship_or_the_robot_is_about_its_own_space(visit, server):
    page = visit(server.url, reduced_motion="reduce")
    moves = [move for spin in (19, 19, 19, 21) for move in (f"spin {spin}", "card quiet")]
    pages.open_record(page, edition_data(), moves, ["Ada", "Bo", "Cy", "Di"])
    catch_up(page)
    for space, points in page.locator(".piece.ship, .piece.robot").evaluate_all(POINTS_OF_PIECES):
        assert points
        for point in points:
            page.mouse.click(*point)
            expect(page.locator("#bubble b")).to_have_text(f"Space {space}, white.")
            page.keyboard.press("Escape")


def test_how_to_play_follows_the_tables_edition_and_house_rules(page):
    button(page, "How to play").click()
    rules = page.get_by_role("dialog")
    expect(rules).to_contain_text("you must play it")
    button(page, "Close").click()
    pages.open_record(page, BOARD, house_rules=["may_keep_tokens"])
    catch_up(page)
    pages.open_from_settings(page, "How to play")
    expect(rules).to_contain_text("you go back 7")
    expect(rules).to_contain_text("your house rule")
    for contradiction in ("back 5", "you must play it"):
        expect(rules).not_to_contain_text(contradiction)
