"""What goes wrong with people: they lose devices, walk away and press the wrong things."""

import re
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, play_together, start_together
from tests.support.processes import Server, run
from tests.support.relay import Relay

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])


def test_another_seat_cannot_move(client, guest):
    table = start_together(client, guest)
    with guest.watch(table) as bo:
        assert bo.act("spin")["why"] == "not_yours"
    assert client.moves(table) == []


def test_a_phone_that_changes_network_has_its_seat_and_the_true_state(server, client, guest):
    table = start_together(client, guest)
    with Relay() as wifi, client.watch(table) as ada:
        wifi.to_port = server.port
        line = socket.create_connection(("127.0.0.1", wifi.port))
        with guest.watch(table, sock=line, close_timeout=0):
            wifi.go_silent()
            while ada.view["prompt"]["actor"] == 0:
                ada.act()
            # The server still takes the old line for a good one.
            with guest.watch(table) as bo:
                assert (bo.seating["yours"], bo.view) == ([1], ada.view)
                play_together(ada, bo)


def test_a_closed_tab_gets_its_seat_back_and_a_cleared_browser_only_watches(client, guest):
    table = start_together(client, guest)
    assert [guest.seating(table)["yours"] for _ in range(2)] == [[1], [1]]
    assert guest.unfinished() == [table]
    guest.cookies.clear()
    assert "started already" in guest.ask(table, "join", name="Bo").text
    assert guest.seating(table)["yours"] == []


def test_a_seat_is_handed_over_once_and_the_old_credential_stops_working(client, guest, stranger):
    table = start_together(client, guest)
    with client.watch(table) as ada, guest.watch(table) as old:
        while ada.view["prompt"]["actor"] == 0:
            ada.act()
        ticket = client.ask(table, "hand-over", seat=1).json()["ticket"]
        assert stranger.use_code(ticket).json() == {"id": table}
        assert guest.use_code(ticket).status_code == 404
        old.until(lambda: old.seating["yours"] == [])
        assert old.act()["why"] == "not_yours"
        with stranger.watch(table) as new:
            play_together(ada, new)


def test_a_bot_stands_in_for_someone_asked_out_of_turn_who_can_come_back(server, client, guest):
    server.script(["spin 2", "card sofa-meteors", "roll hit", "roll safe"])
    table = start_together(client, guest)
    with client.watch(table) as ada:
        assert "not waiting for Bo" in client.ask(table, "stand-in", seat=1).text
        for _ in range(3):
            ada.act()
        prompt = ada.view["prompt"]
        assert (prompt["actor"], prompt["out_of_turn"], ada.each("away")) == (
            1,
            True,
            [False, True],
        )
        client.ask(table, "stand-in", seat=1).raise_for_status()
        assert ada.receive()["frames"][0]["move"] == "roll safe"
        assert "last person" in client.ask(table, "stand-in", seat=0).text
        guest.ask(table, "come-back").raise_for_status()
        with guest.watch(table) as bo:
            assert bo.each("stand_in") == [False, False]
            play_together(ada, bo)


def test_a_bot_stands_in_for_someone_asked_for_a_token(server, client, guest, stranger):
    server.script(["spin 3", "token fire", "card alien-wave", "spin 7", "card zorgon-pancakes"])
    table = start_together(client, guest)
    with guest.watch(table) as bo, stranger.watch(table) as television:
        with client.watch(table) as ada:
            play_together(ada, bo, television, moves=5)
        television.until(lambda: television.each("away") == [True, False])
        prompt = television.view["prompt"]
        assert (prompt["kind"], prompt["actor"], prompt["out_of_turn"]) == ("offer", 0, True)
        guest.ask(table, "stand-in", seat=0).raise_for_status()
        assert bo.receive()["frames"][0]["move"] in ("offer fire", "refuse")
        assert bo.seating["hosting"]


def test_a_watcher_cannot_put_a_bot_in(client, guest, stranger):
    assert stranger.ask(start_together(client, guest), "stand-in", seat=0).status_code == 403


def test_a_game_gets_another_host_when_its_own_is_away_but_a_lobby_never(tmp_path, own_database):
    with (
        Server(tmp_path, own_database, host_grace=0.3) as server,
        Client(server) as host,
        Client(server) as guest,
    ):
        lobby, table = host.new_lobby("Ada"), start_together(host, guest)
        guest.ask(lobby, "join", name="Bo")
        with guest.watch(lobby), guest.watch(table) as bo:
            bo.until(lambda: bo.seating["hosting"])
            assert not guest.seating(lobby)["hosting"], "it has waited as long"
        assert host.ask(table, "hand-over", seat=1).status_code == 403
        assert guest.ask(table, "hand-over", seat=0).status_code == 200


def test_the_operator_lists_games_reissues_a_seat_and_deletes(own_server, own_database):
    with Client(own_server) as old, Client(own_server) as new:
        table = old.new_table("Ada", "bot")
        assert old.get("api/home/tables").status_code == 403
        assert old.put("api/home/phones").status_code == 403
        with old.watch(table) as screen:
            listed = run("games", "--db", own_database).stdout
            assert re.search(f"{table} .* playing .* 0 Ada, 1 bot \\(bot\\)", listed)
            assert "is a bot" in run("reissue", table, 1, "--db", own_database).stderr
            code = run("reissue", table, 0, "--db", own_database).stdout.splitlines()[0]
            assert new.use_code(code).json() == {"id": table}
            assert screen.act("spin")["why"] == "not_yours"
        assert run("delete", table, "--db", own_database, stdin="n\n").returncode == 1
        assert new.unfinished() == [table]
        with new.watch(table) as screen:
            assert run("delete", table, "--db", own_database, "--yes").returncode == 0
            assert screen.receive()["why"] == "not_found"
            with pytest.raises(ConnectionClosed, match="4404"):
                screen.receive()
        assert new.unfinished() == []


def test_play_again_works_after_the_next_game_is_deleted(server, client):
    table = client.new_table("Ada", "bot", edition="quick")
    with client.watch(table) as screen:
        screen.play_to_the_end()
    run("delete", client.ask(table, "again").json()["id"], "--db", server.database, "--yes")
    assert [client.ask(table, "again").json()["id"]] == client.unfinished()
