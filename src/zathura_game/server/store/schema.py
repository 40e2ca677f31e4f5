"""The database as it is today. A change here needs a migration; a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    # JSON, as in a record, so that a game outlives changes to the built-in editions.
    sa.Column("edition", sa.Text, nullable=False),
    sa.Column("house_rules", sa.JSON, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("started", sa.Boolean, nullable=False, server_default=sa.true()),
    # Rises with every change to this row or the seats. Each move checks it.
    sa.Column("version", sa.Integer, nullable=False, server_default="0"),
    sa.Column("host", sa.String),
    sa.Column("code", sa.String, index=True, unique=True),
    sa.Column("next_table", sa.String),
    # The holders whom the host has removed, and hashes of their addresses.
    sa.Column("barred", sa.JSON, nullable=False, server_default="[]"),
    # A row holds a whole edition, so reading every one is slow. Lists read this instead.
    sa.Index("ix_tables_age", "id", "created_at", "started", "finished"),
)
for _name, _column, _where in (
    ("ix_tables_lobbies", tables.c.created_at, ~tables.c.started),
    ("ix_tables_coded", tables.c.created_at, tables.c.code.is_not(None)),
    ("ix_tables_next_table", tables.c.next_table, tables.c.next_table.is_not(None)),
):
    sa.Index(_name, _column, sqlite_where=_where, postgresql_where=_where)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("color", sa.String, nullable=False),
    sa.Column("bot", sa.String),
    # The seat's holder: the hash of a browser's credential. Null for a bot.
    sa.Column("browser", sa.String, index=True),
    sa.Column("stand_in", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("ticket", sa.String, index=True),
    sa.Column("ticket_expires", sa.Double),
    sa.Column("claims", sa.Integer, nullable=False, server_default="0"),
    sa.Column("stood_in", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("face", sa.String),
)

moves = sa.Table(
    "moves",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("move", sa.String, nullable=False),
    sa.Column("played_at", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# A browser that has restored a backup plays the seats of the one that made it.
sharers = sa.Table(
    "sharers",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("browser", sa.String, primary_key=True, index=True),
    sa.Column("holder", sa.String, nullable=False),
)

# A browser's editions and settings. A game is on its shelf by having a seat, and has a row here
# only for what its table does not hold.
shelves = sa.Table(
    "shelves",
    metadata,
    sa.Column("browser", sa.String, primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("table_id", sa.ForeignKey("tables.id"), index=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("item", sa.Text, nullable=False),
)

# What the Logbook has worked out from a finished game.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("entry", sa.Text, nullable=False),
)

# The health check writes here, to see that there is room.
probes = sa.Table(
    "probes",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("noise", sa.Text, nullable=False),
)
