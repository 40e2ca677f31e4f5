import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.boards import ENDLESS, edition_data
from tests.support.client import Client, setup
from zathura_game.records import parse_record
from zathura_game.table.match import BATCH_MOVES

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
        ({"type": "act", "number": False, "act": "spin"}, "malformed"),
        ({"type": "act", "number": 0, "act": "spin", "luck": 8}, "malformed"),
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
        stranger.mark(table, "abandoned")
    assert client.unfinished() == [table]
    client.mark(table, "abandoned")
    assert client.unfinished() == []
    client.mark(table, "abandoned", on=False)
    assert client.unfinished() == [table]


def test_a_table_is_stopped_at_5000_moves(client):
    table = client.upload(ENDLESS, ["spin 1", "card home"] * 2499).json()["id"]
    with client.watch(table) as screen:
        screen.act()
        assert screen.act()["frames"][-1]["lines"][-1]["kind"] == "stopped"
        assert screen.act("spin")["why"] == "illegal"
    assert (screen.view["stopped"], client.unfinished()) == (True, [])


def test_a_bad_record_is_explained_and_makes_no_table(client):
    answer = client.upload(edition_data(), ["spin 1", "spin 1"])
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


def test_a_mistake_in_a_form_has_its_place_apart_from_its_sentence(client):
    problem = client.post("api/tables", json=setup("Ada", "x" * 21)).json()
    assert problem["place"] == ["players", 1, "name"]
    assert "20 characters" in problem["message"]
    assert "entry" not in problem["message"]


@pytest.mark.slow
def test_an_edition_in_a_request_has_the_limit_of_a_file(client):
    def edition(letters):
        return edition_data(cards=[{"id": "long", "text": "x" * letters, "effect": "none"}])

    large = client.new_table("Ada", "Bo", edition=edition(900_000))
    assert client.post(
        "api/records", content=client.get(f"api/tables/{large}/record").content
    ).is_success
    too_large = edition(1_100_000)
    for answer in (
        client.post("api/tables", json=setup("Ada", "Bo", edition=too_large)),
        client.ask(client.new_lobby("Ada"), "rules", edition=too_large),
    ):
        assert (answer.status_code, "1 MB" in answer.json()["detail"]) == (400, True)


def test_a_finished_game_is_listed_when_its_own_player_asks_for_it(client, stranger):
    over, going = (client.new_table("Ada", "bot", edition="quick") for _ in range(2))
    with client.watch(over) as screen:
        screen.play_to_the_end()

    def listed(who):
        games = who.get("api/tables", params={"also": f"{over},\0,nothing"}).json()["tables"]
        return [(game["id"], game["finished"]) for game in games]

    assert (listed(client), listed(stranger)) == ([(over, True), (going, False)], [])


def test_bots_that_play_on_and_on_do_so_in_batches_with_no_gap(server, client):
    """Ada is held on Tsouris-3, and the bot, at an orb that stays shut, never spins to free her."""
    edition = edition_data(
        {1: "white tsouris"},
        spinner=[1, 2, 31],
        orb_chance="1/1000000000",
        cards=[{"id": "quiet", "text": "All is quiet.", "effect": "none"}],
    )
    server.script(["spin 31", "card quiet", "spin 1"])
    table = client.new_table("bot", "Ada", edition=edition)
    with client.watch(table) as screen:
        screen.receive()
        screen.act()
        batches = [screen.act()["frames"]] + [screen.receive()["frames"] for _ in range(4)]
    assert {len(batch) for batch in batches} == {BATCH_MOVES}
    numbers = [frame["view"]["number"] for batch in batches for frame in batch]
    assert numbers == list(range(4, 5 * BATCH_MOVES + 4))


def test_there_is_no_game_at_a_wrong_address(client):
    assert client.get("api/tables/nothing/record").status_code == 404
    with pytest.raises(ConnectionClosed, match="4404"), client.watch("nothing"):
        pass
