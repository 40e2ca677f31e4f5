import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import items
from tests.support.client import Client, play_together, setup, start_together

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
        ("make-host", {"seat": 1}),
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
    assert stranger.seating(table)["yours"] == [1]


def test_someone_who_was_removed_stays_out_until_the_host_relents(client, guest, stranger):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    with guest.watch(table, lang="en") as bo:
        code = bo.seating["code"]
        client.ask(table, "remove", seat=1, version=1).raise_for_status()
        assert "taken you off" in bo.next_message()["message"]
        with pytest.raises(ConnectionClosed, match="4404"):
            bo.next_message()
    assert "taken you off" in guest.ask(table, "join", name="Bob").text
    with pytest.raises(ConnectionClosed, match="4404"):
        guest.seating(table)
    assert stranger.use_code(code).status_code == guest.ask(table, "readmit").status_code == 404
    stranger.use_code(client.seating(table)["code"]).raise_for_status()
    assert stranger.ask(table, "readmit").status_code == 403
    client.ask(table, "readmit").raise_for_status()
    guest.ask(table, "join", name="Bo").raise_for_status()


def test_someone_who_was_removed_is_kept_from_the_game_and_the_next(client, guest):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    client.ask(table, "remove", seat=1, version=1)
    client.ask(table, "rules", edition="quick")
    client.ask(table, "start")
    with client.watch(table) as ada:
        ada.play_to_the_end()
    for each in (table, client.ask(table, "again").json()["id"]):
        assert guest.get(f"api/tables/{each}/record").status_code == 404


def test_a_code_ends_with_its_game(client, guest, stranger):
    table = start_together(client, guest)
    with client.watch(table) as ada, guest.watch(table) as bo:
        code = ada.seating["code"]
        stranger.use_code(code).raise_for_status()
        play_together(ada, bo)
        ada.until(lambda: ada.seating["code"] is None)
    assert [ask(code).status_code for ask in (stranger.use_code, stranger.peek)] == [404, 404]
    assert client.seating(table)["version"] == ada.seating["version"]
    assert stranger.moves(table), "its link lasts"


def test_a_host_who_leaves_a_seat_is_still_the_host_and_a_lone_player_gets_a_bot(
    client, guest, stranger
):
    table = client.new_lobby("Ada")
    client.ask(table, "remove", seat=0, version=0)
    assert "Nobody has joined" in client.ask(table, "start").text
    guest.ask(table, "join", name="Bo")
    guest.use_code(guest.ask(table, "hand-over", seat=0).json()["ticket"])
    assert stranger.ask(table, "start").status_code == 403
    assert not guest.seating(table)["hosting"]
    guest.ask(table, "start").raise_for_status()  # since the host may be a TV
    seating = guest.seating(table)
    assert [player["name"] for player in seating["players"]] == ["Bo", "Gizmo"]
    assert seating["hosting"]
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


def test_play_again_on_an_older_game_leads_to_the_current_one(client, stranger):
    def finished(table):
        with client.watch(table) as screen:
            screen.play_to_the_end()
        return table

    def latest():
        return stranger.get(f"api/tables/{first}/latest").json()

    first = finished(client.new_table("Ada", "Bo", edition="quick"))
    assert latest() == {"id": first, "finished": True}
    second = finished(client.ask(first, "again").json()["id"])
    assert latest() == {"id": second, "finished": True}
    assert stranger.ask(first, "again").status_code == 403
    third = client.ask(first, "again").json()["id"]
    assert latest() == {"id": third, "finished": False}
    assert {client.ask(table, "again").json()["id"] for table in (first, second)} == {third}
    assert client.unfinished() == [third]
    assert stranger.get("api/tables/nothing/latest").status_code == 404


def test_a_host_can_give_the_role_to_another_person(client, guest):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    client.ask(table, "add-bot")
    assert "is a bot" in client.ask(table, "make-host", seat=2).text
    client.ask(table, "make-host", seat=1).raise_for_status()
    assert (client.seating(table)["hosting"], guest.seating(table)["hosting"]) == (False, True)


def test_anyone_can_bring_their_own_seat_to_another_browser(client, guest, stranger):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo")
    stranger.use_code(guest.ask(table, "hand-over", seat=1).json()["ticket"])
    assert (stranger.seating(table)["yours"], stranger.seating(table)["hosting"]) == ([1], False)
    guest.use_code(client.ask(table, "hand-over", seat=0).json()["ticket"])
    assert (guest.seating(table)["yours"], guest.seating(table)["hosting"]) == ([0], True)


def test_a_peek_says_what_a_code_would_do_and_uses_nothing_up(client, guest, stranger):
    table = start_together(client, guest)
    ticket = client.ask(table, "hand-over", seat=1).json()["ticket"]
    assert [who.peek(ticket).json() for who in (client, guest, stranger)] == [
        {"id": table, "gives": ["Bo"], "seated": seated, "own": own}
        for seated, own in ((True, False), (True, True), (False, False))
    ]
    by_code = client.peek(client.seating(table)["code"]).json()
    assert by_code == {"id": table, "gives": [], "seated": True, "own": False}
    stranger.use_code(ticket).raise_for_status()
    for ask in (guest.peek, guest.use_code):
        assert "used already" in ask(ticket).json()["detail"]
        assert "No game has that code" in ask("12345").json()["detail"]


@pytest.mark.parametrize("name", ["\N{HANGUL FILLER}", "\N{CYRILLIC CAPITAL LETTER A}da"])
def test_a_new_name_must_be_visible_and_look_like_no_other(client, guest, name):
    table = client.new_lobby("Ada")
    assert guest.ask(table, "join", name=name).status_code == 400
    guest.ask(table, "join", name="Bo").raise_for_status()
    assert guest.ask(table, "restyle", seat=1, name=name, color="pink").status_code == 400
    assert client.post("api/tables", json=setup("Ada", name)).status_code == 400


def test_a_new_cookie_does_not_bring_back_someone_who_was_removed(server, client):
    far = {"X-Forwarded-For": "127.0.0.77"}
    with Client(server, headers=far) as guest, Client(server, headers=far) as again:
        table = client.new_lobby("Ada")
        guest.ask(table, "join", name="Bo")
        with guest.watch(table, headers=far):
            client.ask(table, "remove", seat=1, version=1).raise_for_status()
        assert again.ask(table, "join", name="Bob").status_code == 404
        client.ask(table, "readmit")
        again.ask(table, "join", name="Bob").raise_for_status()


def test_when_a_bot_stood_in_is_kept_and_goes_into_a_backup(client, guest, stranger):
    table = client.new_lobby("Ada")
    guest.ask(table, "join", name="Bo").raise_for_status()
    client.ask(table, "start").raise_for_status()
    guest.ask(table, "stand-in", seat=1).raise_for_status()
    with client.watch(table) as ada:
        ada.play_to_the_end()
    [game] = guest.get("api/shelf/items").json()["items"]
    assert game["stood_in"] == [[], [0]]
    del game["seat_key"]
    stranger.get("")
    for copy in (game | {"moves": game["moves"][:2], "finished": False}, game):
        stranger.post("api/shelf/backups?for_real=true", json=items.backup(copy)).raise_for_status()
        [moved] = stranger.get("api/shelf/items").json()["items"]
        assert moved["stood_in"] == [[], [0, len(copy["moves"])]]
