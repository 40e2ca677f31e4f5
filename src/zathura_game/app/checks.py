"""Checking what comes from outside. Only an edition of one's own needs Pydantic."""

from collections.abc import Iterator
from contextlib import contextmanager

from zathura_game.app.protocol import ByMessage, HelpAnswer
from zathura_game.app.saved import too_new
from zathura_game.bots import BOTS
from zathura_game.editions import BUILT_IN, edition_from_dict, load_edition
from zathura_game.errors import RecordError
from zathura_game.match.setups import seating_for
from zathura_game.names import kept_name
from zathura_game.players import Player, ShipColor
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.rules.house_rules import HouseRule

_LONGEST_SEED = 64


@contextmanager
def refused_as(sentence: str) -> Iterator[None]:
    """Nobody types a link or a backup, so the place of a mistake in one would help nobody."""
    try:
        yield
    except RecordError:
        raise
    except (ValueError, RecursionError, OverflowError):
        raise RecordError(sentence) from None


def opening_of(edition: object, house_rules: object, players: object) -> Record:
    """A stored game before its first move."""
    if not isinstance(house_rules, list) or not isinstance(players, list):
        raise ValueError(house_rules, players)
    if any(rule not in list(HouseRule) for rule in house_rules):
        raise too_new()
    game = Game(_edition(edition), len(players), house_rules)
    record = Record(game, tuple(map(_player, players)))
    seating_for(record, "anyone")
    return record


def by_message_of(record: Record, seed: object, answers: object, yours: object) -> ByMessage:
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    match seed, answers, yours:
        case str(seed), [*answers], [*yours] if (
            seed.isalnum() and len(seed) <= _LONGEST_SEED and len(answers) == len(record.players)
        ):
            return {
                "seed": seed,
                "help_answers": [HelpAnswer(str(answer)) for answer in answers],
                "yours": [seat for seat in people if seat in yours],
            }
    raise ValueError(seed, answers, yours)


def _edition(value: object) -> Edition:
    if not isinstance(value, str):
        return edition_from_dict(value)
    if value not in BUILT_IN:
        raise too_new()
    return load_edition(value)


def _player(value: object) -> Player:
    match value:
        case {"name": str(name), "color": str(color), "bot": str() | None as bot}:
            if bot is not None and bot not in BOTS:
                raise too_new()
            return Player(kept_name(name), ShipColor(color), bot)
    raise ValueError(value)
