import json

from tests.support.client import Client, start_together
from tests.support.processes import Server
from zathura_game.server import limits

LAUGH = {"type": "react", "seat": 1, "reaction": "laugh"}


def test_only_a_seats_holder_reacts_from_a_fixed_set_and_not_too_often(client, guest):
    table = start_together(client, guest)
    with client.watch(table) as ada, guest.watch(table) as bo, guest.watch(table) as tab:
        assert ada.send(LAUGH)["why"] == "not_yours"
        assert bo.send(LAUGH | {"reaction": "<b>rude</b>"})["why"] == "malformed"
        for _ in range(20 * limits.REACTIONS.at_once):
            bo.socket.send(json.dumps(LAUGH))
        assert bo.receive()["why"] == "too_fast"
        assert ada.receive() == tab.receive() == LAUGH | {"type": "reaction"}


def test_a_reaction_reaches_the_screens_of_another_process(tmp_path, postgresql):
    database = postgresql.new_database()
    with (
        Server(tmp_path / "one", database) as one,
        Server(tmp_path / "two", database) as two,
        Client(one) as host,
        Client(two) as guest,
    ):
        table = start_together(host, guest)
        with host.watch(table) as ada, guest.watch(table) as bo:
            ada.until(lambda: ada.each("away") == [False, False])
            bo.socket.send(json.dumps(LAUGH))
            assert ada.receive() == LAUGH | {"type": "reaction"}


def test_the_table_is_told_how_far_a_tv_has_got_until_it_goes(client, guest, stranger):
    table = start_together(client, guest)
    with client.watch(table) as ada:
        with stranger.watch(table) as tv:
            assert tv.send({"type": "televise", "shown": "1"})["why"] == "malformed"
            tv.socket.send(json.dumps({"type": "televise", "shown": 0}))
            ada.until(lambda: ada.seating["tv"] == 0)
        ada.until(lambda: ada.seating["tv"] is None)
