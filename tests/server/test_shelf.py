import json

import pytest
import sqlalchemy as sa

from tests.support import items
from tests.support.boards import edition_data
from tests.support.client import Client, play_together, start_together
from tests.support.processes import Server, eventually, run
from zathura_game.server import limits
from zathura_game.server.store.database import open_database
from zathura_game.server.store.schema import metadata

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])

WIN = ["spin 30", "card navigate", "roll hit", "roll safe", "spin 2", "card quiet", "orb open"]


@pytest.fixture(autouse=True)
def _cookies(client, guest, stranger):
    for browser in (client, guest, stranger):
        browser.get("api/tables")


def back_up(client):
    found, after = [], ""
    while after is not None:
        page = client.get("api/shelf/items", params={"after": after}).json()
        found, after = found + page["items"], page["after"]
    return items.backup(*found)


def restore(client, backup, for_real=True):
    answer = client.post("api/shelf/backups", params={"for_real": for_real}, json=backup)
    return [each["outcome"] for each in answer.raise_for_status().json()["additions"]]


def portable(backup):
    own = ("revision", "seat_key")
    plain = [{k: v for k, v in item.items() if k not in own} for item in backup["items"]]
    return sorted(plain, key=lambda item: item["id"])


def logbook(client):
    """As the page does, ask again while the server is still working games out."""

    def whole():
        answer = client.get("api/shelf/logbook").json()
        return "lacking" not in answer and answer

    return eventually(whole)


def execute(server, statement, **values):
    engine = open_database(str(server.database))
    with engine.execution_options(writing=True).begin() as connection:
        connection.execute(sa.text(statement), values)
    engine.dispose()


def test_a_shelf_from_the_app_comes_out_as_it_went_in_and_a_preview_changes_nothing(client, guest):
    by_message = {"seed": "5eed", "help_answers": ["ask", "offer"], "yours": [1]}
    backup = items.backup(
        *(items.game(f"g{n}", seeds=[n], changed=1000 + n) for n in range(26)),
        items.game("under0way", 6, by_message=by_message, hidden=["abandoned"]),
        items.edition(name="Half a \ud83d"),
        items.setting("pace", "young"),
    )
    text = json.dumps(backup)
    for for_real, size in ((False, 0), (True, len(backup["items"]))):
        answer = client.post("api/shelf/backups", params={"for_real": for_real}, content=text)
        assert {each["outcome"] for each in answer.json()["additions"]} == {"new"}
        assert len(back_up(client)["items"]) == size
    assert portable(back_up(client)) == portable(backup)
    again = client.post("api/shelf/backups?for_real=true", content=text).json()["additions"]
    assert {each["outcome"] for each in again} == {"same"}
    assert (logbook(client)["count"], len(logbook(client)["games"])) == (26, 10)
    assert back_up(guest)["items"] == []


def test_moves_made_elsewhere_reach_an_open_table_and_another_way_gets_its_own(client):
    restore(client, items.backup(items.game(moves=3)))
    [table] = client.unfinished()
    with client.watch(table) as screen:
        further = items.game(moves=screen.view["number"] + 30)
        assert restore(client, items.backup(further)) == ["newer"]
        screen.until(lambda: screen.view["number"] >= len(further["moves"]))
    assert restore(client, items.backup(items.game(moves=9, seeds=(0, 1)))) == ["fork"]
    assert {each["came_from"] for each in back_up(client)["items"]} == {"here", "backup"}


def test_a_backup_gives_a_browser_with_no_cookie_its_seats_and_takes_none_away(
    client, guest, stranger
):
    table = start_together(client, guest)
    backup = back_up(guest)
    with client.watch(table) as ada, guest.watch(table) as bo:
        play_together(ada, bo, moves=6)
    assert restore(stranger, backup, for_real=False) == ["new"]
    assert stranger.seating(table)["yours"] == []
    assert [restore(stranger, backup) for _ in range(2)] == [["new"], ["older"]]
    assert stranger.unfinished() == guest.unfinished() == [table]
    with client.watch(table) as ada, stranger.watch(table) as bo:
        play_together(ada, bo)
    again = stranger.ask(table, "again").json()["id"]
    assert stranger.seating(again)["yours"] == guest.seating(again)["yours"] == [0]
    assert logbook(stranger)["count"] == logbook(guest)["count"] == 1


def test_a_backup_opens_no_seat_that_was_handed_over_or_never_its_own(client, guest, stranger):
    table = start_together(client, guest)
    backup = back_up(guest)
    [game] = backup["items"]
    forged = game | {"seat_key": {"table": table, "key": "0" * 64}}
    restore(stranger, items.backup(forged))
    client.use_code(guest.ask(table, "hand-over", seat=1).json()["ticket"])
    restore(guest, backup)
    for browser in (guest, stranger):
        [copy] = browser.unfinished()
        assert (copy != table, browser.seating(table)["yours"]) == (True, [])


def test_a_backup_forces_no_move_on_the_others_at_a_table(client, guest):
    table = start_together(client, guest)
    [game] = back_up(guest)["items"]
    lucky = items.backup(game | {"moves": ["spin 8"]})
    assert [restore(guest, lucky) for _ in range(2)] == [["fork"], ["same"]]
    assert client.moves(table) == []
    assert {each["came_from"] for each in back_up(guest)["items"]} == {"here", "backup"}


