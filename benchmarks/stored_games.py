"""A database of many games, filled with bulk SQL."""

import time
from random import Random

import sqlalchemy as sa

from zathura_game import Game, load_edition
from zathura_game.bots import sensible_move
from zathura_game.records import Record
from zathura_game.server.codes import hashed
from zathura_game.server.store import changes
from zathura_game.server.store.changes import Change
from zathura_game.server.store.database import open_database
from zathura_game.server.store.postgresql import allow_long_work
from zathura_game.table.match import is_finished
from zathura_game.table.setups import seating_for
from zathura_game.validation.players import Player, ShipColor

# One browser, which has the same games however many there are.
CREDENTIAL, ITS_GAMES = "b" * 43, 20
DAYS = 1000

# Copy number n of the model game is n steps old. Every other one is cut short, and so unfinished.
_COPIES = (
    """INSERT INTO tables (id, edition, house_rules, created_at, finished, started, version, host)
    SELECT copies.id, edition, house_rules, :now - n * :step, n % 2 = 0, started, version, holder
    FROM copies, tables WHERE tables.id = 'model'""",
    """INSERT INTO seats (table_id, seat, name, color, browser)
    SELECT id, seat, name, color, holder FROM copies, seats WHERE table_id = 'model'""",
    """INSERT INTO moves (table_id, number, move, played_at)
    SELECT id, number, move, :now - n * :step FROM copies CROSS JOIN moves
    WHERE table_id = 'model' AND (n % 2 = 0 OR number < 20)""",
)


def fill(database: str, games: int, edition: str = "standard", seed: int = 0) -> None:
    """They are spread evenly over the last `DAYS` days."""
    record, rng = _finished_game(edition), Random(seed)
    seating = seating_for(record, "nobody")
    model = Change("model", None, changes.create("model", seating), record.game.moves)
    copies = [
        {"id": rng.randbytes(8).hex(), "n": n, "holder": hashed(_credential(n))}
        for n in range(1, games + 1)
    ]
    times = {"now": time.time(), "step": DAYS * 24 * 60 * 60 / games}
    engine = open_database(database)
    with engine.execution_options(writing=True).begin() as connection:
        allow_long_work(connection)
        changes.apply(connection, [model])
        connection.execute(sa.text("CREATE TEMP TABLE copies (id TEXT, n INTEGER, holder TEXT)"))
        connection.execute(
            sa.text("INSERT INTO copies VALUES (:id, :n, :holder)"),
            sorted(copies, key=lambda copy: str(copy["id"])),
        )
        for statement in _COPIES:
            connection.execute(sa.text(statement), times)
        changes.apply(connection, [Change(statements=changes.delete("model"))])
        if engine.name == "postgresql":
            connection.execute(sa.text("ANALYZE"))  # as its autovacuum would have
    engine.dispose()


def _credential(n: int) -> str:
    return CREDENTIAL if n <= ITS_GAMES else f"family {n // ITS_GAMES}"


def _finished_game(edition: str) -> Record:
    game, rng = Game(load_edition(edition), 3), Random(1)
    while not is_finished(game):
        game.play(game.sample(rng) if game.is_chance else sensible_move(game))
    return Record(game, tuple(map(Player, ["Ada", "Bo", "Cy"], ShipColor)))
