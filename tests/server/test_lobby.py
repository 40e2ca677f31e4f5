import pytest

from tests.support.client import play_together, start_together

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])


def test_a_host_fills_a_table_and_a_latecomer_watches(client, guest, stranger):
    table = client.new_lobby("Ada")
    with client.watch(table) as host:
        code = host.seating["code"]
        assert guest.use_code(f" {code[:3]}-{code[3:]}").json() == {"id": table}
        for _ in range(2):  # a double tap
            guest.ask(table, "join", name="Bo")
        client.ask(table, "join", name="Cy")
        client.ask(table, "add-bot")
        assert "seats are taken" in stranger.ask(table, "join", name="Di").text
        guest.ask(table, "restyle", seat=1, name="Bob", color="pink")
        client.ask(table, "rules", edition="quick", house_rules=["no_order_at_orb"])
        client.ask(table, "start")
        host.until(lambda: host.view)
        assert host.each("name") == ["Ada", "Bob", "Cy", "Gizmo"]
        assert host.each("color") == ["red", "pink", "green", "yellow"]
        assert (host.seating["yours"], host.seating["edition"]) == ([0, 2], "Quick")
        with guest.watch(table) as phone, stranger.watch(table) as television:
            play_together(host, phone, television)
    record = stranger.get(f"api/tables/{table}/record")
    assert record.json()["house_rules"] == ["no_order_at_orb"]
    assert client.cookies["zathura_browser"] not in record.text


@pytest.mark.parametrize(
    ("what", "body"),
    [
        ("start", {}),
        ("add-bot", {}),
        ("rules", {"edition": "quick"}),
        ("remove", {"seat": 0, "version": 1}),
        ("restyle", {"seat": 0, "name": "Poo", "color": "pink"}),
        ("hand-over", {"seat": 0}),
    ],
)
def test_a_guest_is_not_the_host(client, guest, what, body):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    assert guest.ask(table, what, **body).status_code == 403
    assert client.seating(table)["version"] == 1


def test_removing_a_guest_twice_removes_nobody_else(client, guest, stranger):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    assert "Two players are called" in stranger.ask(table, "join", name="bo").text
    stranger.ask(table, "join", name="Cy")
    assert [client.ask(table, "remove", seat=1, version=2).status_code for _ in "12"] == [204, 409]
    assert (guest.seating(table)["yours"], stranger.seating(table)["yours"]) == ([], [1])


def test_a_host_who_leaves_the_lobby_passes_it_on_and_a_lone_host_gets_a_bot(client, guest):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    client.ask(table, "remove", seat=0, version=1)
    guest.ask(table, "start").raise_for_status()
    assert [player["name"] for player in guest.seating(table)["players"]] == ["Bo", "Gizmo"]
    assert "started already" in client.ask(table, "join", name="Ada").text


def test_play_again_leads_everyone_to_one_table_and_the_first_seat_rotates(client, guest, stranger):
    table = start_together(client, guest)
    assert "not over yet" in client.ask(table, "again").text
    with client.watch(table) as ada, guest.watch(table) as bo:
        play_together(ada, bo)
        assert stranger.ask(table, "again").status_code == 403
        again = guest.ask(table, "again").json()["id"]
        ada.until(lambda: ada.seating["next_table"] == again)
    assert client.ask(table, "again").json()["id"] == again
    assert (guest.seating(again)["yours"], client.seating(again)["yours"]) == ([0], [1])


def test_whoever_asks_to_play_again_has_come_back(client, guest):
    table = start_together(client, guest)
    guest.ask(table, "stand-in", seat=1).raise_for_status()
    with client.watch(table) as ada:
        ada.play_to_the_end()
    with guest.watch(guest.ask(table, "again").json()["id"]) as bo:
        assert bo.each("stand_in") == [False, False]
