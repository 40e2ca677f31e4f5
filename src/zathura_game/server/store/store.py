"""The database, as the event loop uses it: nothing here blocks."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from zathura_game.errors import StoreError
from zathura_game.server.store import changes
from zathura_game.server.store.appending import Appender, only_moves
from zathura_game.server.store.changes import Change, Conflict
from zathura_game.server.store.read_threads import ReadThreads
from zathura_game.server.store.wal import Folder
from zathura_game.server.store.writer import Writer
from zathura_game.words.catalogue import tr

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

# The database's own timeouts are shorter. This one is for a database that says nothing at all.
PATIENCE_SECONDS = 6.0
# Uploads this long are written one at a time, or a move would wait for a commit of them all.
_MANY_MOVES = 500
# Anyone may ask after its health. All who ask within this time share one write.
_PROBE_PAUSE_SECONDS = 0.1
CHANNEL = "zathura"
NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', each) FROM unnest(CAST(:all AS text[])) AS each")

_log = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        # Whether other server processes may be using it too.
        self.shared = engine.dialect.name == "postgresql"
        self.process = secrets.token_hex(4)
        snapshot = {"isolation_level": "REPEATABLE READ"} if self.shared else {}
        self._reader = engine.execution_options(**snapshot)
        self._writing = engine.execution_options(writing=True)
        self._appender = None if self.shared else Appender(engine)
        self._folder = None if self.shared else Folder(engine)
        self._writer = Writer(self._transact, self._fold, self._let_go)
        self._probe: asyncio.Task[None] | None = None
        self._long_write = asyncio.Lock()
        self._readers = ReadThreads()

    def close(self) -> None:
        self._readers.close()
        self._writer.close()
        self.engine.dispose()

    async def write(self, change: Change) -> None:
        """Returns once it is durable. After a StoreError, it may or may not have been made."""
        try:
            if len(change.moves) < _MANY_MOVES:
                await self._writer.commit(change, PATIENCE_SECONDS)
            else:
                async with asyncio.timeout(PATIENCE_SECONDS), self._long_write:
                    await self._writer.commit(change, PATIENCE_SECONDS)
        except IntegrityError as error:
            raise Conflict from error
        except (SQLAlchemyError, TimeoutError) as error:
            _report(error)
            raise _not_saved() from error

    async def check(self) -> None:
        """Raises a StoreError if the database is away, locked or full."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._write_a_probe())
        await asyncio.shield(self._probe)

    async def _write_a_probe(self) -> None:
        await asyncio.sleep(_PROBE_PAUSE_SECONDS)
        await self.write(Change(statements=changes.probe()))
        if self._folder and self._folder.failure:
            _report(self._folder.failure)
            raise _not_saved()

    async def read(
        self,
        query: Callable[Concatenate[sa.Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a query from `reading`, on one snapshot of the database."""

        def run() -> Result:
            with self._reader.connect() as connection:
                return query(connection, *args, **kwargs)

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._readers.run(run)
        except (SQLAlchemyError, TimeoutError) as error:
            _report(error)
            raise StoreError(
                tr("The saved games cannot be read just now. Please try again.")
            ) from error

    def _transact(self, batch: Sequence[Change]) -> None:
        if self._appender and only_moves(batch):
            self._appender.append(batch)
            return
        with self._writing.begin() as connection:
            changes.apply(connection, batch)
            if self.shared:
                notes = [f"changed {self.process} {c.table_id}" for c in batch if c.table_id]
                connection.execute(NOTIFY, {"all": notes})

    def _fold(self) -> None:
        if self._folder:
            self._folder.fold()

    def _let_go(self) -> None:
        if self._appender and self._folder:
            self._appender.close()
            self._folder.close()


def _not_saved() -> StoreError:
    return StoreError(
        tr("That could not be saved: the disk may be full, or the database away. Please try again.")
    )


def _report(error: Exception) -> None:
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    _log.warning("Database: %s", cause or "no answer")
