"""Set Zathura up if need be, and start it. Arguments go on to `zathura-game`."""

import os
import sys

from scripts import environment

if __name__ == "__main__":
    python = environment.prepare("play")
    os.environ["ZATHURA_COMMAND"] = environment.how_started()
    sys.exit(environment.run(python, "-m", "zathura_game", *sys.argv[1:]))
