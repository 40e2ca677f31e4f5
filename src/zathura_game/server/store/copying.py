"""Copying a whole database. The source is only read, and the copy appears whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from zathura_game.errors import StoreError
from zathura_game.server.store import postgresql, sqlite
from zathura_game.server.store.database import existing_path, is_postgresql, sqlite_path
from zathura_game.server.store.migrating import check_ours, is_current, migrate, revision_of
from zathura_game.server.store.replaying import games_that_do_not_replay
from zathura_game.server.store.schema import metadata, tables
from zathura_game.server.store.wal import set_aside_foreign_wal
from zathura_game.words.phrases import count

_ROWS_AT_A_TIME = 2000
_MOST_NAMED = 20
_STEPS_BETWEEN_SIGNALS = 100_000
_COUNT = sa.select(sa.func.count()).select_from(tables)


def back_up(location: str | None, file: str) -> int:
    """To a new SQLite file, from either kind of database. Returns the number of games."""
    if is_postgresql(file):
        raise StoreError("A backup is a file. The copy command moves games into PostgreSQL.")
    with _explaining(), _reading(location) as source, _new_file(sqlite_path(file)) as partial:
        if source.dialect.name == "sqlite":
            _vacuum_into(source, partial)
        else:
            _rows_into_sqlite(source, partial)
        with sqlite.read_only(partial).connect() as copy:
            if not sqlite.is_sound(copy):
                raise StoreError("The database is damaged, so no copy was made.")
            _require_replays(copy)
            return copy.execute(_COUNT).scalar_one()


def copy_games(location: str, target: str) -> int:
    """Into a database with no games, or a new file. Returns the number of games."""
    if not is_postgresql(target):
        return back_up(location, target)
    with _explaining(), ExitStack() as opened:
        source = opened.enter_context(_reading(location))
        if source.dialect.name != "sqlite" or not is_current(source):
            # By way of a file of our own, since that may be migrated.
            staged = Path(opened.enter_context(TemporaryDirectory()), "games.sqlite3")
            back_up(location, str(staged))
            sqlite.open_sqlite(staged).dispose()
            source = opened.enter_context(_reading(str(staged)))
        engine = postgresql.open_postgresql(target)
        opened.callback(engine.dispose)
        with engine.begin() as copy:
            _rows_into_postgresql(source, copy)
            return copy.execute(_COUNT).scalar_one()


def _require_replays(copy: sa.Connection) -> None:
    if damaged := list(games_that_do_not_replay(copy)):
        raise StoreError(
            f"No copy was made, because {count(len(damaged), 'game')} cannot be replayed: "
            f"{', '.join(damaged[:_MOST_NAMED])}. The database is damaged, so keep your older "
            "backups. Restore one, or remove each such game with the delete command."
        )


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise StoreError(f"No copy was made ({cause}). Fix that, and try again.") from None


@contextmanager
def _reading(location: str | None) -> Iterator[sa.Connection]:
    """One moment of it. It is not migrated, so that an older version can still use it."""
    engine: sa.Engine
    if location and is_postgresql(location):
        engine = postgresql.engine_for(location).execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )
        name = postgresql.name_of(engine)
    else:
        path = existing_path(location)
        engine, name = sqlite.read_only(path), str(path)
    with ExitStack() as opened:
        opened.callback(engine.dispose)
        connection = opened.enter_context(engine.connect())
        postgresql.allow_long_work(connection)
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        check_ours(connection, name, elsewhere="and try again.")
        if revision_of(connection) is None:
            raise StoreError(f"{name} is empty. Name the database that the server uses.")
        yield connection


@contextmanager
def _new_file(path: Path) -> Iterator[Path]:
    """Gives a place to write it, and moves it from there once it is on the disk."""
    _require_vacant(path)
    if not path.parent.is_dir():
        raise StoreError(f"There is no folder {path.parent}. Make it, or choose another.")
    with TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=path.parent) as folder:
        partial = Path(folder, "part")
        partial.touch(0o600)  # it will hold children's names
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        _require_vacant(path)
        set_aside_foreign_wal(path)
        partial.rename(path)


def _require_vacant(path: Path) -> None:
    # SQLite would play an old journal into the new file, and ruin it.
    for name in (str(path), f"{path}-journal"):
        if os.path.lexists(name):
            raise StoreError(f"{name} is there already. Move it away, or choose another name.")


def _vacuum_into(source: sa.Connection, path: Path) -> None:
    source.rollback()
    driver = source.connection.driver_connection
    assert driver is not None
    # Python notices Ctrl-C only while its own code runs, and SQLite then swallows the exception.
    driver.set_progress_handler(lambda: False, _STEPS_BETWEEN_SIGNALS)
    try:
        driver.execute("VACUUM INTO ?", [str(path)])
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise KeyboardInterrupt from None
        raise


def _rows_into_sqlite(source: sa.Connection, path: Path) -> None:
    url = sa.URL.create("sqlite", database=str(path))
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as copy:
        migrate(copy, revision_of(source))
        schema = sa.MetaData()
        schema.reflect(copy, only=lambda name, _: name in metadata.tables)
        for table in schema.sorted_tables:
            streamed = table.select().execution_options(yield_per=_ROWS_AT_A_TIME)
            with source.execute(streamed) as rows:
                for some in rows.mappings().partitions():
                    copy.execute(table.insert(), list(map(dict, some)))


def _rows_into_postgresql(source: sa.Connection, copy: sa.Connection) -> None:
    import psycopg  # it needs the postgresql extra

    postgresql.allow_long_work(copy)
    copy.exec_driver_sql("LOCK TABLE tables IN EXCLUSIVE MODE")
    if copy.scalar(_COUNT):
        name = postgresql.name_of(copy.engine)
        raise StoreError(f"{name} has games already, and is left as it was. Give an empty one.")
    driver = copy.connection.driver_connection
    assert driver is not None
    for table in metadata.sorted_tables:
        columns = ", ".join(table.columns.keys())
        # As SQLite holds them: COPY takes 0 and 1 for truth, and text for JSON.
        with closing(source.exec_driver_sql(f"SELECT {columns} FROM {table.name}")) as rows:
            statement = f"COPY {table.name} ({columns}) FROM STDIN"
            try:
                with driver.cursor().copy(statement) as stream:
                    for row in rows:
                        stream.write_row(row)
            except psycopg.Error as error:
                raise DBAPIError(statement, None, error) from None
        copy.exec_driver_sql(f"ANALYZE {table.name}")
