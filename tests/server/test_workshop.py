from concurrent.futures import ThreadPoolExecutor

from tests.support.boards import ENDLESS
from tests.support.client import Client
from tests.support.processes import Server


def test_a_mistake_is_refused_with_its_place(client):
    refusal = client.post("api/services/write_draft", json={"draft": ENDLESS | {"house_pieces": 0}})
    assert (refusal.status_code, refusal.json()["place"]) == (400, ["house_pieces"])
    assert client.post("api/services/polish").status_code == 404
    assert client.get("workshop").text == client.get("").text


def test_a_class_waits_in_turn_for_its_trials_and_holds_up_nothing_else(tmp_path):
    def try_it(client, number):
        answers = []
        while not answers or answers[-1].status_code == 202:
            draft = ENDLESS | {"name": f"Child {number}"}
            answers.append(
                client.post("api/services/try_draft", json={"draft": draft}, patient=False)
            )
        return answers

    with (
        Server(tmp_path, short_trials=True) as server,
        Client(server) as client,
        ThreadPoolExecutor(30) as threads,
    ):
        table = client.new_table("Ada", "Bo")
        trials = [threads.submit(try_it, client, number) for number in range(30)]
        with client.watch(table) as screen:
            screen.act("spin")
        assert (
            client.post("api/services/check_draft", json={"draft": ENDLESS}).json()["mistake"]
            is None
        )
        assert not all(trial.done() for trial in trials)
        answers = [trial.result() for trial in trials]
    assert [each[-1].json()["names"][0] for each in answers] == [f"Child {n}" for n in range(30)]
    ahead = [answer.json()["ahead"] for answer in max(answers, key=len)[:-1]]
    assert ahead == sorted(ahead, reverse=True)
    assert ahead[0] > ahead[-1]
