"""Starting a game. Each function returns what the page must store."""

import secrets
import time
from dataclasses import replace
from random import Random

from zathura_game.app.by_message import id_for
from zathura_game.app.live.seats import fresh_seats, live_seating
from zathura_game.errors import SetupError
from zathura_game.presenter.answers import Setup
from zathura_game.records import Record, record_to_carry_on
from zathura_game.shelf.games import make_live, record_of, saved_game
from zathura_game.shelf.items import ByMessage, HelpAnswer, SavedGame, digest
from zathura_game.table.luck import Luck
from zathura_game.table.seating import Seat, Seating
from zathura_game.table.setups import record_for, require_finished, seating_for
from zathura_game.words.catalogue import tr

# The only two holders of a seat, unless the game is live.
HERE, ELSEWHERE = "here", "elsewhere"

LUCK = Luck(Random())


def seating_of(saved: SavedGame, record: Record) -> Seating:
    if "live" in saved:
        return live_seating(saved, record.game.edition)
    seating = replace(seating_for(record, HERE), next_table=saved["next_table"])
    if (by_message := saved["by_message"]) is None:
        return seating
    seats = tuple(
        seat if seat.bot or number in by_message["yours"] else Seat(seat.player, ELSEWHERE)
        for number, seat in enumerate(seating.seats)
    )
    return replace(seating, seats=seats)


def start(setup: Setup) -> SavedGame:
    return _new_game(record_for(setup))


def start_by_message(setup: Setup) -> SavedGame:
    """Whoever sets it up is the first person on the list."""
    record = record_for(setup)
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
    played, before = record_of(saved), saved["by_message"]
    require_finished(played.game)
    seating = seating_of(saved, played).rotated()
    record = Record(seating.new_game(), seating.players)
    if before is None:
        return saved_game(record, digest("again", saved["id"]), time.time())
    answers = dict(zip(played.players, before["help_answers"], strict=True))
    by_message: ByMessage = {
        "seed": digest("again", before["seed"]),
        "help_answers": [answers[player] for player in seating.players],
        "yours": seating.seats_of(HERE),
    }
    game = saved_game(record, id_for(record, by_message["seed"]), time.time(), by_message)
    if live := saved.get("live"):
        secret = digest("again", live["secret"]) + digest("and again", live["secret"])
        changes = 1 + sum(seat["claims"] for seat in live["seats"])
        seats = fresh_seats([seat.holder for seat in seating.seats], changes)
        make_live(game, {**live, "secret": secret, "seats": seats})
    return game


def _new_game(record: Record) -> SavedGame:
    seating_for(record, HERE)
    return saved_game(record, secrets.token_hex(8), time.time())
