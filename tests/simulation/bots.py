"""Users' bots, most of them faulty, which the tests load by this file's path."""

import os
import sys
import time
from pathlib import Path


def first(game, rng):
    return game.legal_moves()[0]


def meddles(game, rng):
    move = first(game, rng)
    game.play(move)
    return move


def raises(game, rng):
    return 1 / 0


def exits(game, rng):
    sys.exit(3)


def cheats(game, rng):
    return "orb open"


def forgets(game, rng):
    first(game, rng)


def dies(game, rng):
    os._exit(1)


def sleeps(game, rng):
    """Leaves a file to say which process it is stuck in."""
    Path(os.environ["SLEEPERS"], str(os.getpid())).touch()
    time.sleep(100)
