import pytest

from tests.support.devices import (
    Device,
    Refused,
    Tab,
    app_setup,
    call,
    first_link,
    play_by_message,
)
from tests.support.scripts import BO_WINS, NAMES, ZORGONS_WIN
from zathura_game.rules.house_rules import HouseRule


def after(moves, yours, answers=("ask",) * 3, house_rules=tuple(HouseRule)):
    game = call("start_by_message", app_setup(*NAMES, house_rules=house_rules))
    game["by_message"] = {"seed": "5eed", "yours": yours, "help_answers": list(answers)}
    return game | {"moves": moves}


def test_whoever_sets_it_up_is_the_first_person_on_the_list():
    game = call("start_by_message", app_setup("bot", "Ada", "Bo", first=2))
    [seat] = game["by_message"]["yours"]
    assert game["players"][seat]["name"] == "Ada"
    assert Tab(game).act("spin")["why"] == "not_yours"
    with pytest.raises(Refused, match="two people"):
        call("start_by_message", app_setup("Ada", "bot"))


def test_opening_a_link_again_never_gives_new_luck_even_to_a_bot_that_guesses():
    game = call("start_by_message", app_setup("Ada", "bot", "Bo"))
    game["players"][1]["bot"], game["by_message"]["seed"] = "random", "5eed"
    link = call("fragment_for", game)
    assert play_by_message(link) == play_by_message(link)
    game["by_message"]["seed"] = "another"
    endings = [play_by_message(each)[-1][0] for each in (link, call("fragment_for", game))]
    assert call("read_link", endings[0])["moves"] != call("read_link", endings[1])["moves"]


def test_a_roll_for_somebody_else_is_made_for_them():
    asked = BO_WINS[: BO_WINS.index("roll safe")]
    assert Tab(after(asked, yours=[2])).game["moves"][len(asked)].startswith("roll")


def test_a_player_rolls_for_their_own_ship():
    asked = BO_WINS[: BO_WINS.index("roll hit")]
    assert Tab(after(asked, yours=[2])).game["moves"] == asked


def test_a_card_that_moves_other_ships_costs_no_message():
    link = first_link(*NAMES, edition="expedition")
    sent = play_by_message(link)
    assert {prompt["kind"] for _, prompt in sent[:-1]} <= {
        "spin",
        "lever",
        "orb",
        "offer",
        "accept",
    }
    assert "choose 2" in call("read_link", sent[-1][0])["moves"]


def test_only_a_new_turn_or_a_real_choice_costs_a_message():
    kinds = set()
    for seed in range(2):
        link = first_link(*NAMES, seed=str(seed), house_rules=list(HouseRule))
        for sent, prompt in play_by_message(link)[1:-1]:
            story = Tab(call("read_link", sent)).messages[0]["story"]
            assert story[-1]["kind"] in ("turn_began", "all_held") or len(prompt["options"]) > 1
            kinds.add(prompt["kind"])
    assert {"spin", "offer", "accept"} <= kinds


@pytest.mark.parametrize(
    ("answer", "made"),
    [("ask", []), ("offer", ["offer fire"]), ("refuse", ["refuse"]), ("sensible", ["offer fire"])],
)
def test_a_standing_answer_is_given_for_a_player_who_is_elsewhere(answer, made):
    asked = ZORGONS_WIN[: ZORGONS_WIN.index("offer fire")]
    answers = [answer, "ask", "ask"]
    assert Tab(after(asked, [1], answers, ())).game["moves"][len(asked) :][:1] == made
    assert Tab(after(asked, [0], answers, ())).game["moves"] == asked


def test_a_standing_answer_travels_and_only_its_owner_changes_it():
    ada, bo = Device(0), Device(1)
    link = call("fragment_for", ada.take_turn(first_link("Ada", "Bo"), "refuse").game)
    reply = bo.take_turn(link, "offer").game
    assert reply["by_message"]["help_answers"] == ["refuse", "offer"]
    ada.games[reply["id"]]["by_message"]["help_answers"][0] = "sensible"
    merged = ada.take_in(call("read_link", call("fragment_for", reply)))["item"]
    assert merged["by_message"]["help_answers"] == ["sensible", "offer"]
    assert merged["by_message"]["yours"] == [0]


def test_a_device_tells_a_newer_link_from_an_older_one():
    device = Device(0)
    steps = [(3, "new", 0), (7, "newer", 3), (7, "same", 7), (3, "older", 7)]
    game = after([], [])
    for count, outcome, known in steps:
        arrival = device.take_in(game | {"moves": BO_WINS[:count]})
        assert (arrival["outcome"], arrival["known_moves"]) == (outcome, known)
    assert [kept["moves"] for kept in device.games.values()] == [BO_WINS[:7]]


def test_a_game_that_goes_two_ways_is_kept_twice_and_each_way_goes_on():
    device, ours = Device(0), after(BO_WINS[:7], [0])
    theirs = ours | {"by_message": ours["by_message"] | {"yours": []}}
    other_way = [*BO_WINS[:6], "pick 2"]
    device.take_in(ours)
    fork = device.take_in(theirs | {"moves": other_way})
    assert (fork["outcome"], fork["other"], fork["known_moves"]) == ("fork", ours["id"], 6)
    assert fork["item"]["by_message"]["yours"] == [0]
    for moves in ([*other_way, "spin 1"], BO_WINS[:8]):
        assert device.take_in(theirs | {"moves": moves})["outcome"] == "newer"
    assert [game["moves"] for game in device.games.values()] == [
        BO_WINS[:8],
        [*other_way, "spin 1"],
    ]


def test_a_new_device_is_shown_what_happened_since_its_players_last_turn():
    assert call("newcomers", after(BO_WINS[:12], [])) == {"awaited": 0, "seen": [3, 7, 12]}
    assert call("newcomers", after(BO_WINS, []))["awaited"] is None


def test_everyone_who_plays_again_gets_the_same_new_game():
    game = after(BO_WINS, [0], ["offer", "ask", "ask"])
    ada = call("again", game)
    bo = call("again", game | {"by_message": game["by_message"] | {"yours": [1]}})
    assert ada["id"] == bo["id"] == call("read_link", call("fragment_for", ada))["id"] != game["id"]
    assert (ada["by_message"]["yours"], bo["by_message"]["yours"]) == ([2], [0])
    assert ada["by_message"]["help_answers"] == ["ask", "ask", "offer"]
