import json
from importlib.resources import files

import pytest

from tests.support.boards import ENDLESS, edition_data
from tests.support.scripts import BO_WINS, NAMES
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict
from zathura_game.rules.house_rules import HouseRule

QUICK = edition_to_dict(load_edition("quick"))
WON = {"edition": QUICK, "players": NAMES, "moves": BO_WINS, "house_rules": list(HouseRule)}
QUICK_FILE = files("zathura_game.editions").joinpath("quick.toml").read_bytes()


def send(client, path, **record):
    return client.post(f"api/{path}", content=json.dumps({"format": 1, **record}))


def test_a_replay_tells_the_whole_story_and_makes_no_table(client):
    story = send(client, "services/replay", **WON).json()["story"]
    assert (story[0]["kind"], story[1]["text"]) == ("opening", "Ada spins 3.")
    assert story[-1]["at"] == len(BO_WINS)
    assert client.unfinished() == []


def test_chances_end_with_the_winner_certain(client):
    last = send(client, "services/chances", **WON).json()[-1]
    assert last == {"number": len(BO_WINS), "sides": [0, 1, 0, 0]}


@pytest.mark.parametrize(
    "path", ["services/replay", "services/recap", "services/chances", "records"]
)
def test_a_wrong_or_overlong_record_is_refused_with_the_reason(client, path):
    wrong = send(client, path, edition=edition_data(), players=NAMES, moves=["spin 0"])
    assert (wrong.status_code, "move 1" in wrong.json()["detail"]) == (400, True)
    long = send(client, path, edition=ENDLESS, players=NAMES, moves=["spin 1", "card home"] * 2501)
    assert (long.status_code, "5,000 moves" in long.json()["detail"]) == (400, True)


def test_an_edition_as_notepad_saves_it_is_checked_and_returned_whole(client):
    saved = b"\xef\xbb\xbf" + QUICK_FILE.replace(b"\n", b"\r\n")
    checked = client.post("api/services/check_edition", content=saved).json()
    assert (checked["edition"], checked["warning"]) == (QUICK, None)
    assert "4 pieces" in checked["facts"]["House"]


def test_a_wrong_edition_gets_the_message_of_check(client):
    answer = client.post(
        "api/services/check_edition", content=QUICK_FILE.replace(b"house_pieces", b"house_peices")
    )
    assert answer.status_code == 400
    assert "Did you mean 'house_pieces'?" in answer.json()["detail"]
