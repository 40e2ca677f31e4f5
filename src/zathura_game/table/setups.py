"""From a set-up or a record to a game that one holder plays."""

from zathura_game.bots import BOTS, bots_of
from zathura_game.editions import BUILT_IN, edition_named
from zathura_game.errors import SetupError
from zathura_game.records import Record, new_record
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game
from zathura_game.table.arguments import house_rules_in
from zathura_game.table.match import is_finished
from zathura_game.table.refusals import Refusal, Why
from zathura_game.table.seating import Seat, Seating
from zathura_game.validation.mistakes import Mistake, at, known_word, sized_list, value_at
from zathura_game.validation.names import clean_name
from zathura_game.validation.players import Player, ShipColor, check_told_apart, checked_face
from zathura_game.words.catalogue import tr


def record_for(setup: object) -> Record:
    """From a `Setup` as a page sends it. The player who goes `first` gets seat 0."""
    with at("players"):
        seats = sized_list(value_at(setup, "players"), MIN_PLAYERS, MAX_PLAYERS)
        players = [_player(number, seat) for number, seat in enumerate(seats)]
    first = value_at(setup, "first") or 0
    if type(first) is not int or not 0 <= first < len(players):
        raise Mistake(tr("That is not a seat. Write 0 to {last}.", last=len(players) - 1), "first")
    with at("edition"):
        edition = edition_named(value_at(setup, "edition") or BUILT_IN[0])
    with at("house_rules"):
        house_rules = house_rules_in(value_at(setup, "house_rules") or [])
    seated = (*players[first:], *players[:first])
    check_told_apart(players)
    return new_record(edition, seated, house_rules)


def _player(number: int, seat: object) -> Player:
    name, color, bot = (value_at(seat, key) for key in ("name", "color", "bot"))
    with at(number, "name"):
        name = clean_name(name if isinstance(name, str) else "")
    with at(number):
        bot = None if bot is None else known_word(bot, BOTS)
        face = checked_face(value_at(seat, "face"))
        return Player(name, ShipColor(known_word(color, ShipColor)), bot, face)


def seating_for(record: Record, holder: str) -> Seating:
    """`holder` plays for every person in the record."""
    if all(bots_of(record.players)):
        raise SetupError(tr("Every player is a bot. Make at least one of them a person."))
    seats = tuple(Seat(player, None if player.bot else holder) for player in record.players)
    return Seating(record.game.edition, tuple(record.game.house_rules), seats, holder, started=True)


def require_finished(game: Game) -> None:
    if not is_finished(game):
        raise Refusal(Why.ILLEGAL, tr("This game is not over yet."))
