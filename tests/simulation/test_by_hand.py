"""Tiny editions, whose figures can be worked out on paper. One spin reaches the final space."""

import pytest

from tests.support.boards import edition_data
from zathura_game import simulate
from zathura_game.editions import edition_from_dict
from zathura_game.simulation.plan import make_plan
from zathura_game.simulation.running import play_runs
from zathura_game.simulation.study import Study
from zathura_game.simulation.topics import HARMS

GAMES = 6000


def tiny(effect, final="white", **changes):
    cards = [{"id": "only", "text": "The only card.", "effect": effect}]
    return edition_from_dict(edition_data({30: final}, spinner=[30], cards=cards, **changes))


def shares(edition, players):
    figures = simulate(edition, players=players, games=GAMES, seed=1)
    return [wins / GAMES for wins in (*figures.wins, figures.zorgon_wins)]


def about(*expected):
    """Within three standard errors at worst."""
    return pytest.approx(expected, abs=1.5 / GAMES**0.5)


def test_a_race_at_the_orb():
    """It opens half the time, so each seat wins half as often as the one before."""
    assert shares(tiny("none", orb_chance="1/2"), 3) == about(4 / 7, 2 / 7, 1 / 7, 0)


def test_a_house_that_crumbles():
    """Arriving costs two of four pieces, which leaves one spin of the orb each."""
    edition = tiny("damage", orb_chance="1/2", house_pieces=4)
    assert shares(edition, 2) == about(1 / 2, 1 / 4, 1 / 4)


@pytest.mark.parametrize(("color", "rolls"), [("white", 1), ("blue", 2), ("red", 3)])
def test_more_rollers_save_the_house(color, rolls):
    """Seat 0 wins if the one piece survives three navigations."""
    edition = tiny("navigate", color, safe_chance="1/2", orb_chance=1, house_pieces=1)
    survives = (1 - 0.5**rolls) ** 3
    assert shares(edition, 3) == about(survives, 0, 0, 1 - survives)


@pytest.mark.parametrize("color", ["white", "blue", "red"])
def test_a_lost_piece_is_put_down_to_the_color_that_it_was_lost_on(color):
    study = Study(
        make_plan(tiny("navigate", color, safe_chance=0, house_pieces=2), 2, 5, "random", [], 1)
    )
    play_runs([study.main], jobs=1)
    lost = {harm: pieces for harm in HARMS if (pieces := study.times_a_game(harm).value)}
    assert lost == {f"Pieces lost to navigating on {color}": 2}
    assert list(study.headlines().values()) == ["100.0%", "1.0", "2.0"]


def test_the_details_of_a_game_with_no_luck_in_it():
    """Each turn costs a piece and the orb is all but stuck, so the house falls in round 3."""
    edition = tiny("damage", orb_chance="1/1000000", house_pieces=5)
    study = Study(make_plan(edition, 2, 10, "random", [], seed=1))
    play_runs(study.runs, jobs=1)
    tally = study.main.tally
    assert [spread.index(1) for spread in study.house_by_round(4)] == [5, 3, 1, 0, 0]
    assert (tally.landings, tally.turns) == ({30: 20}, {5: 10})
    assert {title: e.value for title, e in study.measures().items() if e.value} == {
        "2 players: Zorgons win": 1,
        "2 players: Mean turns a player": 5 / 2,
        "3 players: Zorgons win": 1,
        "3 players: Mean turns a player": 5 / 3,
        "4 players: Zorgons win": 1,
        "4 players: Mean turns a player": 5 / 4,
        "Pieces lost to damage cards": 5,
        "T3 The orb stays shut": 3,
        "T4 The spinner is spun": 2,
        "C1 An order is taken": 5,
        "C2 The console is reloaded": 4,
    }
