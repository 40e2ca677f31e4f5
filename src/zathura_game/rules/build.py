"""Which build of the rules is running. setup.py compiles all of their modules or none."""

from types import BuiltinFunctionType
from typing import Final

from zathura_game.rules import turns

_probe: object = turns.run_on
BUILD: Final = "compiled" if isinstance(_probe, BuiltinFunctionType) else "pure Python"
