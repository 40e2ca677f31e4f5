"""Opening the database: look before touching it, then bring it up to date."""

import os
import sqlite3
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy.exc import DBAPIError

from zathura_game.errors import StoreError

_ELSEWHERE = "or start with another one: serve --db PATH."


def open_database(location: str | None) -> sa.Engine:
    """`location` is a path or a URL; by default, a file in the user's data folder."""
    path = _sqlite_path(location)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _check_writable(path)
        if path.exists():
            _inspect(path)
        engine = _sqlite_engine(path)
        with engine.begin() as connection:
            _migrate(connection)
    except OSError as error:
        raise StoreError(
            f"{path} cannot be opened ({error.strerror}). Check the path, {_ELSEWHERE}"
        ) from None
    except DBAPIError as error:
        raise _explain(path, error) from None
    return engine


def _sqlite_path(location: str | None) -> Path:
    if location is None:
        return user_data_path("zathura-game", appauthor=False) / "games.sqlite3"
    path = location.removeprefix("sqlite:///")
    if "://" in path or path in ("", ":memory:"):
        raise StoreError("--db takes the path of a SQLite file, or sqlite:///PATH.")
    return Path(path).expanduser().absolute()


def _check_writable(path: Path) -> None:
    if path.is_dir():
        raise StoreError(f"{path} is a folder. Name a file in it, such as games.sqlite3.")
    # SQLite writes its log beside the file. The mode is read too, since root may write anything.
    for part in (path, path.parent):
        if part.exists() and not (os.access(part, os.W_OK) and part.stat().st_mode & 0o222):
            raise StoreError(
                f"{part} is read-only, so games could not be saved. Make it writable, {_ELSEWHERE}"
            )


def _inspect(path: Path) -> None:
    """Read-only, so that a file which is refused is left exactly as it was."""
    engine = sa.create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True),
        poolclass=sa.NullPool,
    )
    with engine.connect() as connection:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise _damaged(path)
        _check_ours(connection, str(path))


def _check_ours(connection: sa.Connection, name: str) -> None:
    revisions = MigrationContext.configure(connection).get_current_heads()
    present = set(sa.inspect(connection).get_table_names())
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if not known.issuperset(revisions):
        raise StoreError(
            f"{name} was made by a newer version of Zathura, and is left as it was. "
            f"Upgrade zathura-game, {_ELSEWHERE}"
        )
    if present and not (revisions and present >= {"tables", "seats", "moves"}):
        raise StoreError(
            f"{name} is damaged or is not a Zathura database, and is left as it was. "
            f"Check the path, {_ELSEWHERE}"
        )


def _damaged(path: Path) -> StoreError:
    return StoreError(
        f"{path} is damaged or is not a database, and is left as it was. "
        f"Put a backup in its place, move it away to start afresh, {_ELSEWHERE}"
    )


def _explain(path: Path, error: DBAPIError) -> StoreError:
    code = getattr(error.orig, "sqlite_errorname", "")
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _damaged(path)
    return StoreError(
        f"{path}: the database cannot be opened ({error.orig}). Fix that, {_ELSEWHERE}"
    )


def _sqlite_engine(path: Path) -> sa.Engine:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, sqlite3 would run reads and migrations outside any transaction.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _config() -> Config:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _migrate(connection: sa.Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
