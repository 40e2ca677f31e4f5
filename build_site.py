"""Set Zathura up if need be, and write the app into a folder, as plain files for any web host."""

import argparse
import os
import sys

from scripts import environment
from scripts.site import relays

if __name__ == "__main__":
    parser = argparse.ArgumentParser(environment.how_started(), description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", help="a new or empty folder")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="a Nostr relay for live play, in place of the default ones; give it once for each",
    )
    choice.add_argument("--no-relays", action="store_true", help="leave live play out")
    asked = parser.parse_args()
    try:
        chosen = [] if asked.no_relays else relays.checked_relays(asked.relay or relays.DEFAULT)
    except ValueError as error:
        sys.exit(str(error))
    folder = os.path.abspath(os.path.expanduser(asked.folder))
    python = environment.prepare("site", extra="site")
    os.chdir(environment.ROOT)
    sys.exit(environment.run(python, "-m", "scripts.site", folder, *chosen))
