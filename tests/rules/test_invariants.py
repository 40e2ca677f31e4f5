import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.strategies import any_move, cramped_games
from zathura_game.records import Record, parse_record
from zathura_game.validation.players import Player, ShipColor


def check_standing(game):
    state, edition = game.state, game.edition
    taken = [token for ship in state.ships for token in ship.tokens] + state.used_tokens
    assert Counter(taken + state.face_down) == Counter(edition.tokens)
    assert len(state.face_down) == len(state.token_spaces)
    used = [f"card {card.id}" for card in state.used_cards]
    assert Counter(used + [order.move for order in state.console]) == Counter(edition.card_moves)
    if game.legal_moves() and game.legal_moves()[0].startswith("card"):
        deck = game.position().deck
        due = {f"card {card.id}" for card in [each for each in deck if each.first] or deck}
        assert set(game.legal_moves()) == due
    assert 0 <= state.house <= edition.house_pieces
    assert 1 <= state.robot < edition.spiral_start
    assert state.robot != edition.tsouris
    assert all(0 <= ship.space <= edition.final for ship in state.ships)
    assert all(state.on_tsouris(ship) for ship in state.ships if ship.held)


def check_question(game):
    moves = game.legal_moves()
    assert (game.actor is None) == (game.winner is not None) == (moves == [])
    if game.is_chance:
        assert list(game.odds()) == moves
        assert sum(game.odds().values()) == pytest.approx(1)
    elif moves:
        assert len(moves) > 1 or moves == ["lever"]


def follow(summary, events):
    """Where the events say that the pieces are."""
    for event in events:
        if event.kind in ("ship_moved", "places_traded"):
            assert summary["ships"][event.seat] == event.start != event.end
            summary["ships"][event.seat] = event.end
        if event.kind == "places_traded":
            summary["ships"][event.other] = event.start
        if event.kind == "robot_moved":
            summary["robot"] = event.end
        if event.kind == "piece_lost":
            summary["house"] -= 1
        if event.kind == "piece_regained":
            summary["house"] += 1
    return summary["ships"], summary["robot"], summary["house"]


@given(cramped_games(), st.integers())
def test_random_games_keep_every_invariant(game, seed):
    rng = Random(seed)
    while game.actor is not None and game.move_count < 150:
        before, twin = game.summary(), game.copy()
        game.copy().play(any_move(game, rng))
        assert game.summary() == before

        move = any_move(game, rng)
        events = game.play(move)
        assert events
        assert twin.summary() == before
        assert twin.play(move) == events
        assert follow(before, events) == follow(game.summary(), [])
        check_standing(game)
        check_question(game)

    players = tuple(map(Player, "ABCD"[: game.players], ShipColor))
    replayed = parse_record(Record(game, players).to_json().encode(), "record").game
    assert (replayed, replayed.summary()) == (game, game.summary())


@given(cramped_games(versions=[2, 3]), st.integers())
def test_a_game_copied_or_pickled_in_the_middle_of_a_card_plays_on_the_same(game, seed):
    rng, twins = Random(seed), []
    while game.actor is not None and game.move_count < 40:
        if game.position().question.card:
            twins = [*twins[-6:], game.copy(), pickle.loads(pickle.dumps(game))]
        move = any_move(game, rng)
        events = game.play(move)
        for twin in twins:
            assert twin.play(move) == events
            assert (twin.summary(), twin.legal_moves()) == (game.summary(), game.legal_moves())
