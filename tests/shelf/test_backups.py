import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from tests.support import items, strategies
from zathura_game.editions import edition_to_dict
from zathura_game.errors import RecordError
from zathura_game.services.workshop.supplies import as_draft, supplies
from zathura_game.shelf.backups import read_backup
from zathura_game.shelf.bounds import is_edition, is_saved_edition

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMAT_1 = [FIXTURES / "backups/1.json", FIXTURES / "browsers/51079b8/backup.json"]
FILE = FORMAT_1[0].read_bytes()


def read(document):
    return json.loads(json.dumps(read_backup(json.dumps(document).encode())))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.parent.name)
def test_a_backup_of_format_1_opens_whole(path, encoding):
    old = json.loads(path.read_bytes())
    backup = read_backup(path.read_text(encoding="utf-8").encode(encoding))
    found = {item["id"]: item for item in backup["items"]}
    assert backup["set_aside"] == []
    for game in old["games"]:
        now = found.pop(game["id"])
        for key in ("edition", "house_rules", "players", "moves", "finished", "by_message"):
            assert now[key] == game[key]
        mark = "removed" if game["finished"] else "abandoned"
        assert (now["changed"], now["hidden"]) == (game["last_played"], [mark] * game["abandoned"])
    for draft in old.get("drafts", []):
        now = found.pop(draft["id"])
        assert [now[key] for key in ("edition", "origin")] == [draft["edition"], draft["origin"]]
        assert now["changed"] == draft["changed"] / 1000
    assert found == {}


def test_a_backup_of_format_2_opens_whole():
    kept = json.loads((FIXTURES / "backups/2.json").read_bytes())
    assert read(kept) == {
        "items": [i | {"revision": 0} if i["kind"] == "game" else i for i in kept["items"]],
        "set_aside": [],
    }


GAME_DAMAGE = [
    {"moves": ["spin 77"]},
    {"moves": [{}]},
    {"moves": None},
    {"id": "../x"},
    {"format": 3},
    {"edition": {"format": 1}},
    {"edition": None},
    {"house_rules": [[]]},
    {"changed": 1e300},
    {"hidden": ["<b>"]},
    {"by_message": {}},
    {"by_message": {"seed": "1", "help_answers": 7, "yours": []}},
]
EDITION_DAMAGE = [
    {"spiral_start": -1_000_000_000},
    {"track": ["red"] * 20_000},
    {"house_pieces": 10**9},
    {"robot_start": 11},
    {"safe_chance": "1/0"},
    {"language": "not a tag"},
    {"tokens": {"fire": 10**9, "astronaut": 0, "reprogram": 0}},
    {"cards": [{"id": "a", "text": "", "count": 10**9, "steps": [{"effect": "none"}]}]},
    {"cards": [{"id": "a", "text": "", "count": 1, "steps": [{"effect": "move", "spaces": 1e9}]}]},
    {"cards": [{"id": "a", "text": "", "count": 1, "effect": "none"}]},
]


@pytest.mark.parametrize(
    ("damaged", "name"),
    [
        *((items.game() | damage, "Ada, Bo") for damage in GAME_DAMAGE),
        *((items.edition(contents=damage), "Socks") for damage in EDITION_DAMAGE),
        (items.setting("pace", [[[[[1]]]]]), "setting.pace"),
        (None, "?"),
    ],
)
def test_one_damaged_item_is_set_aside_by_name_and_does_not_cost_the_others(damaged, name):
    sound = [items.game("b2"), items.edition("e2"), items.setting("pace", "young")]
    backup = read(items.backup(damaged, *sound))
    assert (backup["items"], [each["name"] for each in backup["set_aside"]]) == (sound, [name])


@pytest.mark.parametrize(
    "file", [FILE[:-20], b"", b"[]", b'{"format": 1, "moves": []}', b"\xff", b"[" * 10**6], ids=len
)
def test_another_file_is_refused(file):
    with pytest.raises(RecordError, match="not a Zathura backup"):
        read_backup(file)


def test_a_backup_from_a_later_version_asks_for_an_update():
    with pytest.raises(RecordError, match="newer version"):
        read(items.backup() | {"format": 3})


@settings(max_examples=40)
@given(strategies.cramped_editions(1) | strategies.cramped_editions(2))
def test_every_valid_edition_is_within_bounds(edition):
    assert is_edition(json.loads(json.dumps(edition_to_dict(edition))))
    draft = json.loads(json.dumps(as_draft(edition)))
    assert is_saved_edition(items.edition(edition=draft, origin=draft))


def test_all_that_the_workshop_starts_with_is_within_bounds():
    stock = json.loads(json.dumps(supplies()))
    cards = [{"id": "a", "text": "", "count": 1, "steps": [k["step"]]} for k in stock["steps"]]
    for draft in (*stock["built_in"].values(), stock["blank"], stock["blank"] | {"cards": cards}):
        assert is_saved_edition(items.edition(edition=draft))
