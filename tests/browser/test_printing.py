import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from scripts.programs import find_chromium
from scripts.staging import CHROMIUM_FLAGS
from tests.support.access import audit
from tests.support.boards import edition_data, outsize_data
from tests.support.pages import PHONE, button
from tests.support.tabletop import SHEETS, open_console
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict

pytestmark = pytest.mark.still

# What has its middle on the paper, sheet by sheet.
ON_THE_BOARD = """selector => [...document.querySelectorAll(".sheet-board > svg")].flatMap((s) => {
  const { x, y, width, height } = s.viewBox.baseVal;
  return [...s.querySelectorAll(selector)].filter((each) => {
    const { e, f } = each.transform.baseVal.consolidate().matrix;
    return x < e && e < x + width && y < f && f < y + height;
  }).map(({ dataset }) => Number(dataset.space ?? dataset.mark));
})"""
COVERED_NUMBERS = """() => [...document.querySelectorAll(".sheet-board > svg")].flatMap((sheet) => {
  const boxes = (css) =>
    [...sheet.querySelectorAll(css)].map((e) => [e, e.getBoundingClientRect()]);
  return boxes(".number").filter(([, a]) => boxes(".tag").some(([, b]) =>
    Math.abs(a.x + a.width / 2 - b.x - b.width / 2) < (a.width + b.width) / 2 &&
    Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < (a.height / 2 + b.height) / 2,
  )).map(([number]) => number.textContent);
})"""


def open_print(page, edition):
    open_console(page, edition)
    button(page, "Print").click()
    expect(page.locator(".sheets.measured")).to_be_visible(timeout=120_000)


def counted(page, name):
    things = page.locator(f"#printout [data-{name}]")
    return Counter(things.evaluate_all("(all, name) => all.map(e => e.dataset[name])", name))


def checked_sheets(page):
    page.emulate_media(media="print")
    found = page.evaluate(SHEETS)
    page.emulate_media(media="null")
    assert found["clipped"] == []
    return Counter(found["kinds"])


def test_each_sheet_is_one_page_of_the_chosen_paper(page):
    open_print(page, edition_data(cards=[{"id": "a", "text": "Hi!", "effect": "none"}]))
    for paper, size in [("A4", (595, 842)), ("Letter", (612, 792))]:
        page.get_by_role("combobox").select_option(label=paper)
        sheets = checked_sheets(page).total()
        expect(page.locator("#printout").get_by_role("status")).to_have_text(f"{sheets} pages")
        boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(prefer_css_page_size=True))
        assert [tuple(round(float(side)) for side in box) for box in boxes] == [size] * sheets

    page.evaluate("window.printed = 0; window.print = () => printed++; undefined")
    button(page, "Print").click()
    assert page.evaluate("printed") == 1
    page.keyboard.press("Escape")
    expect(button(page, "Spin")).to_be_visible()
    expect(button(page, "Print")).to_be_focused()


def test_every_card_of_expedition_fits_with_its_picture_and_options(visit, server):
    page = visit(server.url, **PHONE)
    edition = load_edition("expedition")
    open_print(page, "expedition")
    page.get_by_role("combobox").select_option(label="Letter")
    sheets = checked_sheets(page)
    assert (sheets["rules"], sheets["cards"], sheets["long-cards"]) == (1, 7, 0)
    assert counted(page, "card") == {card.id: card.count for card in edition.cards}
    expect(page.locator(".paper-card .card-picture > svg")).to_have_count(55)
    options = sum(card.count * len(step.options) for card in edition.cards for step in card.steps)
    expect(page.locator(".paper-card .option")).to_have_count(options)
    expect(page.locator(".stand-up")).to_have_count(7)


def test_an_outsize_edition_loses_nothing(visit, server):
    page = visit(server.url)
    edition = outsize_data()
    open_print(page, edition)
    sheets = checked_sheets(page)
    assert (sheets["rules"], sheets["cards"]) == (1, 112)
    assert counted(page, "card") == {each["id"]: each.get("count", 1) for each in edition["cards"]}
    assert counted(page, "token") == edition["tokens"]
    assert counted(page, "face") == Counter(map(str, edition["spinner"]))
    expect(page.locator(".piece-number")).to_have_count(99)
    assert set(page.evaluate(ON_THE_BOARD, "g[data-space]")) == set(range(501))
    assert set(Counter(page.evaluate(ON_THE_BOARD, "[data-mark]")).values()) == {2}
    expect(page.locator(".sheet-long-cards .option").first).to_contain_text("<i>Or</i> wait")
    expect(page.locator("#printout :is(i, u)")).to_have_count(0)


def test_the_pages_suit_a_phone_and_go_when_the_screen_is_left(visit, server):
    page = visit(server.url, **PHONE)
    open_print(page, edition_data(cards=[{"id": "a", "text": "Hi!", "effect": "none"}]))
    audit(page)
    page.go_back()
    expect(button(page, "Spin")).to_be_visible()
    button(page, "Print").click()
    expect(page.locator(".sheets.measured")).to_be_visible()
    page.evaluate("history.go(-2)")
    expect(button(page, "Play now")).to_be_visible()
    expect(page.locator("#printout")).to_have_count(0)


def test_no_tag_covers_a_number_and_a_long_card_is_printed_whole(page):
    words = " ".join(f"word{number}" for number in range(900))
    card = {"id": "a", "text": f"Line one\n{words}", "effect": "none"}
    open_print(page, edition_to_dict(load_edition("expedition")) | {"cards": [card]})
    page.get_by_role("combobox").select_option(label="A4")
    checked_sheets(page)
    printed = page.locator(".sheet-long-cards").all_text_contents()
    assert re.findall(r"word\d+", " ".join(printed)) == words.split()
    assert page.evaluate(COVERED_NUMBERS) == []


def test_the_rules_keep_to_their_sheet_under_a_minimum_font_size(chromium, server):
    flags = [*CHROMIUM_FLAGS, "--blink-settings=minimumFontSize=18"]
    with chromium.browser_type.launch(executable_path=find_chromium(), args=flags) as browser:
        page = browser.new_page()
        page.goto(server.url)
        open_print(page, "quick")
        assert (
            page.evaluate("getComputedStyle(document.querySelector('.sheet-foot')).fontSize")
            == "18px"
        )
        assert checked_sheets(page)["rules"] == 1
