import json

import pytest

from tests.support.boards import edition_data
from zathura_game import RecordError
from zathura_game.records import parse_record

CLEAN = {
    "format": 1,
    "edition": edition_data(),
    "house_rules": ["may_keep_tokens"],
    "players": ["Zoë", "李雷"],
    "moves": ["spin 3", "card navigate", "roll hit"],
}


def parse(content):
    if isinstance(content, dict):
        content = json.dumps(CLEAN | content, indent=1, ensure_ascii=False)
    return parse_record(content.encode() if isinstance(content, str) else content, "game.json")


def test_a_record_replays_and_is_written_back_the_same():
    record = parse({})
    assert (record.names, record.game.summary()["house"]) == (["Zoë", "李雷"], 7)
    assert parse(record.to_json()) == record


def test_house_rules_may_be_left_out():
    bare = {key: value for key, value in CLEAN.items() if key != "house_rules"}
    assert parse(json.dumps(bare)).game.house_rules == []


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(CLEAN, indent=1).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(CLEAN, ensure_ascii=False).encode("utf-16"),
        json.dumps({key.title(): value for key, value in CLEAN.items()}),
        {"moves": ["Spin  3", " CARD navigate", "Roll HIT "], "house_rules": ["May_Keep_Tokens"]},
        {"players": [" Zoe\u0308 ", "李雷"]},
    ],
    ids=["windows", "utf-16", "keys", "keywords", "decomposed"],
)
def test_a_file_as_people_save_it_is_the_same_game(saved):
    assert parse(saved) == parse({})


@pytest.mark.parametrize("name", ["x" * 20, "कि" * 20, "😀" * 20, "[bold]<b>{0}%s", "مريم"])
def test_a_name_has_20_characters_in_any_script(name):
    assert parse({"players": [name, "B"]}).names[0] == name


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"format": 2, "new": 1}, "format: Format 2 is newer"),
        ({"edition": edition_data(format=9)}, "edition, format: Format 9 is newer"),
        ({"edition": "standard"}, "edition: It says 'standard'. Write a table"),
        ({"house_rule": []}, "Did you mean 'house_rules'"),
        ({"house_rules": ["cheat"]}, "house_rules, entry 1: 'cheat' is not known"),
        ({"players": ["A"]}, "players: This list has 1 entry. Give it 2 to 4"),
        ({"players": ["x" * 21, "B"]}, "players, entry 1: .* Keep to 20 characters"),
        ({"players": ["A", "\x1b[2J"]}, "players, entry 2: .* control character"),
        ({"players": ["A", "\u200b"]}, "players, entry 2: A name is invisible"),
        ({"colors": ["red", "blue", "pink"]}, "colors: .* one entry for each player"),
        ({"moves": ["spin 3", "card NAVIGATE"]}, "move 2: 'card NAVIGATE' cannot be played"),
        ({"moves": ["spin 3", 4]}, "move 2: It says 4. Write text"),
        (json.dumps(CLEAN | {"edition": edition_data(name="\ud800")}), "edition, name: "),
        ('{"format": 1, "format": 1}', "'format' is there twice"),
        ('{"format": 1,\n', "not valid JSON.*line 2"),
        (f"```json\n{json.dumps(CLEAN)}\n```", "code fence"),
        ("[]", "Write a table"),
        ("[" * 200_000, "nested far too deeply"),
        ("9" * 200_000, "thousands of digits"),
        (b'{"players": ["Zo\xeb"]}', "not UTF-8"),
        (" " * (5 * 2**20 + 1), "over the limit of 5 MB"),
    ],
    ids=range(21),
)
def test_a_bad_record_is_named_with_the_place_and_the_cure(content, message):
    with pytest.raises(RecordError, match=f"^game.json: .*{message}"):
        parse(content)


def test_a_game_over_a_hosts_limit_is_refused_before_its_moves_are_looked_at():
    assert parse_record(json.dumps(CLEAN).encode(), "game.json", max_moves=3) == parse({})
    nonsense = {key.title(): value for key, value in (CLEAN | {"moves": [0] * 4}).items()}
    with pytest.raises(RecordError, match="over 3 moves"):
        parse_record(json.dumps(nonsense).encode(), "game.json", max_moves=3)
