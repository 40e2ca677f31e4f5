import asyncio
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, start_together
from tests.support.processes import ROOT, Server, eventually
from zathura_game.server import codes, limits
from zathura_game.server.process.workers import WorkerPool


def test_a_message_past_the_size_limit_closes_the_socket(client):
    table = client.new_table("Ada", "Bo")
    with client.watch(table) as screen, pytest.raises(ConnectionClosed, match="1009"):
        screen.send({"type": "x" * limits.MAX_MESSAGE_BYTES})


def test_a_body_past_the_size_limit_is_refused_whether_or_not_its_length_is_given(client):
    body = b" " * (limits.MAX_BODY_BYTES + 1)
    answer = client.post("api/records", content=body)
    assert (answer.status_code, "over 5 MB" in answer.json()["detail"]) == (413, True)
    assert client.post("api/records", content=iter([body])).status_code == 413


def test_uploads_cannot_pile_up_in_memory_behind_a_worker():
    body, room = bytes(limits.MAX_BODY_BYTES), limits.MAX_WAITING_BYTES // limits.MAX_BODY_BYTES

    async def flood(pool):
        jobs = (pool.run(len, body) for _ in range(room + 1))
        return await asyncio.gather(*jobs, return_exceptions=True), await pool.run(len, body)

    # In a thread, since Playwright may have left a loop running in this one.
    with closing(WorkerPool(1)) as pool, ThreadPoolExecutor(1) as thread:
        (*taken, refused), later = thread.submit(asyncio.run, flood(pool)).result()
    assert [*taken, later] == [len(body)] * (room + 1)
    assert refused.why == "too_fast"


def test_addresses_take_turns_at_a_worker_and_each_has_a_bounded_queue():
    done = []

    async def job(pool, sender):
        await pool.run(len, b"", sender=sender)
        done.append(sender)

    async def crowd(pool):
        senders = ["class"] * (limits.MAX_JOBS_WAITING + 1) + ["family"]
        return await asyncio.gather(*(job(pool, each) for each in senders), return_exceptions=True)

    with closing(WorkerPool(1)) as pool, ThreadPoolExecutor(1) as thread:
        [refused] = filter(None, thread.submit(asyncio.run, crowd(pool)).result())
    assert (refused.why, done.index("family")) == ("too_fast", 1)


def test_stale_acts_cannot_have_the_story_retold_without_end(client):
    with client.watch(client.new_table("Ada", "Bo"), max_queue=None) as screen:
        for _ in range(limits.MESSAGES.at_once):
            screen.socket.send('{"type": "act", "number": -1, "act": "spin"}')
        whys = []
        while len(whys) < limits.MESSAGES.at_once:
            whys += [why] if (why := screen.receive().get("why")) else []
    assert whys.count("too_fast") > whys.count("stale") >= 20


def test_the_addresses_of_one_ipv6_network_share_their_limits():
    def of(host):
        return limits.sender_of(HTTPConnection({"type": "http", "client": (host, 1)}))

    assert of("2001:db8::1") == of("2001:db8::2") != of("2001:db8:0:1::1")
    assert of("192.0.2.1") == of("::ffff:192.0.2.1") != of("::ffff:192.0.2.2")


def test_a_flood_of_messages_is_refused(client):
    with client.watch(client.new_table("Ada", "Bo"), max_queue=None) as screen:
        for _ in range(4 * limits.MESSAGES.at_once):
            screen.socket.send('{"type": "ping"}')
        answers = [screen.receive() for _ in range(4 * limits.MESSAGES.at_once)]
    assert answers[: limits.MESSAGES.at_once] == [{"type": "pong"}] * limits.MESSAGES.at_once
    assert any(answer.get("why") == "too_fast" for answer in answers)


@pytest.mark.parametrize(
    ("path", "body", "rate"),
    [
        ("lobbies", {}, limits.TABLES),
        ("codes", {"text": "1"}, limits.WRONG_CODES),
        ("codes/peek", {"text": "1"}, limits.WRONG_CODES),
    ],
)
def test_tables_made_and_codes_guessed_are_limited_for_each_address(own_server, path, body, rate):
    with Client(own_server) as client:
        tries = (client.post(f"api/{path}", json=body) for _ in range(3 * rate.at_once))
        allowed, refusal = next((n, a) for n, a in enumerate(tries) if a.status_code == 429)
        assert allowed >= rate.at_once
        assert "Wait" in refusal.text
        elsewhere = {"X-Forwarded-For": "127.0.0.9"}
        assert client.post(f"api/{path}", json=body, headers=elsewhere).status_code != 429


def test_guessing_for_the_whole_life_of_a_code_is_unlikely_to_find_it():
    rate = limits.WRONG_CODES
    guesses = rate.at_once + rate.a_second * codes.TABLE_CODE_SECONDS
    assert guesses / 10**codes.TABLE_CODE_DIGITS < 0.001
    assert f"= {guesses:.0f}" in (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_watchers_cannot_crowd_a_player_out(own_server):
    with Client(own_server) as host, Client(own_server) as watcher, ExitStack() as screens:
        table = host.new_lobby("Ada")
        for _ in range(limits.MAX_SCREENS_A_TABLE):
            screens.enter_context(watcher.watch(table))
        with pytest.raises(ConnectionClosed, match="Too many screens"):
            watcher.seating(table)
        assert host.seating(table)["yours"] == [0]


def test_the_usual_limit_on_open_files_does_not_cap_the_screens(tmp_path):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        with Server(tmp_path) as server, Client(server) as client:
            client.get("healthz")
            assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)[0] > 256
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_bots_that_the_full_disk_held_up_carry_on_by_themselves(own_server):
    with Client(own_server) as client:
        table = client.new_table("bot", "Ada")
        own_server.leave_room(2000)
        with client.watch(table) as screen:
            assert screen.send({"type": "ping"}) == {"type": "pong"}
            own_server.leave_room(-1)
            assert screen.receive()["frames"][0]["actor"] == 0


def test_with_the_disk_full_a_move_is_refused_unseen_and_works_later(own_server):
    with Client(own_server) as host, Client(own_server) as guest:
        table = start_together(host, guest)
        with host.watch(table) as ada, guest.watch(table) as bo:
            own_server.leave_room(2000)
            refusal = ada.act("spin")
            assert (refusal["why"], "disk may be full" in refusal["message"]) == ("not_saved", True)
            assert bo.send({"type": "ping"}) == {"type": "pong"}
            assert host.get("healthz").status_code == 503
            own_server.leave_room(-1)
            eventually(lambda: host.get("healthz").status_code == 200)
            assert host.moves(table) == []
            assert ada.act("spin") == bo.receive()
