"""Checking that a database is ours, and bringing it up to date."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from zathura_game.errors import StoreError

ELSEWHERE = "or start with another one: serve --db PATH."


def check_ours(connection: sa.Connection, name: str, elsewhere: str = ELSEWHERE) -> None:
    revisions = MigrationContext.configure(connection).get_current_heads()
    present = set(sa.inspect(connection).get_table_names())
    scripts = ScriptDirectory.from_config(alembic_config())
    known = {script.revision for script in scripts.walk_revisions()}
    if not known.issuperset(revisions):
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
    return MigrationContext.configure(connection).get_current_revision()


def is_current(connection: sa.Connection) -> bool:
    latest = ScriptDirectory.from_config(alembic_config()).get_current_head()
    return revision_of(connection) == latest


def migrate(connection: sa.Connection, revision: str | None = None) -> None:
    command.upgrade(alembic_config(connection), revision or "head")


def alembic_config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
