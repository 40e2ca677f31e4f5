"""Whether every game in a copy of the database can be played again, as its tables would."""

import json
from collections.abc import Iterator

import sqlalchemy as sa

from zathura_game.errors import ZathuraError
from zathura_game.rules.game import Game
from zathura_game.server.store.queries import edition_in
from zathura_game.table.match import is_finished

# Only what every revision of the database has.
_GAMES = """
    SELECT id, edition, house_rules, finished,
        (SELECT count(*) FROM seats WHERE table_id = tables.id)
    FROM tables WHERE finished OR EXISTS (SELECT 1 FROM moves WHERE table_id = tables.id)
"""
_MOVES = "SELECT number, move FROM moves WHERE table_id = ? ORDER BY number"
_STRAYS = "SELECT DISTINCT table_id FROM moves WHERE table_id NOT IN (SELECT id FROM tables)"


def games_that_do_not_replay(copy: sa.Connection) -> Iterator[str]:
    """Their ids. The copy is a SQLite file."""
    yield from copy.exec_driver_sql(_STRAYS).scalars()
    for table_id, edition, house_rules, finished, players in copy.exec_driver_sql(_GAMES):
        try:
            game = Game(edition_in(edition), players, json.loads(house_rules))
            for number, move in copy.exec_driver_sql(_MOVES, (table_id,)).all():
                if number != game.move_count:
                    raise ValueError(number)
                game.play(move)
            if finished and not is_finished(game):
                raise ValueError(game.move_count)
        except (ValueError, ZathuraError):
            yield table_id
