"""The Workshop changes nothing in silence, and Back goes up one level."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, catch_up, open_from_settings
from tests.support.workshop import enter, number, press, save
from zathura_game import load_edition
from zathura_game.editions import parse_edition

pytestmark = pytest.mark.still


def test_numbers_stay_as_they_were_entered_and_what_goes_with_them_is_said(page):
    enter(page)
    standard, said = load_edition(), page.locator(".verdict")
    page.locator('.plate g[data-space="1"]').click()
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")
    number(page, "Spaces in all").select_option("30")
    short = parse_edition(save(page), "saved")
    features = [
        [space.feature for space in each.track if space.feature] for each in (short, standard)
    ]
    assert (short.final, features[0]) == (30, features[1])
    number(page, "Spaces in all").select_option("10")
    expect(said).to_contain_text("spaces have gone. The robot now starts on space 2. There is one")
    press(page, "Undo", "Spinner and odds")

    count = len(standard.tokens)
    entered = {"Fire": count - 3, "Astronaut": 2, "Reprogram": 1}
    for kind, wanted in entered.items():
        number(page, kind).select_option(str(wanted))
    assert {kind: int(number(page, kind).input_value()) for kind in entered} == entered
    number(page, "Reprogram").select_option("2")
    expect(said).to_contain_text(f"one token for each Token space. Now: Fire: {count - 4}.")


def test_a_pick_is_kept_though_the_card_was_reworded_behind_its_dialog(page):
    enter(page)
    press(page, "Cards")
    page.get_by_role("textbox", name="Look for a card").fill("baby ate")
    page.keyboard.press("Enter")
    page.locator(".deck .tile").click()
    # Both at once, so that the dialog is open before the verdict comes.
    page.evaluate(
        """names => names.forEach((name) => [...document.querySelectorAll("button")]
            .find((each) => (each.ariaLabel ?? each.textContent) === name).click())""",
        ["How far?: one more", "Add a step"],
    )
    words = page.locator(".card-parts textarea")
    expect(words).to_have_value("The baby ate the map. Go back 3.")
    page.locator(".step-kinds button").first.click()
    expect(page.locator(".steps > li")).to_have_count(2)


def test_a_cards_words_follow_its_steps_or_are_pointed_out(page):
    enter(page)
    press(page, "Cards")
    search = page.get_by_role("textbox", name="Look for a card")
    for typed, found in [("xyzzy", 0), ("BÁBY  ate", 1)]:
        search.fill(typed)
        search.press("Enter")
        expect(page.locator(".deck li")).to_have_count(found)
        expect(page.get_by_text("No card has those words.")).to_have_count(1 - found)
    page.locator(".deck .tile").click()
    words = page.get_by_role("textbox", name="Words on the card")
    number(page, "How far?").select_option("9")
    expect(words).to_have_value("The baby ate the map. Go back 9.")
    expect(page.locator(".verdict")).to_contain_text("words now say what it does")
    russian_z = {"key": "я", "code": "KeyZ", "ctrlKey": True}
    page.locator("body").dispatch_event("keydown", russian_z)
    expect(words).to_have_value("The baby ate the map. Go back 2.")

    words.fill("Baby ate\n2 maps")
    expect(page.locator(".showcase .card p")).to_have_text("Baby ate\n2 maps", use_inner_text=True)
    press(page, "How far?: one more", "Done")
    expect(page.locator(".verdict")).to_contain_text(
        'The card "Baby ate 2 maps": The words do not fit'
    )
    press(page, "Show me", "How far?: one more", "Use the suggested words")
    expect(words).to_have_value("Go back 4.")


def test_back_goes_up_one_level_and_a_game_leads_back_with_undo_kept(page):
    enter(page)
    press(page, "New edition", "Blank", "Cards", "New card", "Spin again!", "Add a step")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Print")
    expect(page.locator(".sheets.measured")).to_be_visible()
    page.go_back()
    expect(button(page, "Done")).to_be_visible()
    page.go_back()
    expect(page.locator(".deck li")).to_have_count(2)

    press(page, "Play it")
    catch_up(page)
    open_from_settings(page, "Back to the Workshop")
    press(page, "Undo")
    expect(page.locator(".deck li")).to_have_count(1)
    page.go_back()
    page.go_back()
    page.locator(".deck .tile").click()
    press(page, "Done")
    page.go_back()
    expect(button(page, "Play now")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "typed", "text"),
    [
        ("fr", "meteor", "Des météores !"),
        ("fr", "l'oeuf", "L’œuf"),
        ("de", "FUSS", "Fuß"),
        ("ar", "اسنان", "أَسْنَان"),
        ("zh", "ＧＯ", "按go"),
    ],
)
def test_a_search_finds_a_word_however_it_is_typed(visit, server, locale, typed, text):
    finds = """async ([typed, texts]) =>
      texts.map((await import("./static/js/shared/typing.js")).finder(typed))"""
    page = visit(server.url, locale=locale)
    assert page.evaluate(finds, [typed, [text, "Socks"]]) == [True, False]
