"""The game's screen says each thing once, and nothing on it covers anything else."""

import json

from playwright.sync_api import expect

from scripts.pictures import CALL_FOR_HELP, MIDGAME
from scripts.staging import RECORD
from tests.support import pages
from tests.support.pages import button, catch_up

NAMES = ["Wilhelmina Wolfgangs", "Maximiliana Mowbrays", "Cy", "Christopher Wodehams"]
PHONES = [(360, 640), (390, 844), (844, 390)]
TV = (1920, 1080)
SIZES = [*PHONES, (768, 1024), (1024, 768), (1366, 650), TV]

TIMES_ON_SCREEN = """(words) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let times = 0;
  while (texts.nextNode()) {
    const { top, width } = texts.currentNode.parentElement.getBoundingClientRect();
    const isSeen = width > 1 && top >= 0 && top < innerHeight;
    if (isSeen && texts.currentNode.data.includes(words)) times++;
  }
  return times;
}"""
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(
    "#race, #reactions button, #settings, #bubble, #sky, #caption, #whole-board, #home, #crew, " +
    "#call, #dials, #tray, #card, #piles, #corner, #story",
  )].map((each) => [each.id || each.ariaLabel, each.getBoundingClientRect()]);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return parts.flatMap(([one, a], at) =>
    parts.slice(at + 1).filter(([, b]) => meet(a, b)).map(([other]) => `${one} and ${other}`));
}"""


def open_game(visit, server, moves):
    page = visit(server.url, reduced_motion="reduce")
    record = json.loads(RECORD.read_bytes())
    pages.open_record(page, record["edition"], record["moves"][:moves], NAMES)
    catch_up(page)
    return page


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))


def width_of(page, selector):
    return page.locator(selector).bounding_box()["width"]


def test_a_cards_words_stand_on_the_card_alone_and_the_story_keeps_them(visit, server):
    page = open_game(visit, server, MIDGAME)
    words = page.locator("#card p span").text_content()
    assert words in pages.story(page)[-1]
    page.locator("#card").click()
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(TIMES_ON_SCREEN, words) == 1, size
    expect(page.locator("#caption")).to_have_text(f"{NAMES[0]} gets a card.")

    button(page, "Settings").click()
    button(page, "Read the story").click()
    expect(page.get_by_role("log").locator("p").last).to_be_in_viewport()


def test_nothing_covers_anything_even_with_a_call_for_help_and_a_bubble(visit, server):
    page = open_game(visit, server, CALL_FOR_HELP)
    page.locator("#crew li").first.click()
    expect(button(page, "OK")).to_be_visible()
    for size in SIZES:
        resize(page, size)
        for focus in ("board", "house"):
            page.evaluate("focus => document.body.dataset.focus = focus", focus)
            assert page.evaluate(OVERLAPS) == [], (size, focus)
            for each in page.locator(".choice, #call, #house, #bubble").all():
                expect(each).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(TIMES_ON_SCREEN, pages.story(page)[-1]) == 1


def test_a_phone_shows_the_whole_race_and_gives_its_room_to_what_is_happening(visit, server):
    page = open_game(visit, server, MIDGAME)
    spaces = page.locator(".piece.robot, .piece.ship").evaluate_all(
        "all => all.map(piece => Number(piece.dataset.space))"
    )
    for size in PHONES:
        resize(page, size)
        expect(page.locator("#race")).to_be_in_viewport(ratio=1)
        robot, *ships = (each.bounding_box()["x"] for each in page.locator(".runner svg").all())
        in_order = [space for _, space in sorted(zip([*ships, robot], spaces, strict=True))]
        assert in_order == sorted(spaces)

        page.evaluate("document.body.dataset.focus = 'board'")
        small = width_of(page, "#house")
        page.evaluate("document.body.dataset.focus = 'house'")
        assert width_of(page, "#house") > 1.25 * small
        expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_a_screen_that_only_watches_gives_its_room_to_the_board_and_the_house(visit, server):
    player = open_game(visit, server, MIDGAME)
    tv = visit(server.url, reduced_motion="reduce")
    site = {"addresses": ["http://192.168.1.20:8000/"], "owner": False}
    tv.route(lambda url: "/site" in url, lambda route: route.fulfill(json=site))
    for page in (player, tv):
        resize(page, TV)
    tv.goto(player.url)
    expect(tv.locator("#corner")).to_contain_text("Watch on your own screen")
    for selector in ("#actor", "#dial", "#card", "#corner .qr", "#settings"):
        expect(tv.locator(selector)).to_be_in_viewport(ratio=0.99)
    expect(button(tv, "GO")).to_be_hidden()
    expect(player.locator("#corner")).to_be_hidden()
    assert tv.evaluate(OVERLAPS) == []
    assert width_of(tv, "#house") > width_of(player, "#house")
    heights = [page.locator("#board").bounding_box()["height"] for page in (tv, player)]
    assert heights[0] > heights[1]
