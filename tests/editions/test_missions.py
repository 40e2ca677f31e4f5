from random import Random

import pytest

from tests.support.boards import play
from tests.support.positions import mission_won
from zathura_game import Game, load_edition
from zathura_game.bots import find_bot
from zathura_game.editions import MISSIONS, RACES, edition_from_dict, edition_to_dict
from zathura_game.presenter import Presenter
from zathura_game.presenter.summary import Summarizer
from zathura_game.rules.playout import play_out
from zathura_game.shelf.items import digest
from zathura_game.validation.players import Player, ShipColor

# A built-in edition's track, deck and odds never change.
PINNED = "c4ba7d0fb610f1ea"


def test_the_missions_are_valid_and_never_change():
    editions = [load_edition(key) for key in MISSIONS]
    assert all(edition_from_dict(edition_to_dict(each)) == each for each in editions)
    data = list(map(edition_to_dict, editions))
    for card in (card for each in data for card in each["cards"]):
        del card["text"]
    assert digest(data) == PINNED


@pytest.mark.parametrize(("mission", "race"), list(zip(MISSIONS, RACES, strict=True)))
def test_a_race_is_its_mission_under_another_name(mission, race):
    together, apart = (edition_to_dict(load_edition(key)) for key in (mission, race))
    assert together != apart
    assert together | {"name": ""} == apart | {"name": ""}


def test_a_friendly_crew_loses_the_last_mission_far_less_often_than_a_careless_one():
    def lost(bot, rng):
        games = [Game(load_edition(MISSIONS[-1]), 3) for _ in range(40)]
        for game in games:
            play_out(game, [find_bot(bot)] * 3, rng)
        return sum(game.winner == "zorgons" for game in games)

    assert 2 * lost("friendly", Random(1)) <= 18 <= lost("random", Random(1))


@pytest.mark.parametrize(("key", "is_together"), [("mission-1", True), ("race-1", False)])
def test_together_we_all_win_and_earn_stars_and_in_a_race_one_does(key, is_together):
    won = mission_won()
    game = Game(load_edition(key), 4, won["house_rules"])
    play(game, ", ".join(won["moves"]))
    teller = Presenter(game.edition, list(map(Player, "ABCD", ShipColor)), game.house_rules)
    last = [teller.tell(move) for move in game.moves][-1]["lines"][-1]
    assert isinstance(game.winner, int)
    assert ("brings us all home" in last["text"]) == is_together
    assert Summarizer.of(game).stars() == [True] * 3 * is_together


def test_a_mission_that_was_made_easier_earns_no_stars():
    won = mission_won()
    game = Game(edition_from_dict(won["edition"] | {"house_pieces": 99}), 4, won["house_rules"])
    play(game, ", ".join(won["moves"]))
    assert Summarizer.of(game).stars() == []
