import itertools
import math

import pytest

SHAPES = [
    (length, spiral)
    for length in (10, 11, 17, 31, 45, 60, 61, 99, 200, 500)
    for spiral in sorted({8, max(8, length // 2), max(8, length * 4 // 5), length - 1, length})
]


@pytest.fixture
def host(server):
    return server


def test_any_track_is_laid_out_in_order_with_nothing_overlapping(page):
    for length, spiral in SHAPES:
        track = ["red"] * length
        track[spiral // 2] = "red tsouris"
        layout = page.evaluate(
            "async (edition) => (await import('./static/js/board/layout.js')).layOut(edition)",
            {"track": track, "spiral_start": spiral},
        )
        earth, *spaces = [(point["x"], point["y"]) for point in layout["spaces"]]
        zathura = layout["zathura"]["x"], layout["zathura"]["y"]
        shape = f"{length} spaces, spiral from {spiral}"
        assert len(spaces) == length, shape
        assert min(math.dist(*pair) for pair in itertools.combinations(spaces, 2)) > 60, shape
        assert max(math.dist(*pair) for pair in itertools.pairwise(spaces)) < 110, shape
        assert min(math.dist(p, s) for p in (earth, zathura) for s in spaces) > 100, shape
        assert math.dist(zathura, spaces[-1]) < 135, shape
        assert all(0 < x < layout["width"] and 0 < y < layout["height"] for x, y in spaces), shape
