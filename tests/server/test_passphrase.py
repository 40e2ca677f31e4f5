import json

import pytest

from tests.support.client import Client, play_together, setup, start_together
from tests.support.processes import ROOT, Server, eventually, run_apart
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict
from zathura_game.server.limits import WRONG_PASSPHRASES

pytestmark = pytest.mark.slow

PASSPHRASE = "Purple Zorgón pancakes"
QUICK = edition_to_dict(load_edition("quick"))
RECORD = json.dumps({"format": 1, "edition": QUICK, "players": ["A", "B"], "moves": []})
EDITION = (ROOT / "src/zathura_game/editions/quick.toml").read_bytes()
NEEDING_IT = {
    "tables": json.dumps(setup("Ada", "bot")),
    "lobbies": "{}",
    "records": RECORD,
    "services/chances": RECORD,
    "services/check_edition": EDITION,
    "services/try_draft": json.dumps({"draft": QUICK, "origin": None}),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("private"), passphrase=PASSPHRASE) as server:
        yield server


def give(client, text=PASSPHRASE):
    return client.post("api/passphrase", content=json.dumps({"text": text}))


def test_a_stranger_can_open_no_table_and_run_no_simulation(stranger):
    for route, body in NEEDING_IT.items():
        answer = stranger.post(f"api/{route}", content=body)
        assert (answer.status_code, "passphrase" in answer.json()["detail"]) == (401, True), route
    assert [give(stranger, text).status_code for text in ("purple", "\ud800")] == [403, 400]
    assert stranger.post("api/lobbies").status_code == 401
    assert stranger.unfinished() == []


def test_it_is_given_once_however_a_phone_types_it_and_no_script_can_read_it_back(client):
    cookie = give(client, " purplezorgo\N{COMBINING ACUTE ACCENT}n  PANCAKES").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "pancakes" not in cookie.lower()
    for _ in range(WRONG_PASSPHRASES.at_once + 1):
        assert client.post("api/services/try_draft").status_code == 400
    assert client.post("api/records", content=RECORD).status_code == 201


def test_a_guest_plays_sees_the_recap_and_plays_again_without_it(client, guest):
    give(client)
    table = start_together(client, guest)
    with client.watch(table) as ada, guest.watch(table) as bo:
        play_together(ada, bo)
    assert guest.post("api/services/chances", content=RECORD).status_code == 200
    assert guest.ask(table, "again").status_code == 201
    assert guest.post("api/lobbies").status_code == 401


@pytest.mark.parametrize("address", ["192.0.2.1", "192.0.2.2"], ids=["typed", "in a cookie"])
def test_wrong_guesses_run_out_for_their_address_alone(server, client, address):
    """The addresses are only words in a header, as a proxy would send them."""
    with Client(server, headers={"X-Forwarded-For": address}) as guesser:
        for guess in map(str, range(WRONG_PASSPHRASES.at_once)):
            if guess == "300":  # ten slips by each of thirty children
                with Client(server, headers=guesser.headers) as classmate:
                    assert give(classmate).status_code == 204
            if address.endswith("1"):
                assert give(guesser, guess).status_code == 403
            else:
                forged = {"Cookie": f"zathura_pass={guess}"}
                assert guesser.post("api/lobbies", headers=forged).status_code == 401
        eventually(lambda: give(guesser, "wrong").status_code == 429)
    assert give(client).status_code == 204


def test_a_browser_is_remembered_by_every_process_until_the_passphrase_changes(client, tmp_path):
    give(client)
    for passphrase, status in {PASSPHRASE: 201, "another": 401}.items():
        with (
            Server(tmp_path, passphrase=passphrase) as other,
            Client(other, cookies=client.cookies) as same_browser,
        ):
            assert same_browser.post("api/lobbies").status_code == status


def test_a_blank_passphrase_is_refused():
    done = run_apart("serve", "--port", 0, "--passphrase", " ")
    assert (done.returncode, "A passphrase has" in done.stderr) == (1, True)
