"""Lobbies, hosts, codes, stand-ins and tickets."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for column in (
        sa.Column("started", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("version", sa.Integer, nullable=False, server_default="0"),
        sa.Column("host", sa.String),
        sa.Column("code", sa.String),
        sa.Column("next_table", sa.String),
    ):
        op.add_column("tables", column)
    op.add_column(
        "seats", sa.Column("stand_in", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("seats", sa.Column("ticket", sa.String))
    op.add_column("seats", sa.Column("ticket_expires", sa.Double))
    op.create_index("ix_tables_code", "tables", ["code"], unique=True)
    op.create_index("ix_seats_ticket", "seats", ["ticket"])
    # One browser holds all the human seats of each table that exists already.
    op.execute(
        "UPDATE tables SET host = (SELECT max(browser) FROM seats WHERE table_id = tables.id)"
    )
