import pytest
from playwright.sync_api import expect

from tests.support import items, pages
from tests.support.access import audit
from tests.support.boards import outsize_data
from tests.support.pages import button, catch_up
from tests.support.workshop import PATIENT, enter, name_field, number, press, save
from zathura_game.editions import edition_from_dict, parse_edition
from zathura_game.editions.writing import write_edition

pytestmark = pytest.mark.still

DRAFT = items.edition(name="<b>Sock</b> planet")


def open_file(page, text):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Open an edition").set_input_files(file)


@pytest.mark.in_the_app
def test_an_edition_is_made_from_nothing_then_tried_saved_printed_and_played(host, page):
    enter(page)
    press(page, "New edition", "Blank")
    name_field(page).fill("Four ideas")
    page.locator('.plate [data-space="4"]').click()
    press(page, "Token", "Cards")
    button(page, "Go ahead 2.").click(timeout=PATIENT)
    press(page, "Go ahead.", "Go back.")
    number(page, "Who?").select_option("Everyone")
    press(page, "Done")
    for step in (
        "Make a choice.",
        "Take a token from another ship.",
        "The house gets a piece back.",
    ):
        press(page, "New card", step, "Done")
    page.reload()

    button(page, "Try it").click()
    expect(page.get_by_text("How often do the Zorgons win?")).to_be_visible(timeout=PATIENT)
    expect(page.get_by_text("the house is never mended")).to_be_visible()
    edition = parse_edition(save(page), "saved")
    assert [card.text for card in edition.cards] == [
        "Everyone goes back 2.",
        'Choose: "Go ahead 3." or "Roll the die to navigate."',
        "Take a token from another ship.",
        "The house gets a piece back.",
    ]
    assert (edition.format, edition.z_spaces, len(edition.tokens)) == (2, [4], 1)
    button(page, "Print").click()
    expect(page.locator(".sheets").get_by_text("Everyone goes back 2.")).to_be_visible()
    press(page, "Close", "Play it")
    catch_up(page)
    assert pages.download(page).game.edition == edition
    page.goto(host.url)
    button(page, "Pass and play").click()
    expect(page.get_by_role("radio", name="Four ideas")).to_be_visible()


def test_on_a_phone_a_mistake_is_shown_and_undone_and_every_bench_can_be_used(visit, server):
    page = visit(server.url, **pages.PHONE)
    enter(page, DRAFT)
    number(page, "Space").select_option("10")
    press(page, "Star", "Spinner and odds")
    expect(page.get_by_text("Space 10: The last space must be plain.")).to_be_visible()
    audit(page)
    button(page, "Play it").tap()
    expect(page.locator(".wrong").get_by_role("button", name="Star", exact=True)).to_be_visible()
    page.keyboard.press("Control+z")
    expect(button(page, "Show me")).to_be_hidden()
    press(page, "Redo")
    expect(button(page, "Star")).to_have_attribute("aria-pressed", "true")
    press(page, "Undo")
    button(page, "Spaces in all: one more").dblclick()
    expect(number(page, "Spaces in all")).to_have_value("12")
    expect(button(page, "Spaces in all: one more")).to_be_focused()
    audit(page)
    press(page, "Cards", "<img src=x> Socks!")
    audit(page)
    press(page, "Done", "Try it")
    expect(page.get_by_text("Which cards matter?")).to_be_visible(timeout=PATIENT)
    audit(page)


def test_suggested_words_follow_their_steps_and_the_cards_language_can_be_chosen(visit, server):
    page = visit(server.url, **pages.PHONE)
    enter(page)
    press(page, "New edition", "Blank", "Cards")
    expect(number(page, "Language of your cards")).to_have_value("en")
    number(page, "Language of your cards").select_option("Spanish")
    audit(page)
    button(page, "Go ahead 2.").click(timeout=PATIENT)
    words = page.get_by_role("textbox", name="Words on the card")
    press(page, "Words", "Use the suggested words")
    expect(words).to_have_value("Go ahead 2.")
    press(page, "Steps", "How far?: one more")
    expect(page.locator(".showcase .card")).to_contain_text("Go ahead 3.", timeout=PATIENT)
    press(page, "Words")
    words.fill("Whee!")
    press(page, "Steps", "How far?: one more", "Done")
    edition = parse_edition(save(page), "saved")
    card = edition.cards[0]
    assert (edition.language, card.text, card.steps[0].spaces) == ("es", "Whee!", 4)


def test_no_draft_is_lost_to_another_tab_a_newer_version_or_a_host_that_is_away(visit, server):
    page, newer = visit(server.url), items.edition("newer", name="Tomorrow's", format=3)
    enter(page, DRAFT, newer)
    other = page.context.new_page()
    other.goto(page.url)
    expect(name_field(other)).to_have_value("<b>Sock</b> planet")
    with other.expect_request_finished(lambda request: request.method == "PUT"):
        name_field(other).fill("Theirs")
    name_field(page).fill("Ours")
    expect(page.get_by_text("Both are kept")).to_be_visible()
    for tab, name in ((other, "Theirs"), (page, "Ours")):
        tab.reload()
        expect(name_field(tab)).to_have_value(name)
    other.close()

    page.route("**/shelf/items*", lambda request: request.abort())
    name_field(page).fill("Ours, again")
    expect(page.get_by_text("your changes wait in this browser")).to_be_visible()
    page.reload()
    expect(name_field(page)).to_have_value("Ours, again")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    name_field(page).fill("Ours, at last")
    expect(page.get_by_text("This browser cannot keep your edition.")).to_be_visible()
    page.unroute("**/shelf/items*")
    press(page, "New edition", "Quick")
    expect(name_field(page)).to_have_value("My edition")
    press(page, "My editions")
    expect(page.locator(".drafts bdi")).to_have_text(["My edition", "Ours, at last", "Theirs"])
    expect(page.locator(".drafts li").nth(1)).to_contain_text("came from another tab")
    expect(page.get_by_text("Tomorrow's cannot be opened")).to_be_visible()


def test_the_largest_edition_can_be_opened_changed_and_saved(visit, server):
    data = outsize_data()
    plain = data["cards"].pop()
    data["cards"] += [plain | {"id": f"c{n}", "count": 1} for n in range(plain["count"])]
    page, edition = visit(server.url), edition_from_dict(data)
    enter(page)
    open_file(page, "format = 1\nnmae = 1")
    expect(page.get_by_text("Did you mean 'name'?")).to_be_visible()
    open_file(page, write_edition(edition))
    expect(number(page, "Spaces in all")).to_have_value("500")
    page.locator('.plate [data-space="300"]').click()
    board = page.locator(".plate > svg").element_handle()
    page.keyboard.press("ArrowRight")
    expect(number(page, "Space")).to_have_value("301")
    assert board.evaluate("board => board.isConnected"), "an arrow key draws no new board"
    page.keyboard.press("ArrowLeft")
    press(page, "Rocket", "Cards")
    number(page, "Page").select_option("2")
    expect(page.locator(".deck li")).to_have_count(24)
    saved = parse_edition(save(page), "saved")
    assert (saved.cards, saved.spaces[300].feature) == (edition.cards, "rocket")
