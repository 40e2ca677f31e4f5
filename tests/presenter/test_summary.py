import pytest

from tests.support.boards import board, cards, play, step
from zathura_game.presenter.answers import Badge
from zathura_game.presenter.summary import summary_of

TRACK = {1: "red", 4: "white tsouris", 6: "white star", 12: "red z"}
BO_FINDS = "spin 2, card quiet, spin 12, token {}, card quiet"
ADA_WINS = "spin 30, card quiet, spin 2, card quiet, orb open"
SAVED_BY_BO = "spin 1, card navigate, roll hit, roll safe"
MENDING = cards(mend=[step("damage"), step("repair")]) | {"house_pieces": 2}
MENDED = "spin 2, card home, spin 2, card mend"


def summary(moves, token="fire", **changes):
    game = board(TRACK, tokens={token: 1}, **changes)
    play(game, moves.format(token))
    return summary_of(game)


@pytest.mark.parametrize(
    ("moves", "changes", "ada", "bo"),
    [
        ("spin 1, card navigate, roll safe", {}, "", ""),
        (SAVED_BY_BO, {}, "", "lifesaver"),
        (SAVED_BY_BO, {"house_pieces": 1}, "", "last_piece lifesaver"),
        (f"{BO_FINDS}, spin 1, card zorgons, offer fire", {}, "", "big_heart neighbor"),
        (f"{BO_FINDS}, spin 20, card zorgons, offer fire", {}, "", "neighbor"),
        (
            f"{BO_FINDS}, spin 1, card robot, offer reprogram",
            {"token": "reprogram"},
            "",
            "mechanic",
        ),
        ("spin 4, card quiet, spin 2", {}, "", "liberator"),
        ("spin 9, card quiet, spin 6", {}, "", "wisher"),
        (ADA_WINS, {}, "first_flight no_scratch pathfinder", "first_flight no_scratch"),
        (
            f"spin 1, card damage, spin 15, card quiet, {ADA_WINS}",
            {},
            "comeback first_flight pathfinder",
            "first_flight",
        ),
        ("spin 1, card damage", {"house_pieces": 1}, "first_flight", "first_flight"),
        (f"{MENDED}, {SAVED_BY_BO}", MENDING, "", "lifesaver"),
        (f"{MENDED}, {ADA_WINS}", MENDING, "first_flight pathfinder", "first_flight"),
    ],
)
def test_a_badge_goes_to_whoever_earned_it(moves, changes, ada, bo):
    assert summary(moves, **changes)["badges"] == [ada.split(), bo.split()]


def test_rescues_are_counted_and_three_make_a_guardian():
    round_trip = "spin 1, card home, spin 1, card home, spin 7, card home"
    three = summary(f", {round_trip}, ".join([SAVED_BY_BO] * 3))
    assert three["rescues"] == [0, 3]
    assert Badge.GUARDIAN in three["badges"][1]


def test_a_summary_says_how_far_the_game_has_got_and_which_cards_came_up():
    brief = summary("spin 3, card damage, spin 5")
    assert (brief["ships"], brief["house"], brief["waiting_for"]) == ([3, 5], 7, 1)
    assert [(each["card"]["id"], each["picture"]) for each in brief["cards"]] == [("damage", None)]
