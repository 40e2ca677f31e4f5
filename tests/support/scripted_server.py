"""The real server, with luck that a test can script. Its one argument is its options, as JSON.

The script lists a game's moves. Past its end, luck is seeded by the moves so far.
"""

import ctypes
import fcntl
import json
import os
import sys
import traceback
import webbrowser
from pathlib import Path
from random import Random

from zathura_game.bots import BOTS, rival_move
from zathura_game.services import registry as services
from zathura_game.table.luck import Luck
from zathura_game.words import catalogue

# The worker processes import this file too, and are spared all that `serve` imports.
options = json.loads(sys.argv[1])
script = Path(options.pop("script"))
catalogue.FOLDER = Path(options.pop("locales", catalogue.FOLDER))
catalogue.languages.cache_clear()
if short_trials := options.pop("short_trials", False):
    services.TRIAL_SECONDS = services.HURRIED_TRIAL_SECONDS = 0.05


class ScriptedLuck(Luck):
    def draw(self, game):
        moves = json.loads(script.read_text())
        if game.move_count < len(moves):
            return moves[game.move_count]
        return game.sample(Random(str(game.moves)))


def rival_at_the_gate(game, rng):
    """Thinks for as long as the test keeps the gate locked, without letting go of the GIL."""
    with open(gate, "a") as file:
        print(os.getpid(), file=file, flush=True)
        ctypes.PyDLL(None).flock(file.fileno(), fcntl.LOCK_SH)
    return rival_move(game, rng)


if gate := options.pop("rival_gate", None):
    BOTS["rival"] = rival_at_the_gate


def serve():
    import sqlalchemy as sa

    from zathura_game.server import start
    from zathura_game.server.process import job_queue, lan, logs, ports
    from zathura_game.server.store import store
    from zathura_game.server.tables import registry

    registry.HOST_GRACE_SECONDS = options.pop("host_grace", registry.HOST_GRACE_SECONDS)
    start.PING_SECONDS = options.pop("ping_seconds", start.PING_SECONDS)
    ports._UNACKNOWLEDGED_MS = options.pop("unacknowledged_ms", ports._UNACKNOWLEDGED_MS)
    store.PATIENCE_SECONDS = options.pop("patience", store.PATIENCE_SECONDS)
    if short_trials:
        job_queue._WAIT_SECONDS = 0.5
    if options.pop("lose_notifications", False):
        store.NOTIFY = sa.text("SELECT CAST(:all AS text[])")
    # A second loopback address stands in for the home network.
    lan.lan_addresses = lambda: ["127.0.0.2"]
    webbrowser.open = lambda url: True
    logs.where_it_failed = lambda error: "".join(traceback.format_exception(error))
    start.serve(None, luck=ScriptedLuck(Random(0)), **options)


if __name__ == "__main__":
    serve()
