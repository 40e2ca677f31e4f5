"""Zathura, the space-race board game, as a library. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from zathura_game.errors import (
    EditionError,
    IllegalMove,
    MissingExtra,
    RecordError,
    SetupError,
    SimulationError,
    WrongType,
    ZathuraError,
)

# Each is imported when it is first used, so that a program pays only for what it needs.
_HOMES = {
    "Edition": "rules.edition",
    "Event": "rules.events",
    "Figures": "simulation",
    "Game": "rules.game",
    "Interrupted": "simulation",
    "Position": "rules.position",
    "Record": "records",
    "load_edition": "editions",
    "load_record": "records",
    "simulate": "simulation",
}

if TYPE_CHECKING:
    from zathura_game.editions import load_edition
    from zathura_game.records import Record, load_record
    from zathura_game.rules.edition import Edition
    from zathura_game.rules.events import Event
    from zathura_game.rules.game import Game
    from zathura_game.rules.position import Position
    from zathura_game.simulation import Figures, Interrupted, simulate
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


__all__ = [
    "Edition",
    "EditionError",
    "Event",
    "Figures",
    "Game",
    "IllegalMove",
    "Interrupted",
    "MissingExtra",
    "Position",
    "Record",
    "RecordError",
    "SetupError",
    "SimulationError",
    "WrongType",
    "ZathuraError",
    "load_edition",
    "load_record",
    "simulate",
]
