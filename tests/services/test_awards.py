from random import Random

from tests.support.boards import board, play
from tests.support.strategies import any_move
from zathura_game import Game, load_edition
from zathura_game.records import Record
from zathura_game.services.awards import honors_of
from zathura_game.services.recap import recap_of
from zathura_game.validation.players import Player, ShipColor


def record_of(game):
    return Record(game, tuple(map(Player, ["Mia", "Dad", "Cy", "Di"][: game.players], ShipColor)))


def test_she_saves_the_house_three_times_and_loses_and_is_told_so():
    game = board({2: "red", 4: "red", 6: "red"}, orb_chance=1)
    for _ in range(3):
        play(game, "spin 1, card quiet, spin 2, card navigate, roll hit, roll safe")
    play(game, "spin 1, card quiet, spin 30, card quiet, spin 1, card quiet, orb open")
    hers, his = honors_of(record_of(game))["awards"]
    assert (game.winner, hers["text"]) == (1, "Mia came to the rescue 3 times!")
    assert game.moves[hers["number"]] == "roll safe"
    assert his["text"] == "Dad flew 24 spaces in one turn!"
    assert any(
        game.moves[each["number"]] == "roll safe"
        for each in recap_of(record_of(game))["turning_points"]
    )


def test_everyone_gets_an_award_that_the_story_bears_out():
    rng, feats = Random(4), set()
    for number in range(60):
        game, story = Game(load_edition("quick"), 2 + number % 3), []
        while game.actor is not None:
            story += game.play(any_move(game, rng))
        awards = honors_of(record_of(game))["awards"]
        assert len(awards) == game.players
        for seat, award in enumerate(awards):
            feats.add(award["feat"])
            assert 0 <= award["number"] < game.move_count
            if award["feat"] == "tokens":
                found = sum(e.kind == "token_taken" and e.seat == seat for e in story)
                assert f"found {found} token" in award["text"]
            if award["feat"] == "grit":
                own = [e for e in story if e.kind == "ship_moved" and e.seat == seat]
                assert f"back {sum(max(0, e.start - e.end) for e in own)} spaces" in award["text"]
    assert len(feats) >= 6
