"""What is different about a game that travels from device to device."""

from random import Random

from zathura_game.app.protocol import Newcomers
from zathura_game.bots import sensible_move
from zathura_game.records import Record, restarted
from zathura_game.rules.events import TurnBegan
from zathura_game.rules.game import Game
from zathura_game.rules.state import Ask
from zathura_game.shelf.items import ByMessage, HelpAnswer, digest
from zathura_game.table.luck import Luck
from zathura_game.table.match import is_finished

# Only a game that began in a lobby has so long a seed. It had its id before it had its players.
LOBBY_SEED_BYTES = 16


def id_for(record: Record, seed: str) -> str:
    """Every device gives a game the same id."""
    return lobby_id(seed) if len(seed) == 2 * LOBBY_SEED_BYTES else digest("id", seed, record.names)


def lobby_id(seed: str) -> str:
    return digest("id", seed)


class SealedLuck(Luck):
    """The same on every device, however often a link is opened."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def rng_for(self, game: Game) -> Random:
        return Random(int(digest(self._seed, game.move_count), 16))


def move_made_for_someone(game: Game, by_message: ByMessage) -> str | None:
    """The next move, if it is not worth a message."""
    question = game.position().question
    if question is None or is_finished(game):
        return None
    is_elsewhere = question.actor not in by_message["yours"]
    if game.is_chance:
        is_for_another = question.actor != question.seat
        if is_for_another or (is_elsewhere and not _begins_a_turn(game)):
            return SealedLuck(by_message["seed"]).draw(game)
    elif question.kind is Ask.OFFER and is_elsewhere:
        return _answer_to_call(game, HelpAnswer(by_message["help_answers"][question.actor]))
    elif question.kind is Ask.ROLLER and is_elsewhere:  # everyone rolls the same die
        return sensible_move(game)
    return None


def newcomers(game: Game) -> Newcomers:
    past, seen = restarted(game), [0] * game.players
    for move in game.moves:
        turn = past.position().turn
        if any(isinstance(event, TurnBegan) for event in past.play(move)):
            seen[turn] = past.move_count
    return {"awaited": None if is_finished(game) else game.actor, "seen": seen}


def _begins_a_turn(game: Game) -> bool:
    return game.move_count in newcomers(game)["seen"]


def _answer_to_call(game: Game, answer: HelpAnswer) -> str | None:
    match answer:
        case HelpAnswer.ASK:
            return None
        case HelpAnswer.OFFER:
            return game.legal_moves()[0]
        case HelpAnswer.REFUSE:
            return "refuse"
        case HelpAnswer.SENSIBLE:
            return sensible_move(game)
