import pytest
from playwright.sync_api import expect

from scripts.house_sheet import GROUPS, LAY_OUT
from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up

# Once the house has taken the screen, every movement stops where it starts, until it is skipped.
HOLD_THE_CLOSE_UP = """
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  const movement = animate.apply(this, how);
  if (document.querySelector(".close-up")) movement.pause();
  return movement;
};
"""


@pytest.fixture
def host(server):
    return server


def each(page, attribute):
    found = page.locator(f"#house [data-{attribute}]")
    return found.evaluate_all("(all, key) => all.map((one) => one.dataset[key])", attribute)


def test_any_number_of_pieces_cover_the_house_once_and_each_has_some_of_it(page):
    faults = page.evaluate("""async () => {
      const { cut } = await import("./static/js/house/jigsaw.js");
      await (await import("./static/js/house/layers.js")).loadArt();
      const pen = document.createElement("canvas").getContext("2d");
      const house = new Path2D(document.getElementById("house-shape").getAttribute("d"));
      const points = Array.from({ length: 400 }, (_, i) => [i * 37.137 % 600, i * 23.419 % 400])
        .filter((point) => pen.isPointInPath(house, ...point));
      return Array.from({ length: 99 }, (_, n) => n + 1).filter((count) => {
        const pieces = cut(count);
        const paths = pieces.map(({ outline }) => new Path2D(outline));
        return pieces.length !== count
          || pieces.some(({ x, y }) => !pen.isPointInPath(house, x, y))
          || points.some((at) => paths.filter((p) => pen.isPointInPath(p, ...at)).length !== 1);
      });
    }""")
    assert faults == []


def test_a_threat_stays_while_its_question_is_open_even_after_a_reload(server, page):
    moves = ["spin 3", "card navigate", "roll hit", "roll safe"]
    server.script(moves)
    pages.open_record(page, edition_data({3: "red"}), moves[:3])
    catch_up(page)
    page.reload()
    catch_up(page)
    assert (each(page, "threat"), each(page, "mood")) == (["meteors"], ["ducking", "ducking"])
    button(page, "Roll the die").click()
    expect(button(page, "Spin")).to_be_enabled()
    assert (each(page, "threat"), each(page, "mood")) == ([], ["calm", "waving"])


def test_a_jump_in_a_replay_shows_who_was_in_the_house_then(page):
    moves = ["spin 1", "token fire", "card nap", "spin 2", "token fire", "card navigate"]
    moves += ["roll hit", "spin 1", "card zorgons", "keep"]
    edition = edition_data({1: "white z", 2: "white z"})
    pages.watch_record(page, edition, moves, house_rules=["may_keep_tokens"])
    for number, threat, moods, left in [
        (9, ["zorgons"], ["ducking", "ducking"], 7),
        (3, [], ["napping", "waving"], 8),
        (6, ["meteors"], ["napping", "ducking"], 8),
        (10, [], ["waving", "calm"], 6),
    ]:
        page.get_by_role("slider", name="Move number").fill(str(number))
        assert (each(page, "threat"), each(page, "mood")) == (threat, moods)
        expect(page.get_by_role("img", name=f"The house: {left} of 8 pieces")).to_be_visible()


@pytest.mark.parametrize("way_out", ["a tap", "leaving"])
def test_a_lost_piece_takes_the_screen_and_gives_it_back(server, page, way_out):
    page.add_init_script(HOLD_THE_CLOSE_UP)
    page.reload()
    moves = ["spin 3", "card navigate", "roll hit"]
    server.script(moves)
    pages.open_record(page, edition_data(), moves[:2])
    button(page, "Roll the die").click()
    expect(page.locator(".close-up .house-scene")).to_be_visible()
    if way_out == "leaving":
        page.go_back()
        expect(button(page, "Play now")).to_be_visible()
    else:
        page.mouse.click(400, 300)
        expect(page.get_by_role("img", name="The house: 7 of 8 pieces")).to_contain_text("7 of 8")
        expect(button(page, "Spin")).to_be_enabled()
        page.wait_for_function("() => !document.getAnimations().length")
    expect(page.locator(".close-up")).to_have_count(0)


@pytest.mark.parametrize("where", ["server", "app"])
def test_every_scene_is_drawn_with_pictures_that_exist(request, visit, where):
    page = visit(request.getfixturevalue(where).url)
    expect(button(page, "Play now")).to_be_visible()
    for group in GROUPS:
        assert page.evaluate(LAY_OUT, [group, 200]) > 0
        used = page.evaluate("() => [...document.querySelectorAll('use')].map(u => u.href.baseVal)")
        missing = "all => all.filter((id) => !document.querySelector(id))"
        assert page.evaluate(missing, sorted(set(used))) == []
