from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.support.boards import ENDLESS
from tests.support.client import Client
from tests.support.processes import Server
from zathura_game.server.limits import MAX_TRIALS_WAITING, TRIALS


def test_a_mistake_is_refused_with_its_place(client):
    refusal = client.post("api/workshop/write", json={"draft": ENDLESS | {"house_pieces": 0}})
    assert (refusal.status_code, refusal.json()["place"]) == (400, ["house_pieces"])
    assert client.post("api/workshop/polish").status_code == 404
    assert client.get("workshop").text == client.get("").text


@pytest.mark.slow
def test_a_queue_of_trials_is_bounded_and_holds_up_no_table_and_no_check(tmp_path):
    with Server(tmp_path) as server, Client(server) as client, ThreadPoolExecutor(9) as threads:
        table = client.new_table("Ada", "Bo")
        trials = [
            threads.submit(client.post, "api/workshop/try", json={"draft": ENDLESS}, timeout=120)
            for _ in range(MAX_TRIALS_WAITING + 1)
        ]
        [refused], queued = wait(trials, return_when="FIRST_COMPLETED")
        assert refused.result().status_code == 429
        with client.watch(table) as screen:
            screen.act("spin")
        assert client.post("api/workshop/check", json={"draft": ENDLESS}).json()["mistake"] is None
        assert client.moves(table)
        assert not all(trial.done() for trial in queued)
        server.kill()


def test_one_address_gets_only_so_many_trials(tmp_path):
    with Server(tmp_path) as server, Client(server) as client:
        answers = [client.post("api/workshop/try").status_code for _ in range(2 * TRIALS.at_once)]
    assert answers[0] == 400
    assert 429 in answers
