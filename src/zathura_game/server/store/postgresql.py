"""Opening a PostgreSQL database."""

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError

from zathura_game.errors import StoreError
from zathura_game.server.store.migrating import check_ours, migrate

_MIGRATION_LOCK = 0x5A415448
# So that a database which has gone silent fails a move in seconds, and not in minutes.
_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "5"}
# A process that freezes in mid-commit would otherwise keep its locks, and stop all the others.
_IDLE_TRANSACTION_MS = 10_000
# No move waits for long. Only migrations and the operator's commands may.
_LOCK_MS, _STATEMENT_MS, _LONG_LOCK_MS = 2000, 5000, 60_000


def engine_for(location: str) -> sa.Engine:
    try:
        given = sa.make_url(location)
        url = given.set(drivername="postgresql+psycopg", query={**_PATIENCE, **given.query})
        engine = sa.create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except (ArgumentError, ValueError):
        raise StoreError("Write --db as postgresql://USER:PASSWORD@HOST:PORT/DATABASE.") from None
    except ImportError:
        raise StoreError(
            'PostgreSQL needs an extra. In the project\'s folder, run: pip install ".[postgresql]"'
        ) from None
    sa.event.listen(engine, "connect", _configure)
    return engine


def name_of(engine: sa.Engine) -> str:
    """Without its password."""
    return f"The database {engine.url.database or ''}".strip()


def allow_long_work(connection: sa.Connection) -> None:
    """For this transaction. SQLite has no such limits to lift."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_LONG_LOCK_MS}")


def open_postgresql(location: str) -> sa.Engine:
    engine = engine_for(location)
    name = name_of(engine)
    try:
        with engine.begin() as connection:
            allow_long_work(connection)
            # Several processes may start at once.
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            check_ours(connection, name)
            migrate(connection)
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise StoreError(
            f"{name} cannot be opened ({cause}). Check --db, and that PostgreSQL is running."
        ) from None
    return engine


def _configure(connection: DBAPIConnection, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"SET idle_in_transaction_session_timeout = {_IDLE_TRANSACTION_MS}")
    cursor.execute(f"SET lock_timeout = {_LOCK_MS}")
    cursor.execute(f"SET statement_timeout = {_STATEMENT_MS}")
    # Every other value waits for the disk, and some for a replica too.
    cursor.execute(
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()
