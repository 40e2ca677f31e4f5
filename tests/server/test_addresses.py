"""The page's addresses, as they are given and as they get pasted."""

import re
import socket

import pytest

from tests.support.client import Client
from tests.support.processes import Server

ID = "5f0c2b7e91d4a683"
DEBRIS = ["/", ".", ").", "%20", "%2520", "%22", "%E2%80%9D", "%3E", "]", "%E2%80%8B", "_*"]
DEBRIS += ["%0A", "%20see%20you/there", "&utm_source=chat", "?utm_source=chat&fbclid=1"]


@pytest.mark.parametrize("path", ["", f"games/{ID}", f"replays/{ID}", "replays/file"])
def test_the_page_comes_whole_with_the_cookie_and_all_that_it_links_to(client, path):
    assert "cookies" in client.get("api/cookie").json()["detail"]
    page = client.get(path)
    assert client.get("api/cookie").status_code == 204
    assert not re.search(r"{{\w+}}|<!-- art.svg -->", page.text)
    links = re.findall(r'(?:href|src)="([./]*static/[^"]+)"', page.text)
    assert {client.get(page.url.join(link)).status_code for link in links} == {200}


@pytest.mark.parametrize("kind", ["games", "replays"])
def test_debris_at_the_end_of_a_link_is_forgiven(client, kind):
    pasted = [f"{kind}/{ID}{debris}" for debris in DEBRIS]
    pasted += [f"{kind}/{ID}".upper(), f"{kind}/{ID[:8]}%C2%AD{ID[8:]}"]
    for link in pasted:
        answer = client.get(link)
        assert answer.is_redirect, link
        assert answer.next_request.url == f"{client.base_url}{kind}/{ID}", link


@pytest.mark.parametrize(
    "path",
    ["nothing", "games/", f"games/{ID}/more", "static/index.html", "static/js/%00.js", "a//b"],
)
def test_any_other_wrong_address_has_a_way_home(client, path):
    answer = client.get(path)
    assert (answer.status_code, answer.headers["content-type"][:9]) == (404, "text/html")
    assert answer.url.join(re.search('<a href="(.*?)"', answer.text)[1]) == client.base_url


def test_a_wrong_route_is_a_problem_and_not_a_page(client):
    answers = map(client.get, ["api/nothing", "api/lobbies", "api/shelf/logbook?pages=some"])
    assert [(a.status_code, a.json()) for a in answers] == [
        (status, {"detail": "This server cannot do that. Reload the page."})
        for status in (404, 405, 400)
    ]


def test_an_editions_key_is_never_taken_for_a_path(client):
    table = client.new_lobby("Ada")
    client.ask(table, "rules", edition="Ｑuick").raise_for_status()
    assert client.seating(table)["edition_key"] == "quick"


def test_under_a_sub_path_both_lead_there_whether_or_not_the_proxy_keeps_it(tmp_path):
    with (
        Server(tmp_path, public_url="https://games.test/zathura/") as server,
        Client(server, headers={"Host": "games.test"}) as client,
    ):
        for kept in ("zathura/", ""):
            assert client.get(f"{kept}Games/{ID}/").headers["location"] == f"/zathura/games/{ID}"
            assert '<a href="/zathura/"' in client.get(f"{kept}no/such/page").text


def test_a_client_that_leaves_in_mid_upload_is_no_error(own_server):
    """The server's log is read for tracebacks when it stops."""
    with Client(own_server) as client:
        table = client.new_lobby("Ada")
        paths = [
            "tables",
            "records",
            "lobbies",
            "codes",
            "codes/peek",
            "qr",
            "services/check_edition",
        ]
        paths += ["services/replay", "services/recap", "services/chances"]
        paths += [f"tables/{table}/join", f"tables/{table}/rules"]
        for path in paths:
            with socket.create_connection(("127.0.0.1", own_server.port)) as line:
                head = "Host: 127.0.0.1\r\nContent-Length: 999\r\nExpect: 100-continue"
                line.sendall(f"POST /api/{path} HTTP/1.1\r\n{head}\r\n\r\n".encode())
                assert b"100 Continue" in line.recv(100), path  # so it is reading the body
                line.sendall(b"{")
        assert client.unfinished() == [table]
    own_server.process.terminate()
    own_server.process.wait(30)
    assert own_server.log.read_text() == ""


def test_a_download_that_was_cut_short_can_be_taken_up_again(client):
    whole = client.get("static/house.svg", headers={"Accept-Encoding": "identity"})
    asking = {"Range": "bytes=10-", "If-Range": "something older", "Accept-Encoding": "identity"}
    assert client.get("static/house.svg", headers=asking).content == whole.content
