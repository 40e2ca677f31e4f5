import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import ENDLESS, board, play
from tests.support.scripts import CRAMPED, EVERYTHING_HAPPENS
from tests.support.strategies import any_move, cramped_games
from tests.support.tables import players_of, record_of, seating_of
from zathura_game import Game, IllegalMove, SetupError, load_edition
from zathura_game.editions import edition_from_dict
from zathura_game.editions.writing import write_edition
from zathura_game.presenter import (
    Presenter,
    problem,
    seating_message,
)
from zathura_game.presenter.protocol import Board
from zathura_game.presenter.views import board_of
from zathura_game.rules.house_rules import HouseRule
from zathura_game.services import registry
from zathura_game.validation.mistakes import Mistake


def presenter_of(game, **more):
    return Presenter(game.edition, players_of(game), game.house_rules, **more)


def table_of(presenter, game):
    return presenter.table_message(seating_message(seating_of(game), "ada", []))


def holds(line, now):  # noqa: C901 - a flat table
    """Whether the board agrees with what the line says has just happened."""
    match line:
        case {"kind": "ship_moved", "seat": seat, "end": end}:
            return now["ships"][seat] == end
        case {"kind": "places_traded", "seat": seat, "other": other}:
            return (now["ships"][seat], now["ships"][other]) == (line["end"], line["start"])
        case {"kind": "robot_moved", "end": end}:
            return now["robot"] == end
        case {"kind": "token_taken", "seat": seat, "token": token, "space": space}:
            return token in now["tokens"][seat] and space not in now["token_spaces"]
        case {"kind": "token_stolen", "seat": seat, "token": token}:
            return token in now["tokens"][seat] and set(line["after"]) == {"tokens"}
        case {"kind": "token_played"}:
            return set(line["after"]) == {"tokens", "used_tokens"}
        case {"kind": "token_stolen", "seat": seat, "token": token}:
            return set(line["after"]) == {"tokens"} and token in now["tokens"][seat]
        case {"kind": "card_drawn"}:
            return set(line["after"]) == {"cards_left", "used_cards"}
        case {"kind": "console_reloaded"}:
            return now["used_cards"] == 0 < now["cards_left"]
        case {"kind": "caught" | "freed", "seat": seat}:
            return now["held"][seat] == (line["kind"] == "caught")
        case {"kind": "turn_lost", "seat": seat} | {"lost": True, "seat": seat}:
            return now["owes_turn"][seat] == (line["kind"] == "turn_lost")
        case {"kind": "turn_began", "seat": seat}:
            return line["after"] == {"turn": seat}
        case {"kind": "piece_lost" | "piece_regained", "left": left}:
            return now["house"] == now["house_shown"] == left
        case {"kind": "orb_spun", "opened": opened}:
            return (now["orb_open"], now["winner"]) == (opened, None)
        case {"kind": "won", "seat": seat}:
            return now["winner"] == seat
    return line["after"] == {}


@settings(max_examples=50)
@given(cramped_games(), st.integers())
def test_each_line_carries_its_own_change_and_they_add_up_to_the_view(game, seed):
    rng, presenter = Random(seed), presenter_of(game)
    now = dict(presenter.opening["after"])
    while game.actor is not None and game.move_count < 80:
        move, actor = any_move(game, rng), game.actor
        game.play(move)
        frame = presenter.tell(move)
        for line in frame["lines"]:
            now |= line["after"]
            assert holds(line, now), line
            assert line["at"] == game.move_count
        assert now == {key: frame["view"][key] for key in Board.__annotations__}
        assert now == board_of(game.position())
        assert game.summary().items() <= frame["view"].items()
        assert frame["actor"] == actor


def test_what_was_told_stays_as_it_was_and_a_new_screen_gets_it_all():
    game = Game(edition_from_dict(CRAMPED), 2, HouseRule)
    presenter, frames, copies = presenter_of(game), [], []
    for move in EVERYTHING_HAPPENS:
        frames.append(presenter.tell(move))
        copies.append(deepcopy(frames[-1]))
    assert frames == copies
    table = table_of(presenter, game)
    assert table["story"] == [presenter.opening, *[x for frame in frames for x in frame["lines"]]]
    assert table["view"] == frames[-1]["view"]
    assert list(table) == ["type", "seating", "edition", "guide", "story", "view"]
    assert (table["view"]["house"], table["view"]["house_shown"]) == (5, 8)


def test_a_replay_shows_tokens_and_lost_turns_as_they_were():
    game = board({2: "red z"})
    play(game, "spin 2, token fire, card nap")
    story = registry.replay(record_of(game))["story"]
    assert [x["after"]["token_spaces"] for x in story if "token_spaces" in x["after"]] == [[2], []]
    assert story[0]["after"]["owes_turn"] == [False, False]


def test_an_illegal_move_changes_nothing():
    game = board()
    presenter = presenter_of(game)
    before = table_of(presenter, game)
    with pytest.raises(IllegalMove):
        presenter.tell("lever")
    assert table_of(presenter, game) == before


def test_an_endless_game_is_stopped_once():
    presenter = presenter_of(Game(edition_from_dict(ENDLESS)))
    lines = [x for move in ["spin 1", "card home"] * 2500 for x in presenter.tell(move)["lines"]]
    assert [line for line in lines if line["kind"] == "stopped"] == lines[-1:]
    assert "After 5,000 moves" in lines[-1]["text"]
    assert (presenter.view["stopped"], presenter.view["prompt"]) == (True, None)


def test_a_line_that_brings_up_a_rule_has_its_tip():
    game = board({2: "red z", 3: "white star"})
    play(game, "spin 2, token fire, card navigate, roll hit, roll hit, spin 26, card quiet, spin 1")
    tips = [line["tip"] for line in registry.replay(record_of(game))["story"] if "tip" in line]
    assert " ".join(tips) == "race console fire die colors colors house spiral console star"


def test_a_seating_says_who_is_away_and_names_no_holder():
    message = seating_message(seating_of(board(players=3), {2: "rival"}), "bo", ["bo"])
    seats = [(seat["away"], seat["host"], seat["replaceable"]) for seat in message["players"]]
    assert seats == [(True, True, True), (False, False, True), (False, False, False)]
    assert (message["yours"], message["hosting"], message["edition_key"]) == ([1], False, None)
    assert '"ada"' not in json.dumps(message)


def test_a_mistake_in_a_form_keeps_its_place_apart_from_its_sentence():
    found = problem(Mistake("Type a name.", "players", 1, "name"))
    assert (found["message"], found["place"]) == ("Type a name.", ["players", 1, "name"])
    assert problem(SetupError("Too many.")) == {"detail": "Too many."}


def test_the_options_offer_two_bots_and_describe_each_edition():
    offered = registry.options()
    bots = [(bot["key"], bot["title"]) for bot in offered["bots"]]
    assert bots == [("friendly", "Bot"), ("rival", "Clever bot")]
    assert (
        offered["editions"][1]["explanation"]
        == "Half as long, and just as exciting. Good before bed."
    )
    assert [each["key"] for each in offered["editions"]] == ["standard", "quick", "expedition"]
    assert [each["bot"] for each in offered["play_now"]["players"]] == [None, *["friendly"] * 2]


def test_a_finished_game_has_certain_chances_and_a_sound_edition_no_warning():
    game = board(house_pieces=1)
    play(game, "spin 1, card damage")
    assert registry.chances(record_of(game))[-1] == {"number": 2, "sides": [0, 0, 1]}
    checked = registry.check_edition(write_edition(load_edition("quick")).encode())
    assert (checked["edition"]["name"], checked["warning"]) == ("Quick", None)
