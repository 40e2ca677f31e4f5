import sys
from pathlib import Path

import pytest

from tests.simulation import bots
from tests.support.processes import ROOT
from zathura_game import SetupError, SimulationError, load_edition, simulate
from zathura_game.bots import find_bot

BOTS = Path(bots.__file__)


def outcome(bot, **options):
    figures = simulate(load_edition("quick"), players=3, games=30, bots=bot, seed=1, **options)
    return figures.wins, figures.moves


def test_a_function_a_file_and_a_module_give_the_same_bot():
    expected = outcome(bots.first)
    assert outcome(f"{BOTS}:first", jobs=2) == outcome("tests.simulation.bots:first") == expected
    assert outcome(f"{ROOT / 'examples/miser.py'}:miser") != expected


def test_a_bots_file_may_import_its_neighbors_and_is_read_again_once_edited(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "neighbor.py").write_text("FIRST, LAST = 0, -1")
    file = tmp_path / "mine.py"
    text = "import neighbor\nbot = lambda game, rng: game.legal_moves()[neighbor.FIRST]"
    file.write_text(text)
    assert outcome(f"{file}:bot") == outcome(bots.first)
    file.write_text(text.replace("FIRST", "LAST"))
    assert outcome(f"{file}:bot") == outcome(lambda game, rng: game.legal_moves()[-1])


def test_a_bot_cannot_change_the_real_game():
    assert outcome(bots.meddles) == outcome(bots.first)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("raises", r"raised ZeroDivisionError: division by zero \(in bots.py, line \d+\)"),
        ("exits", "raised SystemExit: 3"),
        ("cheats", "returned 'orb open'. It must return a legal move, here one of: "),
        ("forgets", "returned None"),
    ],
)
def test_a_faulty_bot_is_explained(bot, message, jobs):
    with pytest.raises(SimulationError, match=f"{bot} {message}"):
        outcome(["random", f"{BOTS}:{bot}", "random"], jobs=jobs)


@pytest.mark.parametrize(
    "bot", ["nowhere.py:bot", f"{BOTS}:nobody", f"{BOTS}:time", "no_such_module:bot", ":"]
)
def test_a_bot_that_cannot_be_loaded_is_explained(bot):
    with pytest.raises(SetupError, match=r"Name it as FILE\.py:FUNCTION"):
        outcome(bot)


def test_a_bot_that_cannot_reach_the_workers_is_explained():
    with pytest.raises(SetupError, match="top level of a module"):
        outcome(lambda game, rng: "lever", jobs=2)


def test_a_bots_name_in_a_record_or_a_request_never_loads_code():
    with pytest.raises(SetupError, match="There is no bot"):
        find_bot(f"{BOTS}:first")
