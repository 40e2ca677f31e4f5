"""Starting a game and moving it on. Each function returns what the page must store."""

import secrets
import time
from dataclasses import replace
from random import Random

from zathura_game.app.by_message import SealedLuck, id_for, move_made_for_someone
from zathura_game.editions import edition_from_request, load_edition
from zathura_game.errors import SetupError
from zathura_game.match.luck import Luck
from zathura_game.match.match import Match
from zathura_game.match.seating import Seat
from zathura_game.match.setups import new_record, require_finished, seating_for
from zathura_game.mistakes import Mistake
from zathura_game.names import clean_name
from zathura_game.players import Player, ShipColor
from zathura_game.presenter.answers import Setup
from zathura_game.records import Record, record_to_carry_on
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.shelf.games import played_on, record_of, saved_game
from zathura_game.shelf.items import ByMessage, HelpAnswer, SavedGame, digest
from zathura_game.words.catalogue import tr

# The only two holders of a seat.
HERE, ELSEWHERE = "here", "elsewhere"

_LUCK = Luck(Random())


def match_of(saved: SavedGame) -> Match:
    record, by_message = record_of(saved), saved["by_message"]
    seating = replace(seating_for(record, HERE), next_table=saved["next_table"])
    if by_message is None:
        return Match(seating, record.game, _LUCK)
    seats = tuple(
        seat if seat.bot or number in by_message["yours"] else Seat(seat.player, ELSEWHERE)
        for number, seat in enumerate(seating.seats)
    )
    return Match(replace(seating, seats=seats), record.game, SealedLuck(by_message["seed"]))


def start(setup: Setup) -> SavedGame:
    return _new_game(_record_for(setup))


def start_by_message(setup: Setup) -> SavedGame:
    """Whoever sets it up is the first person on the list."""
    record = _record_for(setup)
    people = [number for number, player in enumerate(setup["players"]) if not player["bot"]]
    if len(people) < 2:
        raise SetupError(tr("A game by message needs two people or more. Make a bot a person."))
    seed = secrets.token_hex(8)
    by_message: ByMessage = {
        "seed": seed,
        "help_answers": [HelpAnswer.ASK] * len(record.players),
        "yours": [(people[0] - setup["first"]) % len(record.players)],
    }
    return saved_game(record, id_for(record, seed), time.time(), by_message)


def carry_on(file: bytes) -> SavedGame:
    return _new_game(record_to_carry_on(file))


def again(saved: SavedGame) -> SavedGame:
    """However many tabs or devices ask, they make the same next game."""
    match, before = match_of(saved), saved["by_message"]
    require_finished(match.game)
    seating = match.seating.rotated()
    record = Record(Game(seating.edition, len(seating.seats), seating.house_rules), seating.players)
    if before is None:
        return saved_game(record, digest("again", saved["id"]), time.time())
    answers = dict(zip(match.seating.players, before["help_answers"], strict=True))
    by_message: ByMessage = {
        "seed": digest("again", before["seed"]),
        "help_answers": [answers[player] for player in seating.players],
        "yours": seating.seats_of(HERE),
    }
    return saved_game(record, id_for(record, by_message["seed"]), time.time(), by_message)


def act(saved: SavedGame, number: int, act: str) -> SavedGame:
    match = match_of(saved)
    return played_on(saved, match.batch(match.move_for(HERE, number, act)).after, time.time())


def advance(saved: SavedGame) -> SavedGame:
    """Play what is owed. If a bot has to think, this takes a while."""
    match = match_of(saved)
    first = match.think() if match.thinker else move_for_someone(match, saved)
    return played_on(saved, match.batch(first).after, time.time())


def move_for_someone(match: Match, saved: SavedGame) -> str | None:
    if saved["by_message"] is None or match.is_owed() or match.thinker:
        return None
    return move_made_for_someone(match.game, saved["by_message"])


def edition_named(choice: object) -> Edition:
    """By the key of a built-in one, or whole."""
    return load_edition(choice) if isinstance(choice, str) else edition_from_request(choice)


def _new_game(record: Record) -> SavedGame:
    seating_for(record, HERE)
    return saved_game(record, secrets.token_hex(8), time.time())


def _record_for(setup: Setup) -> Record:
    """The page makes a set-up, so only what a person types or brings can be wrong."""
    players = []
    for number, player in enumerate(setup["players"]):
        try:
            name = clean_name(player["name"])
        except Mistake as mistake:
            raise Mistake(str(mistake), "players", number, "name") from None
        players.append(Player(name, ShipColor(player["color"]), player["bot"]))
    edition = edition_named(setup["edition"])
    return new_record(players, setup["first"], edition, setup["house_rules"])
