"""People to sit at a game, with no host."""

from zathura_game.records import Record
from zathura_game.table.seating import Seat, Seating
from zathura_game.validation.players import Player, ShipColor

NAMES = ["Ada", "Bo", "Cy", "Di"]


def players_of(game, bots=None, names=NAMES):
    colors = list(ShipColor)
    return tuple(Player(names[s], colors[s], (bots or {}).get(s)) for s in range(game.players))


def record_of(game, names=NAMES):
    return Record(game, players_of(game, names=names))


def seating_of(game, bots=None):
    """A person's holder is their name in small letters, and Ada is the host."""
    seats = tuple(Seat(p, None if p.bot else p.name.lower()) for p in players_of(game, bots))
    return Seating(game.edition, tuple(game.house_rules), seats, "ada", started=True)