def test_a_browser_that_shares_a_seat_can_take_another_and_a_hand_over_ends_the_sharing(
    client, guest, stranger
):
    table = start_together(client, guest)
    backup = back_up(guest)
    restore(stranger, backup)
    stranger.use_code(client.ask(table, "hand-over", seat=0).json()["ticket"])
    assert stranger.seating(table)["yours"] == [0, 1]
    for giver, taker in ((guest, client), (client, guest)):
        taker.use_code(giver.ask(table, "hand-over", seat=1).json()["ticket"])
    restore(stranger, backup)
    assert stranger.seating(table)["yours"] == []


def test_two_backups_of_one_game_give_one_game_in_either_order(client, guest, stranger):
    restore(client, from_app := items.backup(items.game(moves=4)))
    for browser, order in ((guest, 1), (stranger, -1)):
        for backup in [from_app, back_up(client)][::order]:
            restore(browser, backup)
        assert len(browser.unfinished()) == 1


def test_a_game_that_was_abandoned_and_then_won_reaches_the_logbook(client):
    table = client.new_table("Ada", "bot", edition="quick")
    client.mark(table, "abandoned")
    assert logbook(client)["count"] == 0
    with client.watch(table) as screen:
        screen.play_to_the_end()
    assert logbook(client)["count"] == 1


def test_a_finished_games_own_record_leads_back_to_it_and_a_removed_name_stays_out(client):
    first = client.upload(edition_data({30: "red"}), WIN).json()["id"]
    client.post("api/shelf/names", json={"name": "b", "on": True}).raise_for_status()
    client.mark(first, "removed")
    assert client.upload(edition_data({30: "red"}), WIN).json()["id"] == first
    assert [(pilot["name"], pilot["wins"]) for pilot in logbook(client)["pilots"]] == [("A", 1)]
    assert client.get(f"api/shelf/records/{first}").json()["players"] == ["A", "Someone"]


def test_a_game_is_replayed_once_for_the_logbook_and_a_damaged_one_is_set_aside(server, client):
    restore(client, items.backup(*(items.game(f"g{n}", seeds=[n]) for n in range(3))))
    first, second, _ = (game["id"] for game in logbook(client)["games"])
    spoil = "UPDATE moves SET move = 'spin 77' WHERE table_id = :table AND number = 0"
    for table in (first, second):
        execute(server, spoil, table=table)
    execute(server, """UPDATE tables SET house_rules = '7' WHERE id = :table""", table=second)
    if "://" not in str(server.database):  # PostgreSQL would take no such JSON
        execute(server, "UPDATE tables SET house_rules = '[' WHERE id = :table", table=second)
    execute(server, "UPDATE entries SET entry = '[1' WHERE table_id = :table", table=second)
    client.mark(first, "abandoned")
    assert logbook(client)["count"] == 2
    assert [game["id"] for game in logbook(client)["set_aside"]] == [second]
    assert len(back_up(client)["items"]) == 3


def test_a_damaged_edition_or_setting_spoils_no_other(server, client):
    for item in (items.edition("good"), items.edition("bad0edition"), items.setting("name", "Ada")):
        client.put("api/shelf/items", json=item).raise_for_status()
    execute(server, "UPDATE shelves SET item = '[[[' WHERE id = 'bad0edition'")
    listed = client.get("api/shelf/editions").json()
    assert [[each["id"] for each in listed[key]] for key in listed] == [["good"], ["bad0edition"]]
    client.delete("api/shelf/items/bad0edition")
    assert client.get("api/shelf/editions").json()["set_aside"] == []
    refused = client.put("api/shelf/items", json=items.game()).json()
    assert (refused["additions"], client.unfinished()) == ([], [])


def test_a_record_with_an_edition_over_the_limit_is_refused(client):
    edition = edition_data()
    edition["cards"][0]["text"] = "x" * 2_000_000
    assert "limit of 1 MB" in client.upload(edition, []).json()["detail"]


def test_someone_without_the_passphrase_or_a_cookie_cannot_fill_the_disk(tmp_path, own_database):
    large = items.edition(name="x" * limits.MAX_STRANGERS_SHELF_BYTES)
    with Server(tmp_path, own_database, passphrase="socks") as server, Client(server) as client:
        assert "cookies" in client.put("api/shelf/items", json=items.edition()).text
        client.get("api/tables")
        client.put("api/shelf/items", json=items.edition("small")).raise_for_status()
        assert client.put("api/shelf/items", json=large).status_code == 401
        game = items.backup(items.game())
        game["items"].append(items.setting("pace", "young"))
        answer = client.post("api/shelf/backups?for_real=true", json=game).json()
        assert [each["kind"] for each in answer["additions"]] == ["setting"]
        assert ("passphrase" in answer["refusals"][0], logbook(client)["count"]) == (True, 0)
        client.post("api/passphrase", json={"text": "socks"})
        client.put("api/shelf/items", json=large).raise_for_status()


def test_deleting_a_game_leaves_nothing_of_it(own_server, own_database):
    with Client(own_server) as client, Client(own_server) as other:
        other.get("api/tables")
        table = client.upload(edition_data({30: "red"}), WIN).json()["id"]
        restore(other, back_up(client))
        assert logbook(other)["count"] == 1
        assert run("delete", table, "--db", own_database, "--yes").returncode == 0
        assert logbook(other)["count"] == 0
    engine = open_database(own_database)
    with engine.connect() as connection:
        assert not any(connection.execute(t.select()).all() for t in metadata.tables.values())
    engine.dispose()
