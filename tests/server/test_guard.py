import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import Client, setup
from tests.support.processes import Server


@pytest.mark.parametrize("host", ["rebound.example", "127.0.0.1.rebound.example", "[", ""])
def test_another_name_for_this_computer_is_refused(client, host):
    assert client.get("healthz", headers={"Host": host}).status_code == 403


def test_localhost_is_one_of_our_names(server, client):
    assert client.get("healthz", headers={"Host": f"localhost:{server.port}"}).status_code == 200


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_other_sites_cannot_make_tables_or_open_sockets(client, origin):
    table = client.new_table("Ada", "Bo")
    answer = client.post("api/tables", json=setup("A", "B"), headers={"Origin": origin})
    assert (answer.status_code, client.unfinished()) == (403, [table])
    with pytest.raises(InvalidStatus, match="403"), client.watch(table, origin=origin):
        pass


def test_pages_have_a_strict_policy(client):
    policy = client.get("games/5f0c").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_the_credential_is_hidden_from_scripts_and_stored_only_as_a_hash(server, client):
    cookie = client.get("").headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    table = client.new_table("Ada", "Bo")
    stored = b"".join(file.read_bytes() for file in server.database.parent.glob("games.*"))
    assert table.encode() in stored
    assert client.cookies["zathura_browser"].encode() not in stored


def test_under_a_sub_path_the_credential_is_kept_from_the_rest_of_the_site(tmp_path):
    with Server(tmp_path, public_url="https://games.test/zathura/") as server, Client(server) as c:
        ours, at_the_root = (f"zathura_browser={letter * 43}" for letter in "ab")
        headers = {"Host": "games.test", "Cookie": f"other=1; {ours}; {at_the_root}"}
        cookie = c.get("zathura/", headers=headers).headers["set-cookie"]
    assert {ours, "Path=/zathura/", "Secure"} <= set(cookie.split("; "))
