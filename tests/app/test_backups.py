import json
from pathlib import Path

import pytest

from tests.support.devices import Device, Refused, Tab, call

FILE = (Path(__file__).parents[1] / "fixtures/backups/1.json").read_bytes()
BACKUP = json.loads(FILE)


def read(document):
    return call("read_backup", file=json.dumps(document).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_that_was_saved_opens_for_ever(encoding):
    backup = call("read_backup", file=FILE.decode().encode(encoding))
    assert backup == {
        "games": [game | {"revision": 0} for game in BACKUP["games"]],
        "unreadable": 0,
        "drafts": [],
    }


def test_restoring_loses_no_move_and_doubles_no_game():
    device, game = Device(0), next(g for g in read(BACKUP)["games"] if len(g["moves"]) == 3)
    further = Tab(game).play_on().game
    device.take_in(further)
    another_way = game | {"moves": ["spin 8"]}
    outcomes = [device.take_in(each)["outcome"] for each in (game, another_way, another_way)]
    assert outcomes == ["older", "fork", "same"]
    assert [each["moves"] for each in device.games.values()] == [further["moves"], ["spin 8"]]


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": ["spin 99"]},
        {"moves": [{}]},
        {"id": "../x"},
        {"edition": {"format": 1}},
        {"edition": None},
        {"house_rules": [[]]},
        {"players": []},
        {"last_played": 1e300},
        {"by_message": {}},
        {"by_message": {"seed": "1", "help_answers": 7, "yours": []}},
    ],
    ids=str,
)
def test_one_damaged_game_does_not_cost_the_others(damage):
    games = [BACKUP["games"][0] | damage, *BACKUP["games"][1:]]
    backup = read(BACKUP | {"games": games})
    assert (len(backup["games"]), backup["unreadable"]) == (len(games) - 1, 1)


@pytest.mark.parametrize("file", [FILE[:-20], b"", b"[]", b'{"format": 1, "moves": []}', b"\xff"])
def test_another_file_is_refused(file):
    with pytest.raises(Refused, match="not a Zathura backup"):
        call("read_backup", file=file)


def test_a_backup_from_a_later_version_asks_for_an_update():
    with pytest.raises(Refused, match="newer version"):
        read(BACKUP | {"format": 2})
