"""The commit that nearly every move makes, on SQLite: one statement, straight to the driver.

Through SQLAlchemy it takes four, and each has to win the GIL back from the event loop. That costs a
third of the server's speed at a steady pace, and a tenth flat out.
"""

import sqlite3
import time
from collections.abc import Sequence

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.exc import DBAPIError

from zathura_game.server.store.changes import Change

_INSERT = "INSERT INTO moves (played_at, table_id, number, move)"
# The blanks are a table, its version, its number of moves, this move's number, and the move. A
# table that is no longer so gives a null id, which the column refuses, and nothing is written.
_ROW = """
    (
        SELECT tables.id FROM tables WHERE tables.id = {} AND version = {}
        AND {} = coalesce((SELECT max(number) + 1 FROM moves WHERE table_id = tables.id), 0)
    ),
    {}, {}
"""
_FROM_JSON = [f"json_extract(entry.value, '$[{blank}]')" for blank in range(5)]
_APPEND_MANY = f"{_INSERT} SELECT ?, {_ROW.format(*_FROM_JSON)} FROM json_each(?) AS entry"
# On a quiet server most moves come alone, and then this takes a third less.
_APPEND_ONE = f"{_INSERT} VALUES (?, {_ROW.format(*'?????')})"


def only_moves(changes: Sequence[Change]) -> bool:
    return all(change.expected and change.moves and not change.statements for change in changes)


class Appender:
    """It keeps one of the engine's connections, on which a lone statement commits by itself."""

    def __init__(self, engine: sa.Engine) -> None:
        self._connection = engine.raw_connection()
        self._cursor = self._connection.cursor()
        self._cursor.execute("PRAGMA cache_size=-2000")  # this one reads the same pages again

    def append(self, changes: Sequence[Change]) -> None:
        entries = [
            (change.table_id, *(change.expected or ()), number, move)
            for change in changes
            for number, move in enumerate(change.moves, change.first_move)
        ]
        try:
            if len(entries) == 1:
                self._cursor.execute(_APPEND_ONE, (time.time(), *entries[0]))
            else:
                self._cursor.execute(_APPEND_MANY, (time.time(), to_json(entries).decode()))
        except sqlite3.Error as error:
            raise DBAPIError.instance(None, None, error, sqlite3.Error) from error

    def close(self) -> None:
        self._cursor.close()
        self._connection.close()
