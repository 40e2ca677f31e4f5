from dataclasses import replace
from random import Random

import pytest

from tests.support.boards import ENDLESS, armed, board, play
from tests.support.tables import seating_of
from zathura_game import Game
from zathura_game.editions import edition_from_dict
from zathura_game.rules.game import MOVE_CAP
from zathura_game.table.luck import Luck
from zathura_game.table.match import BATCH_MOVES, Match
from zathura_game.table.refusals import Refusal

QUIET = [{"id": "quiet", "text": "Hush.", "effect": "none"}]


def match_of(game, bots=None):
    return Match(seating_of(game, bots), game, Luck(Random(1)))


def refusal_of(match, *act):
    with pytest.raises(Refusal) as refused:
        match.move_for(*act)
    return refused.value.why


def test_luck_answers_chance_and_a_person_answers_a_choice():
    game = armed("", "fire", spinner=[4])
    match = match_of(game)
    assert match.move_for("ada", 0, "spin") == "spin 4"
    play(game, "spin 4, card zorgons")
    assert match.move_for("bo", 2, "refuse") == "refuse"


@pytest.mark.parametrize(
    ("holder", "number", "act", "why"),
    [
        ("ada", 1, "spin", "stale"),
        ("bo", 0, "spin", "not_yours"),
        ("a stranger", 0, "spin", "not_yours"),
        ("ada", 0, "card", "illegal"),
        ("ada", 0, "spin 40", "illegal"),
    ],
)
def test_an_act_that_is_not_awaited_is_refused(holder, number, act, why):
    assert refusal_of(match_of(board()), holder, number, act) == why


def test_a_stand_in_plays_the_seat_and_its_holder_cannot():
    match = match_of(board(spinner=[1], cards=QUIET))
    ada, bo = match.seating.seats
    match.seating = replace(match.seating, seats=(replace(ada, stand_in=True), bo))
    assert refusal_of(match, "ada", 0, "spin") == "not_yours"
    assert match.batch().moves == ["spin 1", "card quiet"]


def test_a_batch_changes_nothing_until_it_is_adopted():
    match = match_of(board(spinner=[1], cards=QUIET), {1: "friendly"})
    match.adopt(match.batch("spin 1"))
    batch = match.batch("card quiet")
    assert batch.moves == ["card quiet", "spin 1", "card quiet"]
    assert match.record.game.moves == ["spin 1"]
    match.adopt(batch)
    assert (match.game.move_count, match.is_owed()) == (4, False)


def test_while_bots_rest_a_token_is_still_turned_over():
    match = match_of(board({2: "red z"}), {0: "friendly"})
    assert (match.is_owed(), match.is_owed(bots_play=False)) == (True, False)
    assert match.batch("spin 2", bots_play=False).moves == ["spin 2", "token fire"]


def test_a_bot_that_thinks_is_awaited_only_for_a_real_choice():
    game = armed("fire", "")
    play(game, "spin 1, card quiet, spin 20")
    match = match_of(game, {0: "rival", 1: "rival"})
    assert (match.thinker, match.is_owed()) == (None, True)
    batch = match.batch("card zorgons")
    match.adopt(batch)
    assert (batch.moves, match.thinker, match.is_owed()) == (["card zorgons"], "rival", False)
    assert match.think() == "offer fire"


def test_bots_play_in_bounded_batches_and_stop_at_the_cap():
    match = match_of(Game(edition_from_dict(ENDLESS)), {0: "friendly", 1: "random"})
    while match.is_owed():
        batch = match.batch()
        assert len(batch.moves) == BATCH_MOVES
        match.adopt(batch)
    assert match.game.move_count == MOVE_CAP
    assert refusal_of(match, "ada", MOVE_CAP, "spin") == "illegal"
