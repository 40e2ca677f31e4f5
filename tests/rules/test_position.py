from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.boards import armed, board, fly, play
from tests.support.strategies import any_move, cramped_games
from zathura_game import IllegalMove, Position

PARTS = [name for name in dir(Position) if name[0] != "_" and name not in ("preview", "question")]


def picture(position):
    question = position.question
    asked = question and (question.kind, question.actor, question.moves, question.offers)
    return [asked, *[getattr(position, name) for name in PARTS]]


def test_it_shows_the_track_the_deck_and_the_piles():
    cards = [{"id": i, "text": i, "effect": i, "count": 2} for i in ("none", "zorgons")]
    game = board({2: "red z", 5: "blue z"}, cards=cards, tokens={"fire": 1, "reprogram": 1})
    play(game, "spin 2, token fire, card zorgons")
    position = game.position()
    assert (position.track[2].color, position.track[2].feature) == ("red", "z")
    assert (position.ships, position.turn, position.tokens) == ((2, 0), 1, ((), ()))
    assert [card.id for card in position.deck] == ["none", "none", "zorgons"]
    assert [card.id for card in position.used_cards] == ["zorgons"]
    assert (position.token_spaces, position.face_down) == ((5,), ("reprogram",))
    assert position.used_tokens == ("fire",)


def test_a_question_shows_its_threat_its_offers_and_who_is_still_to_answer():
    game = armed("", "fire", "astronaut", "fire")
    play(game, "spin 3, card zorgons, offer fire")
    question = game.position().question
    assert (question.kind, question.actor, question.seat) == ("offer", 2, 0)
    assert (question.threat, question.offers, question.in_line) == ("zorgons", {1: "fire"}, (3,))


def test_a_position_cannot_be_changed_and_stays_as_it_was_taken():
    game = armed("", "fire", "fire")
    play(game, "spin 3, card zorgons, offer fire")
    position = game.position()
    before = picture(position)
    position.question.offers.clear()
    with pytest.raises(AttributeError):
        position.house = 1
    play(game, "refuse")
    fly(game, 4)
    assert picture(position) == before
    assert game.summary()["ships"] == [0, 7, 0]


@given(cramped_games(), st.integers())
def test_a_preview_is_what_then_happens(game, seed):
    rng, foreseen = Random(seed), game.position()
    while game.actor is not None and game.move_count < 30:
        move = any_move(game, rng)
        foreseen.preview(rng.choice(game.legal_moves()))
        events, foreseen = foreseen.preview(move)
        assert events == game.play(move)
        assert picture(foreseen) == picture(game.position())


@pytest.mark.parametrize("move", ["lever", "", None, 3])
def test_only_a_legal_move_can_be_previewed(move):
    with pytest.raises(IllegalMove):
        board().position().preview(move)
