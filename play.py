"""Set Zathura up if need be, and start it. Arguments go on to `zathura-game`."""

import os
import sys

from scripts import environment

if __name__ == "__main__":
    # The plotting packages are large, so only those who ask for a report wait for them.
    if any(argument.partition("=")[0] == "--report" for argument in sys.argv[1:]):
        python = environment.prepare("report", extra="report")
    else:
        python = environment.prepare("play")
    os.environ["ZATHURA_COMMAND"] = environment.how_started()
    sys.exit(environment.run(python, "-m", "zathura_game", *sys.argv[1:]))
