import sys
from pathlib import Path

from scripts.site.contents import site_files
from scripts.site.folder import check_folder, write_folder

folder = Path(sys.argv[1])
try:
    check_folder(folder)
    write_folder(folder, site_files(relays=sys.argv[2:]))
except OSError as error:
    sys.exit(f"The app cannot be written: {error}. Choose another folder, or make room.")
print(f"The app is in {folder}. Put all of it on any web host: docs/app.md says how.")
