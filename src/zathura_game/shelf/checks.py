"""Checking an item that comes from outside. Only an edition of one's own needs Pydantic."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from zathura_game.bots import BOTS
from zathura_game.editions import BUILT_IN, edition_from_dict, load_edition
from zathura_game.errors import RecordError
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS, Game
from zathura_game.rules.house_rules import HouseRule
from zathura_game.shelf.bounds import is_game, is_item, is_saved_edition
from zathura_game.shelf.games import saved_game, too_new
from zathura_game.shelf.items import ByMessage, Editions, HelpAnswer, Item, SavedGame, SetAside
from zathura_game.table.setups import seating_for
from zathura_game.validation.mistakes import value_at
from zathura_game.validation.names import kept_name
from zathura_game.validation.players import Player, ShipColor, checked_face

_LONGEST_SEED = 64
_LONGEST_NAME = 40


@contextmanager
def refused_as(sentence: str) -> Iterator[None]:
    """Nobody types a link or a backup, so the place of a mistake in one would help nobody."""
    try:
        yield
    except RecordError:
        raise
    except (ValueError, OverflowError, zlib.error):
        raise RecordError(sentence) from None


def checked(value: Any) -> Item:
    """Raises a ValueError unless it is whole. A game is validated and replayed."""
    if not is_item(value):
        raise ValueError(set_aside(value))
    return _checked_game(value) if is_game(value) else cast(Item, value)


def editions_among(stored: Iterable[Any]) -> Editions:
    found: Editions = {"editions": [], "set_aside": []}
    for value in stored:
        if is_saved_edition(value):
            found["editions"].append(value)
        else:
            found["set_aside"].append(set_aside(value))
    return found


def set_aside(value: object) -> SetAside:
    """By whatever can still be read of its players or its title."""
    players, item_id = value_at(value, "players"), value_at(value, "id")
    named = players[:MAX_PLAYERS] if isinstance(players, list) else [value_at(value, "edition")]
    names = [name for each in named if isinstance(name := value_at(each, "name"), str)]
    item_id = item_id if isinstance(item_id, str) else ""
    name = ", ".join(each[:_LONGEST_NAME] for each in names)
    return {"id": item_id, "name": name or item_id[:_LONGEST_NAME] or "?"}


def _checked_game(found: SavedGame) -> SavedGame:
    record = opening_of(found["edition"], found["house_rules"], found["players"])
    for move in found["moves"]:
        record.game.play(move)
    game = saved_game(record, found["id"], found["changed"])
    game["hidden"], game["came_from"] = found["hidden"], found["came_from"]
    if by := found["by_message"]:
        game["by_message"] = by_message_of(
            record, by["seed"], by["help_answers"], by["yours"], by.get("answers_given")
        )
    if "stood_in" in found:
        # No bot stands in for anyone in a game that has just arrived.
        end = {record.game.move_count}
        game["stood_in"] = [sorted({*at} ^ end) if len(at) % 2 else at for at in found["stood_in"]]
    if "seat_key" in found:
        game["seat_key"] = found["seat_key"]
    if "live" in found:
        game["live"] = found["live"]
    return game


def opening_of(edition: object, house_rules: object, players: object) -> Record:
    """A stored game before its first move."""
    if not isinstance(house_rules, list) or not isinstance(players, list):
        raise ValueError(house_rules, players)
    if any(rule not in list(HouseRule) for rule in house_rules):
        raise too_new()
    game = Game(_edition(edition), len(players), house_rules)
    record = Record(game, tuple(map(checked_player, players)))
    seating_for(record, "anyone")
    return record


def by_message_of(
    record: Record, seed: object, answers: object, yours: object, given: object = None
) -> ByMessage:
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    match seed, answers, yours:
        case str(seed), [*answers], [*yours] if (
            seed.isalnum() and len(seed) <= _LONGEST_SEED and len(answers) == len(record.players)
        ):
            found: ByMessage = {
                "seed": seed,
                "help_answers": [HelpAnswer(str(answer)) for answer in answers],
                "yours": [seat for seat in people if seat in yours],
            }
            if isinstance(given, list) and [type(each) for each in given] == [int] * len(answers):
                found["answers_given"] = [max(0, min(each, 2**31)) for each in given]
            return found
    raise ValueError(seed, answers, yours)


def _edition(value: object) -> Edition:
    if not isinstance(value, str):
        return edition_from_dict(value)
    if value not in BUILT_IN:
        raise too_new()
    return load_edition(value)


def checked_player(value: object) -> Player:
    match value:
        case {"name": str(name), "color": str(color), "bot": str() | None as bot, **rest}:
            if bot is not None and bot not in BOTS:
                raise too_new()
            return Player(kept_name(name), ShipColor(color), bot, checked_face(rest.get("face")))
    raise ValueError(value)
