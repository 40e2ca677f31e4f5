"""Each browser's shelf, which takes over the flag for Abandon and the Logbook's Remove."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("barred", sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "sharers",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("browser", sa.String, primary_key=True, index=True),
        sa.Column("holder", sa.String, nullable=False),
    )
    op.create_table(
        "shelves",
        sa.Column("browser", sa.String, primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("item", sa.Text, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("entry", sa.Text, nullable=False),
    )
    op.create_table(
        "probes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("noise", sa.Text, nullable=False),
    )
    op.execute(
        """
        INSERT INTO shelves (browser, id, kind, table_id, revision, size, item)
        SELECT DISTINCT browser, table_id, 'game', table_id, 1, 0, CASE
            WHEN finished THEN '{"hidden": ["removed"]}' ELSE '{"hidden": ["abandoned"]}'
        END
        FROM seats JOIN tables ON tables.id = table_id WHERE abandoned AND browser IS NOT NULL
        """
    )
    with op.batch_alter_table("seats") as seats:
        seats.drop_column("abandoned")
        seats.add_column(sa.Column("claims", sa.Integer, nullable=False, server_default="0"))
        seats.add_column(sa.Column("stood_in", sa.JSON, nullable=False, server_default="[]"))
        seats.add_column(sa.Column("face", sa.String))
