"""From a set-up or a record to a game that one holder plays."""

from collections.abc import Iterable, Sequence

from zathura_game.bots import bots_of
from zathura_game.errors import SetupError
from zathura_game.match.match import is_finished
from zathura_game.match.refusals import Refusal, Why
from zathura_game.match.seating import Seat, Seating
from zathura_game.players import Player, check_told_apart
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.words.catalogue import tr


def new_record(
    players: Sequence[Player], first: int, edition: Edition, house_rules: Iterable[str]
) -> Record:
    """A game with no moves yet, in which the player who goes `first` has seat 0."""
    seated = (*players[first:], *players[:first])
    check_told_apart(seated)
    return Record(Game(edition, len(seated), house_rules), seated)


def seating_for(record: Record, holder: str) -> Seating:
    """`holder` plays for every person in the record."""
    if all(bots_of(record.players)):
        raise SetupError(tr("Every player is a bot. Make at least one of them a person."))
    seats = tuple(Seat(player, None if player.bot else holder) for player in record.players)
    return Seating(record.game.edition, tuple(record.game.house_rules), seats, holder, started=True)


def require_finished(game: Game) -> None:
    if not is_finished(game):
        raise Refusal(Why.ILLEGAL, tr("This game is not over yet."))
