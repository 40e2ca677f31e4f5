"""Zathura, the space-race board game, as a library. See docs/library.md."""

from zathura_game.editions import load_edition
from zathura_game.errors import (
    EditionError,
    IllegalMove,
    MissingExtra,
    RecordError,
    SetupError,
    SimulationError,
    ZathuraError,
)
from zathura_game.records import Record, load_record
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import Event
from zathura_game.rules.game import Game
from zathura_game.simulation import Figures, Interrupted, simulate

__all__ = [
    "Edition",
    "EditionError",
    "Event",
    "Figures",
    "Game",
    "IllegalMove",
    "Interrupted",
    "MissingExtra",
    "Record",
    "RecordError",
    "SetupError",
    "SimulationError",
    "ZathuraError",
    "load_edition",
    "load_record",
    "simulate",
]
