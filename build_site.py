"""Set Zathura up if need be, and write the app into a folder, as plain files for any web host."""

import os
import sys

from scripts import environment

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit("Name the folder to write the app into: " + environment.how_started() + " FOLDER")
    folder = os.path.abspath(os.path.expanduser(sys.argv[1]))
    python = environment.prepare("site", extra="site")
    os.chdir(environment.ROOT)
    sys.exit(environment.run(python, "-m", "scripts.site", folder))
