import pytest
from playwright.sync_api import expect

from tests.browser.test_reading_and_sound import VOICE
from tests.support.access import audit
from tests.support.boards import edition_data
from tests.support.pages import PHONE, button, set_settings
from tests.support.tabletop import open_console

CONTROLS = ["Spin", "Turn the key", "GO", "Roll the die", "Spin the planet"]
OPTIONS = [{"text": "Zoom", "steps": [{"effect": "move", "spaces": 3}]}, {"text": "Wait"}]
CARD = {"id": "fork", "text": "<b>A fork!</b>", "effect": "choose", "options": OPTIONS, "count": 2}
CERTAIN = edition_data(format=2, spinner=[7], safe_chance="0", orb_chance="1", cards=[CARD])


def take_card(page, left):
    expect(button(page, "GO")).to_be_disabled()
    button(page, "Turn the key").click()
    button(page, "GO").click()
    expect(page.locator("#cards-left")).to_have_text(left)


@pytest.mark.in_the_app
def test_a_family_plays_a_printed_game_from_a_phone(visit, host):
    page = visit(host.url, reduced_motion="reduce", **PHONE)
    page.add_init_script(VOICE)
    set_settings(page, readAloud=True)
    open_console(page, CERTAIN)
    announced = page.locator("#console").get_by_role("status")
    for name in CONTROLS:
        expect(button(page, name)).to_be_in_viewport(ratio=1)

    for name, result in [
        ("Spin the planet", "The orange face opens the way!"),
        ("Roll the die", "You roll, and miss."),
        ("Spin", "You spin 7."),
    ]:
        button(page, name).dblclick()
        expect(announced).to_have_text(result)
        assert page.evaluate("said.splice(0)") == [result]

    take_card(page, "1 card")
    expect(announced).to_contain_text("<b>A fork!</b>")
    for _ in range(5):
        page.evaluate("endSpeech()")
    assert page.evaluate("said") == [
        *["<b>A fork!</b>", "Choose one:"],
        *["Zoom", "Go ahead 3.", "Wait"],
    ]
    audit(page)

    page.reload()
    expect(page.locator("#card")).to_contain_text("<b>A fork!</b>", timeout=120_000)
    take_card(page, "0 cards")
    take_card(page, "1 card")
    expect(announced).to_contain_text("The console is empty")

    button(page, "Mix the cards").click()
    button(page, "Mix and start again").click()
    expect(page.locator("#cards-left")).to_have_text("2 cards")
    button(page, "Edition").click()
    page.get_by_role("radio", name="Expedition").check()
    audit(page)
    button(page, "Load its cards").click()
    expect(page.locator("#cards-left")).to_have_text("55 cards")


def test_a_failed_press_loses_no_card_and_two_tabs_share_the_deck(visit, server):
    page = visit(server.url)
    open_console(page, CERTAIN)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#cards-left")).to_have_text("2 cards")

    page.route("**/api/services/press*", lambda route: route.abort(), times=1)
    take_card(page, "2 cards")
    expect(page.locator("#notice")).not_to_be_empty()
    button(page, "GO").click()
    for each in (page, other):
        expect(each.locator("#cards-left")).to_have_text("1 card")
