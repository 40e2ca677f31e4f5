import re

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import HOUSE_RULES, button, catch_up, story, unfold
from tests.support.scripts import CRAMPED, EVERY_STEP, EVERYTHING_HAPPENS, NAMES, WITH_STEPS
from zathura_game import Game
from zathura_game.editions import edition_from_dict
from zathura_game.rules.events import Event
from zathura_game.words import Storyteller

RULES = list(HOUSE_RULES)
LOST = edition_data(house_pieces=1), ["spin 1", "card zorgons"]
# A flash is a change of light and its undoing. More than three in a second can cause a seizure.
WATCH_MOVEMENTS = """() => {
  const animate = Element.prototype.animate;
  [window.movements, window.flashing] = [0, []];
  Element.prototype.animate = function (...how) {
    movements++;
    const animation = animate.apply(this, how);
    const { duration, iterations } = animation.effect.getComputedTiming();
    const lights = animation.effect.getKeyframes().map((frame) =>
      [frame.opacity, frame.filter, frame.fill, frame.backgroundColor, frame.visibility].join());
    const each = lights.filter((light, i) => i && light !== lights[i - 1]).length / 2;
    if (each * iterations > 3 && each > (3 * duration) / 1000) flashing.push(JSON.stringify(how));
    return animation;
  };
}"""
BLINK = "() => { document.body.animate({ opacity: [1, 0, 1] }, { duration: 200, iterations: 4 }) }"


def played(edition, moves, players=2):
    game = Game(edition_from_dict(edition), players, RULES)
    return game, [event for move in moves for event in game.play(move)]


def test_every_kind_of_event_is_replayed_with_motion_and_the_board_ends_right(host, page):
    kinds = set()
    pages.set_settings(page, pace="quick", tips=False)
    games = [(CRAMPED, EVERYTHING_HAPPENS, 2), (*LOST, 2), (WITH_STEPS, EVERY_STEP, 3)]
    for edition, moves, players in games:
        game, events = played(edition, moves, players)
        kinds |= {type(event) for event in events}
        page.goto(host.url)
        pages.watch_record(page, edition, moves, NAMES[:players], house_rules=RULES)
        page.evaluate(WATCH_MOVEMENTS)
        button(page, "Play").click()
        expect(button(page, "Pause")).to_be_visible()
        expect(button(page, "Play")).to_be_visible(timeout=240_000)

        teller = Storyteller(game.edition, NAMES)
        assert story(page) == [teller.opening(), *map(teller.tell, events)]
        pages.check_board(page, game.summary())
        assert page.evaluate("movements") >= len(moves)
        assert page.evaluate("flashing") == []
        expect(page.locator(".flyer, .found")).to_have_count(0)
        page.wait_for_function("() => document.getAnimations().length === 0")
    assert kinds == set(Event.__subclasses__())
    page.evaluate(BLINK)
    assert len(page.evaluate("flashing")) == 1


def test_a_replay_is_scrubbed_and_stepped_both_ways(page):
    pages.watch_record(page, CRAMPED, EVERYTHING_HAPPENS, house_rules=RULES)

    def check(number):
        game, events = played(CRAMPED, EVERYTHING_HAPPENS[:number])
        expect(page.get_by_role("log").locator("p")).to_have_count(1 + len(events))
        expect(page.locator("#move-number")).to_have_text(f"Move {number} of 39")
        pages.check_board(page, game.summary())
        position = game.position()
        expect(page.locator(".piece.token:visible")).to_have_count(len(position.token_spaces))
        napping = page.locator("#crew li", has_text="misses a turn")
        expect(napping).to_have_count(sum(position.owes_turn))

    for number in (39, 5, 8, 28, 0, 19):
        page.get_by_role("slider", name="Move number").fill(str(number))
        check(number)
    for _ in range(3):
        button(page, "Step forward").click()
    button(page, "Step back").click()
    check(21)


@pytest.mark.in_the_app
def test_the_recap_charts_the_game_and_its_turning_points_open_in_the_replay(page):
    pages.open_record(page, CRAMPED, EVERYTHING_HAPPENS, house_rules=RULES)
    catch_up(page)
    button(page, "Recap").click()
    race = page.get_by_role("img", name=re.compile("The race. At the end: .* on Zathura"))
    expect(race.locator(".line")).to_have_count(2)
    expect(page.get_by_role("img", name="chance of winning").locator(".line")).to_have_count(3)
    misses = page.get_by_role("table", name="The die, used 3 times").get_by_role("row", name="Miss")
    expect(misses.get_by_role("cell")).to_have_text(["1", "1", "2", "2 66.7%"])

    page.get_by_role("button", name=re.compile("Watch: .* wins!")).click()
    expect(page.locator("#move-number")).to_have_text("Move 39 of 39")
    expect(page.get_by_role("log")).to_contain_text("enters Zathura and wins!")


@pytest.mark.both_hosts
def test_a_wrong_record_is_explained_and_another_can_be_chosen(page):
    unfold(page)
    page.get_by_role("link", name="Watch a record").click()
    pages.open_record(page, edition_data(), ["spin 99"], field="Choose a record")
    expect(page.get_by_role("alert")).to_contain_text("move 1")
    pages.open_record(page, edition_data(), ["spin 9"], field="Choose a record")
    expect(page.locator("#move-number")).to_have_text("Move 0 of 1")


@pytest.mark.parametrize(
    ("ending", "on_zathura"),
    [(["card quiet", "orb open"], [True, False]), (["card damage"], [False] * 2)],
)
def test_only_a_winner_is_charted_on_zathura(visit, server, ending, on_zathura):
    page = visit(server.url)
    moves = ["spin 30", "card quiet", "spin 30", *ending]
    pages.open_record(page, edition_data(house_pieces=1), moves)
    button(page, "Recap").click()
    race = page.get_by_role("img", name="The race")
    zathura = race.get_by_text("Zathura").bounding_box()
    tops = [line.bounding_box()["y"] for line in race.locator(".line").all()]
    assert [top < zathura["y"] + zathura["height"] / 2 + 3 for top in tops] == on_zathura
