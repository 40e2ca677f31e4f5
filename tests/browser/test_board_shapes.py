import itertools
import math

import pytest

from scripts.pictures import MIDGAME, open_game

LAY_OUT = """async ([edition, shape]) =>
  (await import("./static/js/board/layout.js")).layOut(edition, shape)"""
ON_THEIR_SPACES = """() => [...document.querySelectorAll(".piece[data-space]:not([hidden])")]
  .every((piece) => {
    const space = document.querySelector(`.printed [data-space="${piece.dataset.space}"]`);
    const [a, b] = [piece, space].map((each) => each.getBoundingClientRect());
    const [x, y] = [a.x + a.width / 2, a.y + a.height / 2];
    return b.left < x && x < b.right && b.top < y && y < b.bottom;
  })"""


@pytest.fixture
def host(server):
    return server


def lay_out(page, length, spiral, shape):
    track = ["red"] * length
    track[spiral // 2] = "red tsouris"
    return page.evaluate(LAY_OUT, [{"track": track, "spiral_start": spiral}, shape])


@pytest.mark.parametrize("shape", [0.5, 1, 1.4, 3])
def test_nothing_overlaps_in_a_window_of_any_shape(page, shape):
    for length in (10, 17, 24, 31, 45, 60, 99, 200, 500):
        for spiral in {8, max(8, length // 2), max(8, length * 4 // 5), length}:
            layout = lay_out(page, length, spiral, shape)
            earth, *spaces = [(point["x"], point["y"]) for point in layout["spaces"]]
            planets = earth, (layout["zathura"]["x"], layout["zathura"]["y"])
            which = f"{length} spaces, spiral from {spiral}"
            assert len(spaces) == length, which
            assert min(math.dist(*pair) for pair in itertools.combinations(spaces, 2)) > 60, which
            assert max(math.dist(*pair) for pair in itertools.pairwise(spaces)) < 110, which
            assert min(math.dist(p, s) for p in planets for s in spaces) > 100, which
            assert math.dist(*planets) > 180, which


def test_the_board_takes_the_shape_of_its_window(page):
    for shape in (0.7, 1, 1.3, 2):
        layout = lay_out(page, 60, 49, shape)
        assert layout["width"] / layout["height"] == pytest.approx(shape, rel=0.15)


def test_turning_the_screen_lays_the_track_again_under_the_pieces(chromium, server):
    with open_game(chromium, server.url, {"width": 1400, "height": 700}, MIDGAME) as page:
        wide = int(page.locator(".printed").get_attribute("width"))
        page.set_viewport_size({"width": 700, "height": 1400})
        page.locator(f'.printed:not([width="{wide}"])').wait_for()
        assert int(page.locator(".printed").get_attribute("width")) < wide
        assert page.evaluate(ON_THEIR_SPACES)
        covered = page.locator(".piece.ship, .piece.robot").evaluate_all(
            "(pieces) => pieces.map((piece) => piece.dataset.space)"
        )
        assert set(page.locator(".number-tag:visible").all_text_contents()) == set(covered)
