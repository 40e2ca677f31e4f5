import json

import pytest

from tests.support.boards import board, cards, play, step
from zathura_game import Game, load_edition
from zathura_game.presenter.answers import Badge
from zathura_game.presenter.summary import summary_of
from zathura_game.records import Record
from zathura_game.shelf.bounds import is_entry
from zathura_game.shelf.logbook import entry_of, logbook_of, marks_for_name
from zathura_game.validation.players import Player, ShipColor
from zathura_game.words.catalogue import speaking, tr

PLAYERS = tuple(map(Player, ["Ada", "Bo"], ShipColor))
TRACK = {1: "red", 4: "white tsouris", 6: "white star", 12: "red z"}
BO_FINDS = "spin 2, card quiet, spin 12, token {}, card quiet"
ADA_WINS = "spin 30, card quiet, spin 2, card quiet, orb open"
SAVED_BY_BO = "spin 1, card navigate, roll hit, roll safe"
MENDING = cards(mend=[step("damage"), step("repair")]) | {"house_pieces": 2}
MENDED = "spin 2, card home, spin 2, card mend"


def summary(moves, token="fire", **changes):
    game = board(TRACK, tokens={token: 1}, **changes)
    play(game, moves.format(token))
    return entry_of(Record(game, PLAYERS))


@pytest.mark.parametrize(
    ("moves", "changes", "ada", "bo"),
    [
        ("spin 1, card navigate, roll safe", {}, "", ""),
        (SAVED_BY_BO, {}, "", "lifesaver"),
        (SAVED_BY_BO, {"house_pieces": 1}, "", "last_piece lifesaver"),
        (f"{BO_FINDS}, spin 1, card zorgons, offer fire", {}, "", "big_heart neighbor"),
        (f"{BO_FINDS}, spin 20, card zorgons, offer fire", {}, "", "neighbor"),
        (
            f"{BO_FINDS}, spin 1, card robot, offer reprogram",
            {"token": "reprogram"},
            "",
            "mechanic",
        ),
        ("spin 4, card quiet, spin 2", {}, "", "liberator"),
        ("spin 9, card quiet, spin 6", {}, "", "wisher"),
        (ADA_WINS, {}, "first_flight no_scratch pathfinder", "first_flight no_scratch"),
        (
            f"spin 1, card damage, spin 15, card quiet, {ADA_WINS}",
            {},
            "comeback first_flight pathfinder",
            "first_flight",
        ),
        ("spin 1, card damage", {"house_pieces": 1}, "first_flight", "first_flight"),
        (f"{MENDED}, {SAVED_BY_BO}", MENDING, "", "lifesaver"),
        (f"{MENDED}, {ADA_WINS}", MENDING, "first_flight pathfinder", "first_flight"),
    ],
)
def test_a_badge_goes_to_whoever_earned_it(moves, changes, ada, bo):
    assert summary(moves, **changes)["badges"] == [ada.split(), bo.split()]


def test_rescues_are_counted_and_three_make_a_guardian():
    round_trip = "spin 1, card home, spin 1, card home, spin 7, card home"
    three = summary(f", {round_trip}, ".join([SAVED_BY_BO] * 3))
    assert three["rescues"] == [0, 3]
    assert Badge.GUARDIAN in three["badges"][1]


def test_a_summary_says_how_far_the_game_has_got():
    play(game := board(), "spin 3, card damage, spin 5")
    brief = summary_of(game, [0])
    assert (brief["ships"], brief["house"], brief["waiting_for"]) == ([3, 5], 7, 1)


def listing(name, when, *hidden):
    players = [{"name": p.name, "color": p.color, "bot": None} for p in PLAYERS]
    more = {"moves": 5, "started": True, "finished": True, "came_from": None}
    return {"id": name, "players": players, "last_played": when, "hidden": list(hidden), **more}


def wins(logbook):
    return {pilot["name"]: (pilot["games"], pilot["wins"]) for pilot in logbook["pilots"]}


def test_two_copies_of_one_game_count_once_and_are_removed_together():
    won = summary(ADA_WINS)
    logbook = logbook_of([(listing("again", 2), won), (listing("first", 1), won)], 10)
    assert wins(logbook) == {"Ada": (1, 1), "Bo": (1, 0)}
    assert [game["copies"] for game in logbook["games"]] == [["again", "first"]]


