"""Checking that a database is ours, and bringing it up to date.

Alembic is imported only for an old database, since it would add a tenth to a server's memory.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from zathura_game.errors import StoreError
from zathura_game.server.store.schema import metadata

if TYPE_CHECKING:
    from alembic.config import Config

ELSEWHERE = "or start with another one: serve --db PATH."

_FOLDER = Path(__file__).with_name("migrations")
# A migration's file begins with its revision.
REVISIONS = sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9]*.py"))
# Where Alembic notes a database's revision.
_VERSION = sa.Table(
    "alembic_version",
    sa.MetaData(),
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def check_ours(connection: sa.Connection, name: str, elsewhere: str = ELSEWHERE) -> None:
    revisions = _revisions(connection)
    present = set(sa.inspect(connection).get_table_names())
    if not set(revisions).issubset(REVISIONS):
        raise StoreError(
            f"{name} was made by a newer version of Zathura, and is left as it was. "
            f"Upgrade zathura-game, {elsewhere}"
        )
    if present and not (revisions and present >= {"tables", "seats", "moves"}):
        raise StoreError(
            f"{name} is damaged or is not a Zathura database, and is left as it was. "
            f"Check its name, {elsewhere}"
        )


def revision_of(connection: sa.Connection) -> str | None:
    return next(iter(_revisions(connection)), None)


def is_current(connection: sa.Connection) -> bool:
    return revision_of(connection) == REVISIONS[-1]


def migrate(connection: sa.Connection, revision: str | None = None) -> None:
    """To the latest revision, unless another is named."""
    present, wanted = revision_of(connection), revision or REVISIONS[-1]
    if present is None and wanted == REVISIONS[-1]:
        metadata.create_all(connection)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(_VERSION.insert().values(version_num=wanted))
    elif present != wanted:
        from alembic import command

        command.upgrade(alembic_config(connection), wanted)


def alembic_config(connection: sa.Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    return config


def _revisions(connection: sa.Connection) -> Sequence[str]:
    if not sa.inspect(connection).has_table(_VERSION.name):
        return ()
    return connection.scalars(_VERSION.select()).all()
