import json
import subprocess
import sys

import pytest

from tests.support.devices import Refused, Tab, app_setup, call
from tests.support.scripts import BO_WINS, CRAMPED, EVERYTHING_HAPPENS, NAMES
from zathura_game.app import playing
from zathura_game.rules.house_rules import HouseRule


def act_for(move, view):
    return view["suggested"] if view["prompt"]["is_chance"] else move


@pytest.mark.parametrize(
    ("edition", "names", "moves"),
    [
        ("quick", NAMES, BO_WINS),
        (CRAMPED, NAMES[:2], EVERYTHING_HAPPENS),
        ("quick", ["Ada", "bot"], "spin 3,token fire,card alien-wave,spin 1,card big-magnet"),
    ],
    ids=["built in", "one's own", "with a bot"],
)
def test_the_same_moves_give_the_same_messages_from_both_hosts(
    server, client, monkeypatch, edition, names, moves
):
    moves = moves.split(",") if isinstance(moves, str) else moves
    server.script(moves)
    monkeypatch.setattr(playing.LUCK, "draw", lambda game: moves[game.move_count])
    rules = {"edition": edition, "house_rules": list(HouseRule)}
    table = client.new_table(*names, **rules)
    tab = Tab(call("start", app_setup(*names, **rules)))

    with client.watch(table) as screen:
        heard = [screen.first]
        too_late = {"type": "act", "number": 99, "act": "spin"}
        while (number := tab.view["number"]) < len(moves):
            act = act_for(moves[number], tab.view)
            heard.append(screen.act(act))
            tab.act(act)
        heard.append(screen.send(too_late))
        tab.act("spin", 99)
    assert tab.messages == heard
    assert tab.game["moves"] == moves
    with client.watch(table) as screen:
        assert Tab(tab.game).messages == [screen.first]
    assert json.loads(call("record", tab.game)) == client.get(f"api/tables/{table}/record").json()


def test_a_thinking_bot_is_left_for_the_second_worker():
    setup = app_setup("Ada", "bot", edition=CRAMPED, house_rules=list(HouseRule))
    setup["players"][1]["bot"] = "rival"
    game = call("start", setup) | {"moves": EVERYTHING_HAPPENS[:5]}
    progress = call("play", 0, game, None, [])
    assert (progress["errand"], progress["may_think"]) == ("think", True)
    progress = call("resume", 0, move := call("think", game))
    assert (progress["errand"], progress["game"]["moves"][5]) == ("save", move)
    assert move in ("keep", "play reprogram")


def test_nothing_is_told_until_it_is_stored_and_another_tabs_moves_stand():
    game = call("start", app_setup("Ada", "Bo"))
    call("play", -1, game, None, [])
    progress = call("play", -1, game, {"number": 0, "act": "spin"}, [])
    assert (progress["errand"], progress["messages"]) == ("save", [])
    other = "spin 2" if progress["game"]["moves"][0] == "spin 1" else "spin 1"
    progress = call("resume", -1, game | {"moves": [other], "revision": 1})
    assert progress["messages"][0]["frames"][0]["move"] == other
    assert progress["game"]["moves"][0] == other


def test_two_tabs_that_play_again_make_one_game_and_the_next_seat_begins():
    game = call("start", app_setup(*NAMES, house_rules=list(HouseRule)))
    with pytest.raises(Refused, match="not over yet"):
        call("again", game)
    one, other = (call("again", game | {"moves": BO_WINS}) for _ in range(2))
    assert one["id"] == other["id"] != game["id"]
    assert ([player["name"] for player in one["players"]], one["moves"]) == (
        ["Bo", "Cy", "Ada"],
        [],
    )


@pytest.mark.parametrize(
    "setup",
    [
        app_setup("Ada", "ada"),
        app_setup("Ada", "B" * 21),
        app_setup("bot 1", "bot 2"),
        app_setup("Ada", "Bo", edition=CRAMPED | {"spinner": []}),
    ],
)
def test_a_bad_set_up_is_refused_in_the_servers_words(client, setup):
    with pytest.raises(Refused) as refusal:
        call("start", setup)
    sentence = str(refusal.value).rpartition(": ")[2]
    assert sentence in client.post("api/tables", json=setup).json()["detail"]


def test_a_game_that_a_newer_version_stored_is_left_alone():
    with pytest.raises(Refused, match="newer version"):
        Tab(call("start", app_setup("Ada", "Bo")) | {"format": 3})


def test_only_a_file_or_an_edition_of_ones_own_needs_the_validator():
    program = """
import json, sys
sys.modules["pydantic"] = sys.modules["pydantic_core"] = None
from zathura_game.app.calls import answer
def call(name, *given, file=None):
    return json.loads(answer(name, json.dumps(given), "en", False, file))
setup, own = json.load(sys.stdin)
link = call("fragment_for", call("start_by_message", setup)["result"])["result"]
game = call("read_link", link)["result"]
assert all("result" in call(name, game) for name in ("recap", "replay", "record"))
assert "result" in call("play", 1, game | {"edition": own}, None, [])
own_link = call("fragment_for", game | {"edition": own})["result"]
for reply in call("read_link", own_link), call("start", setup | {"edition": own}):
    assert reply == {"aside": True}, reply
assert call("carry_on", file=b"{}") == {"aside": True}
"""
    checked = call("start", app_setup("Ada", "Bo", edition=CRAMPED))["edition"]
    given = json.dumps([app_setup("Ada", "Bo"), checked])
    subprocess.run([sys.executable, "-c", program], input=given, text=True, check=True)


def test_a_worker_that_was_started_again_asks_the_page_to_try_afresh():
    with pytest.raises(Refused, match="reconnect"):
        call("resume", -99, "keep")


def test_the_seats_follow_a_copy_that_another_tab_stored_with_the_same_moves():
    game = call("start", app_setup("Ada", "Bo"))
    progress = call("play", -2, game, {"number": 0, "act": "spin"}, [])
    progress = call("resume", -2, progress["game"] | {"next_table": "abc"})
    assert [each["next_table"] for each in progress["messages"] if "next_table" in each] == ["abc"]