def test_abandoned_is_not_removed_and_what_is_removed_or_damaged_is_listed_apart():
    games = [
        (listing("came-back", 4, "abandoned"), summary(ADA_WINS)),
        (
            listing("removed", 3, "removed"),
            summary(f"spin 1, card home, spin 1, card home, {ADA_WINS}"),
        ),
        (listing("damaged", 2), None),
    ]
    logbook = logbook_of(games, 10)
    lists = [
        [game["id"] for game in logbook[key]] for key in ("games", "removed_games", "set_aside")
    ]
    assert lists == [["came-back"], ["removed"], ["damaged"]]


def test_whoever_plays_under_a_removed_name_afterwards_starts_afresh():
    later, earlier = listing("later", 2), listing("earlier", 1)
    [earlier["hidden"]] = marks_for_name([later, earlier], "BO", until=1).values()
    games = [(later, summary(ADA_WINS)), (earlier, summary("spin 1, card damage", house_pieces=1))]
    logbook = logbook_of(games, 10)
    assert (wins(logbook), logbook["removed_names"]) == ({"Ada": (2, 1), "Bo": (1, 0)}, ["Bo"])
    assert [game["players"][1]["name"] for game in logbook["games"]] == ["Bo", "Someone"]


def test_an_entry_holds_no_language_and_the_cards_come_in_the_readers():
    game = Game(load_edition("quick"))
    game.play("spin 1")
    game.play("card lost-socks")
    entries = [entry_of(Record(game, PLAYERS)), summary("spin 3, card damage")]
    assert all(is_entry(json.loads(json.dumps(entry)), 2) for entry in entries)
    with speaking("es"):
        assert entry_of(Record(game, PLAYERS)) == entries[0]
        cards = logbook_of([(listing("a", 1), entry) for entry in entries], 10)["cards"]
        socks = tr(game.edition.card_by_move["card lost-socks"].text)
    assert [(each["card"]["text"], each["picture"]) for each in cards] == [
        (socks, "lost-socks"),
        ("The damage card.", None),
    ]


@pytest.mark.parametrize(("stood_in", "rescues"), [([], 1), ([3], 0), ([0, 3], 1), ([4], 1)])
def test_a_stand_ins_rescue_is_not_the_persons(stood_in, rescues):
    game = board(TRACK)
    play(game, SAVED_BY_BO)
    entry = entry_of(Record(game, PLAYERS), [[], stood_in])
    assert (entry["rescues"][1], len(entry["badges"][1])) == (rescues, rescues)


@pytest.mark.parametrize(
    ("crews", "pilots"),
    [
        ([("José", "O’Neil"), ("JOSE", "o'neil")], ["José", "O’Neil"]),
        ([("José", "Jose"), ("josé", "Bo")], ["José", "Jose", "Bo"]),
        ([("राम", "Bo"), ("रमा", "Bo")], ["राम", "Bo", "रमा"]),
    ],
)
def test_a_name_is_one_pilot_however_it_was_typed(crews, pilots):
    games = []
    for number, names in enumerate(crews):
        players = [{"name": name, "color": "red", "bot": None} for name in names]
        entry = summary(ADA_WINS) | {"fingerprint": str(number)}
        games.append(({"id": str(number), "players": players, "hidden": []}, entry))
    assert [pilot["name"] for pilot in logbook_of(games, 10)["pilots"]] == pilots


def test_the_logbook_follows_a_member_and_a_nameless_one_takes_nobodys_games():
    def played(when, name, face=None):
        game = listing(f"game {when}", when)
        game["players"][0] |= {"name": name} | ({"face": face} if face else {})
        return game, summary(ADA_WINS) | {"fingerprint": str(when)}

    games = [played(5, "Addie", "a.0"), played(4, "Ada", "a.1"), played(3, "ADA")]
    games += [played(2, "Rojo", "b.0"), played(1, "Rojo")]
    pilots = logbook_of(games, 10)["pilots"]
    assert [(each["name"], each["games"], each["is_nameless"]) for each in pilots] == [
        ("Addie", 3, False),
        ("Bo", 5, False),
        ("Rojo", 1, True),
        ("Rojo", 1, True),
    ]
