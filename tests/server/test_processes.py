"""Several server processes on one PostgreSQL."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
import pytest
from websockets.exceptions import WebSocketException

from tests.support.client import Client, play_together, start_together
from tests.support.processes import Server, eventually, free_port
from zathura_game.records import parse_record
from zathura_game.server.limits import WRONG_CODES


@pytest.fixture
def pair(tmp_path, postgresql, request):
    database, options = postgresql.new_database(), getattr(request, "param", {})
    with (
        Server(tmp_path / "one", database, free_port(), **options) as one,
        Server(tmp_path / "two", database, free_port(), **options) as two,
    ):
        yield one, two


def test_players_on_different_processes_share_a_table(pair):
    with Client(pair[0]) as host, Client(pair[1]) as guest:
        table = host.new_lobby("Ada")
        guest.get("")  # for its cookie
        with host.watch(table) as ada, guest.watch(table) as bo:
            guest.ask(table, "join", name="Bo")
            host.ask(table, "add-bot")
            host.ask(table, "start")
            for screen in (ada, bo):
                screen.until(lambda s=screen: s.view and not any(s.each("away")))
            play_together(ada, bo, moves=40)
            pair[1].kill()
            ada.until(lambda: ada.each("away") == [False, True, False])
            pair[1].start()


def test_wrong_codes_count_in_every_process(pair):
    with Client(pair[0]) as one, Client(pair[1]) as two:
        table = two.new_lobby("Ada")
        code = two.seating(table)["code"]
        for _ in range(WRONG_CODES.at_once):
            assert one.use_code("1").status_code == 404
        for _ in range(WRONG_CODES.at_once // 4):  # it may not yet have been listening at first
            two.use_code("1")
        eventually(lambda: two.peek(code).status_code == 429)


@pytest.mark.parametrize("pair", [{"lose_notifications": True}], indirect=True)
def test_with_no_notifications_a_move_is_only_late_and_a_stale_process_cannot_err(pair):
    with Client(pair[0]) as host, Client(pair[1]) as guest, Client(pair[1]) as new:
        table = start_together(host, guest)
        with host.watch(table) as ada, guest.watch(table) as bo:
            assert ada.act() == bo.receive()
            played = host.moves(table)
            new.use_code(host.ask(table, "hand-over", seat=0).json()["ticket"]).raise_for_status()
            assert ada.act()["why"] == "not_yours"
            assert guest.moves(table) == played


def test_the_same_act_at_two_processes_happens_once(pair):
    with Client(pair[0]) as one:
        table = one.new_table("Ada", "Bo")
        with (
            Client(pair[1], cookies=one.cookies) as two,
            one.watch(table) as a,
            two.watch(table) as b,
        ):
            seen = []
            for _ in range(15):
                number = a.view["number"]
                act = json.dumps({"type": "act", "number": number, "act": a.view["suggested"]})
                for screen in (a, b):
                    screen.socket.send(act)
                for screen in (a, b):
                    screen.until(lambda s=screen, n=number: s.view["number"] > n)
                assert a.view == b.view
                seen.append(a.view["number"])
        assert len(one.moves(table)) == seen[-1]


def test_with_the_database_away_a_move_is_refused_and_works_later(pair, postgresql):
    with Client(pair[0]) as host, Client(pair[1]) as guest:
        table = start_together(host, guest)
        with host.watch(table) as ada, guest.watch(table) as bo:
            postgresql.crash()
            try:
                assert ada.act("spin")["why"] == "not_saved"
                assert host.get("api/tables").status_code == 503
                assert host.moves(table) == []
            finally:
                postgresql.start()
            assert ada.act("spin") == bo.receive()


class Player:
    """Plays one seat through any trouble, at whichever process answers, noting each move shown."""

    def __init__(self, servers, cookies, table, seed):
        self.servers, self.cookies, self.table = servers, cookies, table
        self.rng = Random(seed)
        self.shown = []
        # So that the games do not run to their ends while a slow machine starts a server.
        self.moves_allowed = 0

    def play(self, give_up):
        while not give_up.is_set():
            server = self.rng.choice(self.servers)
            with (
                suppress(OSError, WebSocketException, httpx.TransportError),
                Client(server, cookies=self.cookies) as client,
                client.watch(self.table) as screen,
            ):
                return self._play_on(screen, give_up)
            time.sleep(0.1)
        return None

    def _play_on(self, screen, give_up):
        while (prompt := screen.view["prompt"]) and not give_up.is_set():
            if prompt["actor"] in screen.seating["yours"]:
                time.sleep(self.rng.uniform(0.05, 0.3))
                if screen.view["number"] >= self.moves_allowed:
                    continue
                message = screen.act(self.rng.choice(prompt["options"])["act"])
            else:
                message = screen.receive()
            frames = message.get("frames", [])
            self.shown += [(frame["view"]["number"], frame["move"]) for frame in frames]
        return screen.view


def test_no_shown_move_is_lost_doubled_or_reordered_through_kills_and_restarts(pair, postgresql):
    players, rng, give_up = [], Random(2026), threading.Event()
    for _ in range(8):
        with Client(pair[0]) as host, Client(pair[1]) as guest:
            table = host.new_lobby("Ada")
            guest.ask(table, "join", name="Bo")
            host.ask(table, "add-bot")
            host.ask(table, "start").raise_for_status()
            players += [Player(pair, c.cookies, table, rng.random()) for c in (host, guest)]

    def progress():
        return sum(len(player.shown) for player in players)

    def allow(moves):
        for player in players:
            player.moves_allowed = moves

    faults = [*pair, *pair, postgresql, postgresql]
    rng.shuffle(faults)
    with ThreadPoolExecutor(len(players)) as pool:
        games = [pool.submit(player.play, give_up) for player in players]
        try:
            for victim in faults:
                goal = progress() + rng.randint(20, 50)
                allow(15 + max((each.shown[-1][0] for each in players if each.shown), default=0))
                eventually(lambda goal=goal: progress() >= goal)
                assert not all(game.done() for game in games)
                victim.crash() if victim is postgresql else victim.kill()
                victim.start()
            allow(5000)
            endings = [game.result(timeout=240) for game in games]
        finally:
            give_up.set()

    with Client(pair[0]) as client:
        for player, ending in zip(players, endings, strict=True):
            game = parse_record(client.get(f"api/tables/{player.table}/record").content, "").game
            numbers = [number for number, _ in player.shown]
            assert numbers == sorted(set(numbers))
            assert player.shown == [(number, game.moves[number - 1]) for number in numbers]
            assert game.winner is not None
            assert game.summary().items() <= ending.items()
