"""Whole games in each engine, by Enter alone, through both of a home server's listeners."""

from urllib.parse import urljoin

import pytest

from tests.support.client import Client
from tests.support.processes import Server
from tests.support.tour import IS_ASKED
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict
from zathura_game.records import parse_record
from zathura_game.words.story import Storyteller

# tests/browser plays these in Chromium.
IN_THE_OTHERS = pytest.mark.parametrize("engine", ["firefox", "webkit"])
IS_OVER = "() => !!document.activeElement.closest('#ending')"
STORY = "() => [...document.querySelectorAll('[role=log] p')].map((line) => line.textContent)"
RECORD = """async () => {
  const link = [...document.links].find((each) => each.textContent === "Download record");
  return (await fetch(link.href)).text();
}"""
# From now on, count the page's sockets, and its other requests that fail.
COUNT_TRIES = """() => {
  window.tries = { sockets: 0, others: 0 };
  window.WebSocket = class extends WebSocket {
    constructor(...all) {
      super(...all);
      tries.sockets++;
    }
  };
  const send = fetch;
  window.fetch = (...all) => send(...all).catch((error) => (tries.others++, Promise.reject(error)));
}"""


def play_to_the_end(screen):
    while screen.wait_for(IS_ASKED) and not screen.evaluate(IS_OVER):
        screen.press("Enter")
    screen.find("Play again")
    record = parse_record(screen.evaluate(RECORD).encode(), "download")
    assert record.game.winner is not None
    teller = Storyteller(record.game.edition, record.names)
    assert screen.evaluate(STORY) == [teller.opening(), *map(teller.tell, record.events())]


@IN_THE_OTHERS
def test_play_now_on_this_computer(browse, engine, tmp_path):
    with Server(tmp_path, at_home=True) as server:
        screen = browse(engine, server.url, reduced_motion=False)
        screen.wait_for("() => document.activeElement.textContent === 'Play now'")
        screen.press("Enter")
        play_to_the_end(screen)


@IN_THE_OTHERS
def test_three_people_on_a_phone(browse, engine, tmp_path):
    quick = edition_to_dict(load_edition("quick"))
    record = {"format": 1, "edition": quick, "players": ["Ada", "Bo", "Cy"], "moves": []}
    with Server(tmp_path, at_home=True) as server, Client(server) as owner:
        table = owner.post("api/records", json=record).json()["id"]
        moved = owner.post(f"api/home/tables/{table}/hand-over", json={"seats": [0, 1, 2]}).json()
        screen = browse(engine, server.url, size=(360, 640))
        screen.click("Play with friends")
        screen.click("Let phones in")
        screen.wait_for_text("127.0.0.2")
        invitation = screen.find("Invite link").get_attribute("href")
        screen.open(urljoin(invitation, f"/#{moved['ticket']}"))
        play_to_the_end(screen)
        assert screen.url.startswith("http://127.0.0.2:")


def test_firefox_is_given_no_failed_socket_to_back_off_from(browse, own_server):
    """It waits half as long again after each one that fails: about ten seconds after ten."""
    screen = browse("firefox", own_server.url)
    screen.click("Play now")
    screen.wait_for(IS_ASKED)
    screen.evaluate(COUNT_TRIES)

    own_server.kill()
    screen.wait_for("() => tries.sockets + tries.others >= 10")
    own_server.start()
    assert screen.evaluate("() => tries.sockets") <= 1
    screen.wait_for(IS_ASKED)
    assert screen.evaluate("() => tries.sockets") == 1
