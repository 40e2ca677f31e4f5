import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up
from zathura_game.editions import edition_to_dict, load_edition

pytestmark = pytest.mark.still

KIT = "**/cards/*.svg"
CARDS = {card["id"]: card for card in edition_to_dict(load_edition("standard"))["cards"]}
DECK = [CARDS["bean-fuel"], {**CARDS["baby-map"], "text": "The goat ate the map."}]
MOVES = ["spin 3", "card bean-fuel", "spin 9", "card baby-map"]


def test_a_built_in_card_shows_its_picture_and_an_edited_one_its_effects(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    pages.open_record(page, edition_data(cards=DECK))
    # The app has to start Python and load the checker of records first.
    expect(page.locator("#game")).to_be_visible(timeout=90_000)
    catch_up(page)
    assert [url for url in fetched if "/cards/" in url and url.endswith(".svg")] == []
    page.go_back()
    pages.open_record(page, edition_data(cards=DECK), MOVES[:2])
    expect(page.locator("#card use[href='#kit-card-bean-fuel']")).to_be_visible()
    expect(page.locator("#card .effect-badge")).to_have_text("+2")
    assert [url for url in fetched if "/cards/expedition" in url] == []
    page.go_back()
    pages.open_record(page, edition_data(cards=DECK), MOVES)
    expect(page.locator("#card use[href='#kit-effect-back']")).to_be_visible()


def test_a_card_of_many_steps_borrows_an_expedition_picture_and_shows_its_first_badges(page):
    steps = [{"effect": "move", "spaces": spaces} for spaces in (1, 2, -1, 1)]
    card = {"id": "hops", "text": "Hop about.", "picture": "frog-prince", "steps": steps}
    pages.open_record(page, edition_data(format=2, cards=[card]), ["spin 3", "card hops"])
    expect(page.locator("#card use[href='#kit-card-frog-prince']")).to_be_visible(timeout=90_000)
    expect(page.locator("#card .effect-badge")).to_have_text(["+1", "+2"])
    expect(page.locator("#card .more-badge")).to_be_visible()


@pytest.mark.parametrize("trouble", ["slow", "lost"])
def test_the_game_goes_on_without_the_drawings_and_they_come_when_they_can(server, visit, trouble):
    page, held = visit(server.url), []
    page.route(KIT, lambda route: held.append(route) if trouble == "slow" else route.abort())
    server.script(MOVES)
    pages.open_record(page, edition_data(cards=DECK), MOVES[:1])
    pages.press_enter(page, 2)
    expect(button(page, "Spin")).to_be_focused()
    expect(page.locator("#card .effect-badge")).to_be_visible()
    expect(page.locator("#card .card-picture > svg")).to_have_count(0)
    for route in held:
        route.continue_()
    page.unroute(KIT)
    page.locator("#used-cards").click()
    expect(page.locator("dialog use[href='#kit-card-bean-fuel']")).to_be_visible()
