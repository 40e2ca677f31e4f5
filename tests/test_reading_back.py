"""Whatever is accepted or written can be read back."""

import json
from fractions import Fraction

import pytest

from tests.support.boards import ENDLESS, edition_data
from tests.support.processes import run
from zathura_game import Game, Record, RecordError, ZathuraError, load_record
from zathura_game.editions import (
    edition_from_dict,
    edition_from_request,
    edition_to_dict,
    parse_edition,
)
from zathura_game.records import check_room_to_finish, parse_record
from zathura_game.rules.game import MOVE_CAP
from zathura_game.validation.players import Player, ShipColor

MEGABYTE = 2**20
PAIR = tuple(map(Player, ["Ada", "Bo"], ShipColor))


def read_back(record):
    return parse_record(record.to_json().encode(), "game.json")


def endless(text="Go home.", card_id="home"):
    return ENDLESS | {"cards": [ENDLESS["cards"][0] | {"id": card_id, "text": text}]}


def file_of_size(size, moves=()):
    """A record with nothing to spare, as another program might write it."""

    def written(text):
        data = {"format": 1, "players": ["Ada", "Bo"], "moves": moves, "edition": endless(text)}
        return json.dumps(data, separators=(",", ":")).encode()

    return written("x" * (size - len(written(""))))


@pytest.mark.parametrize(
    "chance",
    [f"1/{'9' * 400}%", f"{'9' * 400}/1{'0' * 398}%", f"0.{'9' * 20}", f"0.{'0' * 19}1%", 5e-324],
    ids=range(5),
)
def test_a_chance_that_rounds_to_never_or_always_is_read_back(chance):
    record = Record(Game(edition_from_dict(edition_data(safe_chance=chance))), PAIR)
    assert 0 < record.game.edition.safe_chance < 1
    assert read_back(record) == record


def test_the_longest_chance_that_was_ever_stored_opens_but_cannot_grow():
    stored = f"1/{'9' * 400}00"
    assert edition_from_dict(edition_data(safe_chance=stored)).safe_chance == Fraction(stored)
    with pytest.raises(ZathuraError, match="Write a chance"):
        edition_from_dict(edition_data(safe_chance=f"{stored}%"))


@pytest.mark.parametrize(
    "text", ["x" * MEGABYTE, "\x01" * (MEGABYTE // 2)], ids=["plain", "escaped"]
)
def test_an_edition_sent_as_json_has_a_files_limit(text):
    with pytest.raises(ZathuraError, match="over the limit of 1 MB"):
        edition_from_request(endless(text))


def test_the_largest_file_can_be_sent_as_json_and_its_longest_game_loads():
    plain = {key: value for key, value in ENDLESS.items() if key not in ("tokens", "cards")}
    head = "".join(f"{key} = {json.dumps(value)}\n" for key, value in plain.items())
    head += f"[[cards]]\nid = '{'𠮷' * 100}'\neffect = 'jump'\nto = 'earth'\ntext = '"
    file = head.encode().ljust(MEGABYTE - 1, b'"') + b"'"
    game = Game(edition_from_request(edition_to_dict(parse_edition(file, "big.toml"))))
    record = Record(game, PAIR)
    check_room_to_finish(record)
    while game.move_count < MOVE_CAP:
        game.play(game.legal_moves()[0])
    assert read_back(record) == record


def test_a_record_near_the_limit_is_written_on_one_line_and_is_not_carried_on_by_a_host():
    record = parse_record(file_of_size(5 * MEGABYTE - 200), "game.json")
    assert "\n" not in record.to_json()
    assert read_back(record) == record
    with pytest.raises(RecordError, match="could grow past the limit of 5 MB"):
        check_room_to_finish(record)


@pytest.mark.parametrize(("spare", "moves_saved"), [(0, False), (200, True)])
def test_resuming_stops_before_the_save_outgrows_its_limit(tmp_path, spare, moves_saved):
    path = tmp_path / "game.json"
    path.write_bytes(file_of_size(5 * MEGABYTE - spare, ["spin 1"]))
    done = run("play", "--resume", path, stdin="\n" * 100)
    assert (done.returncode, "over the limit of 5 MB" in done.stderr) == (1, True)
    assert (load_record(path).game.move_count > 1) == moves_saved


def test_odd_names_and_bots_in_an_old_record_are_kept_and_written_back():
    data = {"format": 1, "edition": ENDLESS, "moves": [], "players": ["\u3164", "Ada", "Ad\u0430"]}
    record = parse_record(json.dumps(data | {"bots": ["a\ud800", " ", "Mine"]}).encode(), "")
    assert record.names == data["players"]
    assert [player.bot for player in record.players] == ["a?", None, "mine"]
    assert read_back(record) == record
