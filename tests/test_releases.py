"""What users stored with each release must open, whole, for ever. Never edit these fixtures."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.support.processes import Server, run
from zathura_game import load_edition, load_record
from zathura_game.records import parse_record

RELEASES = sorted((Path(__file__).parent / "fixtures/releases").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def test_its_record_replays_to_the_same_end(release):
    done = run("replay", release / "record.json", "--json")
    assert json.loads(done.stdout) == expected(release)["record"]


def test_its_edition_is_the_one_in_its_record(release):
    assert (
        load_edition(release / "edition.toml") == load_record(release / "record.json").game.edition
    )


def test_its_database_opens_whole_and_its_games_can_be_finished(release, tmp_path):
    shutil.copy(release / "games.sqlite3", tmp_path)
    stored = expected(release)
    with Server(tmp_path) as server, Client(server) as client:
        client.cookies.set("zathura_browser", stored["credential"], domain="127.0.0.1")
        assert client.unfinished() == stored["unfinished"]
        for table, was in stored["tables"].items():
            record = parse_record(client.get(f"api/tables/{table}/record").content, table)
            assert (record.names, record.game.moves) == (was["players"], was["moves"])
            with client.watch(table) as screen:
                assert screen.seating["yours"] == was["yours"]
                assert screen.seating["hosting"]
                assert was["summary"].items() <= screen.view.items()
                screen.play_to_the_end()
        assert client.unfinished() == []
