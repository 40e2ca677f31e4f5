"""Users' own bots. Only `simulate` loads them: a name in a record or a request never runs code."""

import pkgutil
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType

from zathura_game.errors import SetupError, SimulationError
from zathura_game.rules.game import Game
from zathura_game.rules.playout import Bot
from zathura_game.validation.mistakes import show


def import_bot(name: str) -> Bot:
    """The function named by `FILE.py:FUNCTION` or `MODULE:FUNCTION`."""
    source, _, function = name.rpartition(":")
    try:
        bot: Bot = (
            getattr(_import_file(Path(source)), function)
            if source.endswith(".py")
            else pkgutil.resolve_name(name)
        )
    except (Exception, SystemExit) as error:
        raise SetupError(
            f"The bot {name} cannot be loaded: {_brief(error)}. Name it as FILE.py:FUNCTION."
        ) from error
    if not callable(bot):
        raise SetupError(f"The bot {name} is not a function. Name it as FILE.py:FUNCTION.")
    return bot


def checked(bot: Callable[[Game, Random], object], name: str) -> Bot:
    """The same bot, except that it cannot touch the real game and its mistakes are explained."""

    def choose(game: Game, rng: Random) -> str:
        try:
            move = bot(game.copy(), rng)
        except (Exception, SystemExit) as error:
            spot = traceback.extract_tb(error.__traceback__)[-1]
            raise SimulationError(
                f"The bot {name} raised {_brief(error)} (in {Path(spot.filename).name}, line "
                f"{spot.lineno}) when asked for one of: {', '.join(game.legal_moves())}."
            ) from error
        if not isinstance(move, str) or move not in game.legal_moves():
            raise SimulationError(
                f"The bot {name} returned {show(move)}. "
                f"It must return a legal move, here one of: {', '.join(game.legal_moves())}."
            )
        return move

    return choose


def _import_file(path: Path) -> object:
    return _run_file(path.absolute(), path.read_bytes())


@cache
def _run_file(path: Path, source: bytes) -> object:
    """Once for each version of the file, so that a notebook or a cluster sees an edit."""
    # As in a script, it may import the modules beside it.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    module = ModuleType(f"zathura_bot_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec"), vars(module))
    return module


def _brief(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200].removesuffix(": ")
