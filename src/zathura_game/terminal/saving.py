"""Where a terminal game is kept."""

import os
import secrets
import shlex
import subprocess
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from zathura_game.errors import RecordError
from zathura_game.records import Record

# play.py sets this, because its users have no `zathura-game` on their PATH.
_COMMAND_VARIABLE = "ZATHURA_COMMAND"


def choose_file(save: Path | None, resume: Path | None) -> Path:
    """The file to keep up to date. It is never one that holds something else."""
    if save is None:
        stamp = f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}"
        return resume or user_data_path("zathura-game", appauthor=False) / "saved" / f"{stamp}.json"
    if not os.path.exists(save) or (resume is not None and save.samefile(resume)):
        return save
    if not save.is_file() or save.stat().st_size:
        raise RecordError(
            f"{save} exists already. Carry it on with --resume, or save under another name."
        )
    return save


def save_record(record: Record, path: Path) -> None:
    """Replace the file in one step, so that a crash leaves the old game or the new one."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(record.to_json().encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(
            f"{path}: the game cannot be saved ({error.strerror}). Choose a place with --save."
        ) from None


def command_line(*arguments: str) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{os.environ.get(_COMMAND_VARIABLE, 'zathura-game')} {join(arguments)}"
