"""Keeping a SQLite file whole by itself, and apart from a `-wal` file that is not its own.

SQLite plays any `-wal` into whatever file has its name. So each time that the log has been folded
into the file, the first thing written to it is a new stamp, beside the stamp that the file has.
Both are in the header: `user_version` is the new one, and `application_id` the one before.
"""

import logging
import math
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from zathura_game.server.store.replaying import games_that_do_not_replay

# Where the header says that the file has a log, and where it has `user_version`.
_USES_WAL, _STAMP = 18, slice(60, 64)
_STAMPS = ("user_version", "application_id")

_log = logging.getLogger(__name__)


class Folder:
    """Folds the log into the file. It keeps one of the engine's connections."""

    def __init__(self, engine: sa.Engine) -> None:
        self._connection = engine.raw_connection()
        self._cursor = self._connection.cursor()
        self._folded: int | None = None
        # Why the file is behind its log, as on a full disk.
        self.failure: sqlite3.Error | None = None
        # Twice, so that the file's stamp is not that of a copy taken while no server ran.
        for _ in range(2):
            self._folded = None
            self.fold()

    def fold(self) -> None:
        """It waits for no reader: whatever one holds back is folded the next time."""
        try:
            version, stamp = self._pragma("data_version")[0], self._pragma("user_version")[0]
            if version != self._folded:
                busy, written, folded = self._pragma("wal_checkpoint(PASSIVE)")
                if not busy and written == folded:
                    self._restamp(stamp)
                    self._folded = version
            self.failure = None
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                self.failure = error

    def close(self) -> None:
        self.fold()
        self._cursor.close()
        self._connection.close()

    def _restamp(self, files_stamp: int) -> None:
        self._cursor.execute("BEGIN IMMEDIATE")
        try:
            if self._pragma("user_version")[0] == files_stamp:  # or another process just did
                self._pragma(f"application_id = {files_stamp}")
                self._pragma(f"user_version = {secrets.randbits(31)}")
            self._connection.commit()
        finally:
            self._connection.rollback()

    def _pragma(self, pragma: str) -> list[int]:
        self._cursor.execute(f"PRAGMA {pragma}")
        return [value for row in self._cursor.fetchall() for value in row]


def has_foreign_wal(path: Path) -> bool:
    wal = _wal_of(path)
    if not (wal.exists() and wal.stat().st_size):
        return False
    header = _header(path)
    # A backup has no log, and nor has a file that is yet to be made.
    if header[_USES_WAL : _USES_WAL + 1] != b"\x02":
        return True
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as both:
        try:
            stamps = [both.execute(f"PRAGMA {each}").fetchone()[0] for each in _STAMPS]
        except sqlite3.DatabaseError:
            return False  # the caller finds that too, and refuses the file
    if not any(stamps) and not any(header[_STAMP]):
        # From before there were stamps. Only another file's log would add to its faults.
        together, alone = (_faults(f"{path.as_uri()}?{way}") for way in ("mode=ro", "immutable=1"))
        return together > alone and _header(path) == header
    # A file that has changed meanwhile is being folded into by a running server.
    return int.from_bytes(header[_STAMP]) not in stamps and _header(path) == header


def _faults(uri: str) -> float:
    engine = sa.create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=sa.NullPool
    )
    with suppress(DBAPIError), engine.connect() as connection:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok":
            return len(list(games_that_do_not_replay(connection)))
    return math.inf


def set_aside_foreign_wal(path: Path) -> None:
    if not has_foreign_wal(path):
        return
    wal = _wal_of(path)
    aside = wal.with_name(f"{wal.name}.{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}")
    wal.rename(aside)
    _log.warning(
        "%s was left by another database file, and is not used. It is kept as %s.", wal, aside.name
    )


def _wal_of(path: Path) -> Path:
    path = path.resolve()  # SQLite follows a link
    return path.with_name(f"{path.name}-wal")


def _header(path: Path) -> bytes:
    """Closing a file drops its locks, so this comes before the process's first connection."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(100)
    return b""
