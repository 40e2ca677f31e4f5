"""Opening a SQLite file: look before touching it, then bring it up to date."""

import os
import sqlite3
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from zathura_game.errors import StoreError
from zathura_game.server.store.migrating import ELSEWHERE, check_ours, is_current, migrate
from zathura_game.server.store.wal import has_foreign_wal, set_aside_foreign_wal

_LOCK_SECONDS = 2
# Some hundreds of games. A larger file would be slow to start, and is checked when it is backed up.
_CHECKED_WHOLE_BYTES = 16 * 2**20


def open_sqlite(path: Path) -> sa.Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _check_writable(path)
        set_aside_foreign_wal(path)
        up_to_date = path.exists() and _inspect(path)
        engine = _engine(path)
        # Only a migration takes the lock, so a command can open it while a server is writing.
        with engine.execution_options(writing=not up_to_date).begin() as connection:
            if not up_to_date:
                migrate(connection)
    except OSError as error:
        raise StoreError(
            f"{path} cannot be opened ({error.strerror}). Check the path, {ELSEWHERE}"
        ) from None
    except DBAPIError as error:
        raise _explain(path, error) from None
    return engine


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file in it, such as games.sqlite3.")
    # SQLite writes its log beside the file. The mode is read too, since root may write anything.
    for part in (path, path.parent):
        if part.exists() and not (os.access(part, os.W_OK) and part.stat().st_mode & 0o222):
            raise StoreError(
                f"{part} is read-only, so games could not be saved. Make it writable, {ELSEWHERE}"
            )


def read_only(path: Path) -> sa.Engine:
    """So that a file which is refused, or only copied, is left exactly as it was."""
    uri = f"{path.as_uri()}?mode=ro{'&immutable=1' if has_foreign_wal(path) else ''}"
    return sa.create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=sa.NullPool
    )


def is_sound(connection: sa.Connection) -> bool:
    """It reads every page."""
    return bool(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok")


def _inspect(path: Path) -> bool:
    """Whether it is up to date."""
    with read_only(path).connect() as connection:
        if path.stat().st_size <= _CHECKED_WHOLE_BYTES and not is_sound(connection):
            raise _damaged(path)
        check_ours(connection, str(path))
        return is_current(connection)


def _damaged(path: Path) -> StoreError:
    return StoreError(
        f"{path} is damaged or is not a database, and is left as it was. "
        f"Put a backup in its place, move it away to start afresh, {ELSEWHERE}"
    )


def _explain(path: Path, error: DBAPIError) -> StoreError:
    code = getattr(error.orig, "sqlite_errorname", "")
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _damaged(path)
    return StoreError(
        f"{path}: the database cannot be opened ({error.orig}). Fix that, {ELSEWHERE}"
    )


def _engine(path: Path) -> sa.Engine:
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, sqlite3 would run reads and migrations outside any transaction.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
        # A quarter of the usual. Each connection has its own, which another's commit empties.
        connection.execute("PRAGMA cache_size=-500")
        # A server folds the log long before this, and stamps it. This is for a long prune.
        connection.execute("PRAGMA wal_autocheckpoint=20000")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A writer that began as a reader would fail, and not wait, if another process wrote.
        writing = connection.get_execution_options().get("writing")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine
