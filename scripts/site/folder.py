"""Writing the site into a folder, without touching anything that a build did not put there."""

import shutil
import sys
from pathlib import Path

# Names what builds have written at the top of the folder.
_LIST = ".zathura-site"


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        sys.exit(f"{folder} is a file. Name a new or empty folder.")
    # A web host's own files may be there first, such as .git.
    others = [path for path in folder.glob("*") if path.name[0] != "." and path.name != "CNAME"]
    if others and not (folder / _LIST).exists():
        sys.exit(f"{folder} has other files in it. Name a new or empty folder.")


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """The files go in order, so a folder that is being served never names one that it lacks."""
    folder.mkdir(parents=True, exist_ok=True)
    listed = folder / _LIST
    before = set(listed.read_text(encoding="utf-8").split()) if listed.exists() else set()
    now = {name.partition("/")[0] for name in files}
    listed.write_text("\n".join(sorted(before | now)), encoding="utf-8")
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    for old in [path for path in folder.iterdir() if path.name in before - now]:
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    listed.write_text("\n".join(sorted(now)), encoding="utf-8")
