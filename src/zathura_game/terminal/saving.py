"""Where a terminal game is kept."""

import os
import secrets
import shlex
import subprocess
from datetime import datetime
from pathlib import Path

from zathura_game.errors import RecordError
from zathura_game.folders import data_folder
from zathura_game.records import Record
from zathura_game.words.catalogue import tr

# play.py sets this, because its users have no `zathura-game` on their PATH.
_COMMAND_VARIABLE = "ZATHURA_COMMAND"


def choose_file(save: Path | None, resume: Path | None) -> Path:
    """The file to keep up to date. It is never one that holds something else."""
    if save is None:
        stamp = f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}"
        return resume or data_folder() / "saved" / f"{stamp}.json"
    if not os.path.exists(save) or (resume is not None and save.samefile(resume)):
        return save
    if not save.is_file() or save.stat().st_size:
        raise RecordError(
            tr(
                "{path} exists already. Carry it on with --resume, or save under another name.",
                path=save,
            )
        )
    return save


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))
        self._written: bytes | None = None

    def save(self, record: Record) -> None:
        try:
            data = record.to_json().encode()
        except RecordError as error:
            raise RecordError(
                tr("{problem} {path} is as it was.", problem=error, path=self.path)
            ) from None
        try:
            if (
                self._written
                and self._target.exists()
                and self._target.read_bytes() != self._written
            ):
                raise RecordError(
                    tr(
                        "{path} has been changed, perhaps by a game in another window. "
                        "Carry on from it with: {command}",
                        path=self.path,
                        command=command_line("play", "--resume", str(self.path)),
                    )
                )
            self._replace(data)
        except OSError as error:
            raise RecordError(
                tr(
                    "{path}: the game cannot be saved ({reason}). Choose a place with --save.",
                    path=self.path,
                    reason=error.strerror,
                )
            ) from None

    def _replace(self, data: bytes) -> None:
        """In one step, so that a crash leaves the old game or the new one."""
        self._target.parent.mkdir(parents=True, exist_ok=True)
        draft = self._target.with_name(f".{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._target)
        finally:
            draft.unlink(missing_ok=True)
        self._written = data


def command_line(*arguments: str) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{os.environ.get(_COMMAND_VARIABLE, 'zathura-game')} {join(arguments)}"
