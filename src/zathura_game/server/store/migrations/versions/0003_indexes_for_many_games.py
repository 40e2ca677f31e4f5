"""Indexes, so that tidying, listing and deleting need not read every game."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index("ix_tables_age", "tables", ["id", "created_at", "started", "finished"])
    for name, column, where in (
        ("ix_tables_lobbies", "created_at", ~sa.column("started", sa.Boolean)),
        ("ix_tables_coded", "created_at", sa.column("code").is_not(None)),
        ("ix_tables_next_table", "next_table", sa.column("next_table").is_not(None)),
    ):
        op.create_index(name, "tables", [column], sqlite_where=where, postgresql_where=where)
