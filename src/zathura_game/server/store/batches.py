"""The two statements that every commit of moves runs, each over a whole batch.

A batch goes in as one JSON array, and one row at most comes out. SQLite's driver gives up the GIL
at every row, and winning it back from the busy event loop costs more than the row does.
"""

from functools import cache

import sqlalchemy as sa

from zathura_game.server.store.queries import MOVE_COUNT
from zathura_game.server.store.schema import moves, tables


def _batch(dialect: str) -> sa.TableValuedAlias:
    each = sa.func.json_each if dialect == "sqlite" else sa.func.json_array_elements
    return each(sa.bindparam("batch", type_=sa.JSON)).table_valued(sa.column("value", sa.JSON))


@cache
def count_unchanged(dialect: str) -> sa.Executable:
    """Of a batch of [table, version, number of moves], lock and count the tables that are so."""
    batch = _batch(dialect)
    entry = batch.c.value
    unchanged = (
        sa.select(tables.c.id)
        .join_from(batch, tables, tables.c.id == entry[0].as_string())
        .where(tables.c.version == entry[1].as_integer(), entry[2].as_integer() == MOVE_COUNT)
        # One that is locked elsewhere counts as changed. Waiting for it would hold up the rest.
        .with_for_update(of=tables, skip_locked=True)
    )
    return sa.select(sa.func.count(unchanged.subquery().c.id.distinct()))


@cache
def insert_moves(dialect: str) -> sa.Executable:
    """A batch of [table, number, move], all played `now`."""
    entry = _batch(dialect).c.value
    rows = sa.select(
        entry[0].as_string(),
        entry[1].as_integer(),
        entry[2].as_string(),
        sa.bindparam("now", type_=sa.Double),
    )
    return moves.insert().from_select(["table_id", "number", "move", "played_at"], rows)
