import pytest

from tests.support.boards import edition_data


def test_a_box_and_a_press_make_no_table(client):
    assert (
        client.post("api/services/box", json={"edition": "quick"}).json()["edition"]["name"]
        == "Quick"
    )
    press = {"edition": edition_data(spinner=[7]), "used": ["nap"], "control": "spin"}
    answer = client.post("api/services/press", json=press).json()
    assert answer == {"used": ["nap"], "text": "You spin 7.", "number": 7}
    assert client.unfinished() == []


@pytest.mark.parametrize(
    ("path", "body", "place"),
    [
        ("box", {"edition": "mine.toml"}, "edition"),
        ("press", {"edition": edition_data(spinner=[]), "control": "spin"}, "spinner"),
        ("press", {"edition": "quick", "control": "lever"}, "control"),
        ("press", {"edition": "quick", "control": "card", "used": ["a"] * 1001}, "used"),
    ],
)
def test_a_mistake_is_refused_by_its_place(client, path, body, place):
    answer = client.post(f"api/services/{path}", json=body)
    assert answer.is_client_error
    assert place in answer.json()["detail"]
