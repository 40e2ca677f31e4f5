"""The browser app reaches its first spin with neither Pydantic nor processes."""

import subprocess
import sys

import pytest

import zathura_game

PLAY_LIGHTLY = """
import importlib, pkgutil, sys

for heavy in ("pydantic", "pydantic_core", "multiprocessing", "concurrent"):
    sys.modules[heavy] = None

import zathura_game
assert {name for name in sys.modules if name.startswith("zathura_game.")} == {"zathura_game.errors"}

for package in ("table", "words"):
    path = importlib.import_module(f"zathura_game.{package}").__path__
    for module in pkgutil.iter_modules(path, f"zathura_game.{package}."):
        importlib.import_module(module.name)

from zathura_game import *
from zathura_game.validation import players
from zathura_game import bots, editions
from zathura_game.simulation import chances, checking

quick = editions.edition_from_checked(editions.edition_to_dict(load_edition("quick")))
pair = tuple(map(players.Player, ["Zoë", "李雷"], players.ShipColor))
players.check_told_apart(pair)
assert "Zoë" in Record(Game(quick), pair).to_json()
assert checking.facts_of(quick) and checking.warning_for(quick) is None
print(editions.built_in_key(quick))
"""


def test_a_built_in_edition_plays_without_pydantic_or_processes():
    command = [sys.executable, "-X", "utf8", "-c", PLAY_LIGHTLY]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "quick\n")


def test_the_public_names_are_listed_and_no_others_are_found():
    assert all(getattr(zathura_game, name).__name__ == name for name in zathura_game.__all__)
    with pytest.raises(AttributeError, match="no attribute 'Gmae'"):
        _ = zathura_game.Gmae
