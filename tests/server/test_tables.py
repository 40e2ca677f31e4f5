import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.boards import ENDLESS, edition_data
from tests.support.client import Client, setup
from zathura_game.records import parse_record

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])


def test_a_game_against_bots_ends_and_its_record_replays(client):
    table = client.new_table("Ada", "bot 1", "bot 2", edition="quick")
    assert client.unfinished() == [table]
    with client.watch(table) as screen:
        screen.play_to_the_end()
    summary = parse_record(client.get(f"api/tables/{table}/record").content, "").game.summary()
    assert summary["winner"] is not None
    assert summary.items() <= screen.view.items()
    assert client.unfinished() == []


def test_the_server_turns_a_token_over_by_itself(server, client):
    server.script(["spin 4", "token fire"])
    with client.watch(client.new_table("Ada", "Bo")) as screen:
        assert [frame["move"] for frame in screen.act("spin")["frames"]] == ["spin 4", "token fire"]


def test_a_repeated_act_happens_once_and_both_tabs_stay_in_step(server, client):
    server.script(["spin 2"])
    table = client.new_table("Ada", "Bo")
    with client.watch(table) as one, client.watch(table) as two:
        assert one.act("spin") == two.receive()
        assert two.act("spin", number=0)["why"] == "stale"
        assert two.receive()["view"] == one.view
    assert client.moves(table) == ["spin 2"]


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ({"type": "act", "number": 0, "act": "spin 8"}, "illegal"),
        ({"type": "act", "number": 0, "act": "card"}, "illegal"),
        ({"type": "act", "number": 10**30, "act": "spin"}, "stale"),
        ({"type": "act", "number": "0", "act": "spin"}, "malformed"),
        ([[[]]], "malformed"),
    ],
)
def test_a_wrong_act_is_refused_and_changes_nothing(client, message, why):
    table = client.new_table("Ada", "Bo")
    with client.watch(table) as screen:
        assert screen.send(message)["why"] == why
    assert client.moves(table) == []


def test_another_browser_can_watch_but_not_move_and_bots_wait_for_a_player(server, client):
    table = client.new_table("Ada", "bot", first=1)
    with Client(server) as stranger, stranger.watch(table) as watcher:
        assert watcher.seating["yours"] == []
        assert watcher.act("spin")["why"] == "not_yours"
        assert (stranger.unfinished(), client.moves(table)) == ([], [])
        with client.watch(table) as screen:
            assert screen.seating["yours"] == [1]
            assert screen.receive() == watcher.receive()


def test_every_move_that_was_shown_survives_a_kill(own_server):
    with Client(own_server) as client:
        table = client.new_table("Ada", "bot")
        with client.watch(table) as screen:
            for _ in range(6):
                screen.act()
            own_server.kill()
        own_server.start()
        with client.watch(table) as resumed:
            assert resumed.view == screen.view
            resumed.play_to_the_end()


def test_an_abandoned_game_leaves_the_list_but_is_not_lost(server, client):
    table = client.new_table("Ada", "Bo")
    with Client(server) as stranger:
        stranger.put(f"api/tables/{table}/abandoned")
    assert client.unfinished() == [table]
    client.put(f"api/tables/{table}/abandoned")
    assert client.unfinished() == []
    client.delete(f"api/tables/{table}/abandoned")
    assert client.unfinished() == [table]


def upload(client, edition, moves):
    record = {"format": 1, "edition": edition, "players": ["A", "B"], "moves": moves}
    return client.post("api/records", content=json.dumps(record))


def test_a_table_is_stopped_at_5000_moves(client):
    table = upload(client, ENDLESS, ["spin 1", "card home"] * 2499).json()["id"]
    with client.watch(table) as screen:
        screen.act()
        assert screen.act()["frames"][-1]["lines"][-1]["kind"] == "stopped"
        assert screen.act("spin")["why"] == "illegal"
    assert (screen.view["stopped"], client.unfinished()) == (True, [])


def test_a_bad_record_is_explained_and_makes_no_table(client):
    answer = upload(client, edition_data(), ["spin 1", "spin 1"])
    assert (answer.status_code, client.unfinished()) == (400, [])
    assert "move 2" in answer.json()["detail"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (setup("Ada"), "Give it 2 to 4"),
        (setup("Ada", "ada"), "Two players are called"),
        (setup("Ada", "x" * 21), "Keep to 20 characters"),
        (setup("bot 1", "bot 2"), "at least one"),
        (setup("Ada", "Bo", first=2), "Write 0 to 1"),
        (setup("Ada", "Bo", edition="my.toml"), "standard, quick"),
    ],
)
def test_a_bad_set_up_is_explained(client, body, message):
    answer = client.post("api/tables", json=body)
    assert answer.status_code == 400
    assert message in answer.json()["detail"]


def test_there_is_no_game_at_a_wrong_address(client):
    assert client.get("api/tables/nothing/record").status_code == 404
    with pytest.raises(ConnectionClosed, match="4404"), client.watch("nothing"):
        pass
