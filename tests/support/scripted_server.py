"""The real server, with luck that a test can script: PORT DATABASE SCRIPT.

The script lists a game's moves. Past its end, luck is seeded by the moves so far.
"""

import json
import sys
from pathlib import Path
from random import Random

from zathura_game.web.server import serve

port, database, script = sys.argv[1:]


def chance(game):
    moves = json.loads(Path(script).read_text())
    if game.move_count < len(moves):
        return moves[game.move_count]
    return game.sample(Random(str(game.moves)))


serve("127.0.0.1", int(port), database, chance=chance)
