import json
import re
import textwrap
import tracemalloc
import zlib
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from tests.support.devices import Device, Refused, app_setup, call, first_link, play_by_message
from tests.support.scripts import CRAMPED, EVERY_STEP, EVERYTHING_HAPPENS, WITH_STEPS
from zathura_game import Game, load_edition
from zathura_game.app import links
from zathura_game.editions import BOXES
from zathura_game.rules.house_rules import HouseRule
from zathura_game.shelf import envelope

SENT = sorted((Path(__file__).parents[1] / "fixtures/links").iterdir())
KEPT = {name: kept for file in SENT for name, kept in json.loads(file.read_bytes()).items()}
LINK = KEPT["finished"]["link"]


def in_the_link(game):
    keys = ("id", "edition", "house_rules", "players", "moves", "finished", "by_message")
    return {key: game[key] for key in keys}


def link_with(head, moves=b""):
    packer = zlib.compressobj(wbits=-15)
    text = head if isinstance(head, bytes) else json.dumps(head).encode()
    return "#turn=" + envelope.seal(1, packer.compress(text) + packer.flush() + moves)


def head(**changes):
    players = app_setup("Ada", "Bo")["players"]
    parts = {"edition": "quick", "rules": [], "players": players, "answers": ["ask", "ask"]}
    return list((parts | {"seed": "5eed", "count": 0} | changes).values())


@pytest.mark.parametrize("name", KEPT)
def test_a_link_that_was_sent_opens_for_ever(name):
    assert in_the_link(call("read_link", KEPT[name]["link"])) == KEPT[name]["game"]


def test_a_link_that_was_sent_has_the_same_luck_to_come():
    last_link, _ = play_by_message(KEPT["begun"]["link"])[-1]
    assert call("read_link", last_link)["moves"] == KEPT["finished"]["game"]["moves"]


@pytest.mark.parametrize("edition", BOXES)
def test_a_whole_game_fits_in_a_thousand_letters_and_digits(edition):
    setup = app_setup("A", "B", "C", "D", edition=edition, house_rules=list(HouseRule))
    saved, rng = call("start_by_message", setup), Random(1)
    for _ in range(20):
        game = Game(load_edition(edition), 4, HouseRule)
        while game.actor is not None:
            game.play(game.sample(rng) if game.is_chance else rng.choice(game.legal_moves()))
        link = call("fragment_for", saved | {"moves": game.moves})
        assert re.fullmatch("#turn=[0-9A-Za-z]{1,900}", link)  # the rest is for the address
        assert call("read_link", link)["moves"] == game.moves


def test_an_edition_of_ones_own_travels_in_the_link():
    setup = app_setup("Zoë 🚀", "جدة", edition=CRAMPED, house_rules=list(HouseRule))
    game = call("start_by_message", setup) | {"moves": EVERYTHING_HAPPENS, "finished": True}
    game["by_message"]["yours"] = []
    assert in_the_link(call("read_link", call("fragment_for", game))) == in_the_link(game)


def test_an_edition_of_format_2_travels_too_and_keeps_its_format():
    game = call("start_by_message", app_setup("Ada", "Bo", "Cy", edition=WITH_STEPS))
    opened = call("read_link", call("fragment_for", game | {"moves": EVERY_STEP}))
    assert (opened["edition"], opened["moves"]) == (game["edition"], EVERY_STEP)
    assert opened["edition"]["format"] == 2


@pytest.mark.parametrize(
    "message",
    [
        f"Your turn! ({LINK}).",
        f"{LINK} Love from Gran",
        f"{LINK}%20Love&utm_source=chat",
        f"<{LINK}>\u200e",
        "\r\n> ".join(textwrap.wrap(LINK, 60)),
        LINK.replace("#turn=", "%23turn%3D"),
    ],
    ids=["brackets", "words", "glued", "angles", "wrapped and quoted", "escaped"],
)
def test_what_a_chat_adds_does_no_harm(message):
    assert call("read_link", message)["moves"] == KEPT["finished"]["game"]["moves"]


def test_a_link_that_is_cut_anywhere_or_has_any_letter_changed_says_so():
    for place in range(LINK.index("=") + 1, len(LINK)):
        with pytest.raises(Refused, match="cut short"):
            call("read_link", LINK[:place])
        for other in {"z", "0", ""} - {LINK[place]}:
            with pytest.raises(Refused, match="damaged"):
                call("read_link", LINK[:place] + other + LINK[place + 1 :])


def test_another_address_is_not_a_turn_link():
    with pytest.raises(Refused, match="not a turn link"):
        call("read_link", "https://example.org/#/games/0123")


@pytest.mark.parametrize(
    "link",
    [
        "#turn=" + envelope.seal(links.VERSION + 1, b"anything"),
        link_with(head(edition="a-later-one")),
        link_with(head(edition=str(Path(links.__file__).parents[1] / "editions/quick.toml"))),
        link_with(head(rules=["a_later_rule"])),
    ],
    ids=["version", "edition", "path", "rule"],
)
def test_a_link_from_a_later_version_asks_for_an_update(link):
    with pytest.raises(Refused, match="newer version"):
        call("read_link", link)


@pytest.mark.parametrize(
    "link",
    [
        link_with(head(edition=CRAMPED | {"spinner": [0]})),
        link_with(head(players=app_setup("Ada", "B\x1bo")["players"])),
        link_with(head(players=app_setup("bot 1", "bot 2")["players"])),
        link_with(head(players=[1, 2])),
        link_with(head(answers=["ask"])),
        link_with(head(seed=None)),
        link_with(head(count=-1)),
        link_with(head(count=10**9)),
        link_with(head(count=1), b"\xff\xff"),
        link_with(b"[" * 100_000),
        "#turn=" + envelope.seal(1, b"\xff not compressed"),
    ],
    ids=lambda link: link[6:12],
)
def test_a_right_checksum_does_not_make_the_contents_trusted(link):
    assert call("read_link", link_with(head()))["moves"] == []
    with pytest.raises(Refused, match="damaged"):
        call("read_link", link)


def test_a_link_cannot_swell_without_end():
    link = link_with(b" " * 50_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="damaged"):
            call("read_link", link)
        assert tracemalloc.get_traced_memory()[1] < 15_000_000
    finally:
        tracemalloc.stop()


def test_two_games_between_the_same_people_are_told_apart():
    ids = {call("read_link", first_link("Ada", "Bo", seed=seed))["id"] for seed in "12"}
    assert len(ids) == 2


def test_a_long_link_is_broken_by_hyphens_and_opens_however_often_mail_has_wrapped_it():
    link = "https://example.org/" + first_link("Ada", "Bo", edition=CRAMPED)
    runs = link.partition("=")[2].split("-")
    assert len(runs) > 1
    assert max(map(len, runs)) < 250
    twice = quote(quote(link, safe=""), safe="")
    with_hyphens_for_percents = quote(link, safe="").replace("-", "%2D").replace("%", "-")
    for arrived in (
        link.replace("-", ""),
        f"https://filter.example/?url={twice}&data=05",
        f"https://filter.example/?url={quote(twice)}",
        f"https://filter.example/v2/url?u={with_hyphens_for_percents}&d=Dw",
        f"https://filter.example/v3/__{link.replace('#', '*')}__;Iw!!",
    ):
        assert call("read_link", arrived)["id"] == call("read_link", link)["id"]


def test_of_several_links_in_a_text_the_one_that_has_got_furthest_opens():
    older = first_link("Ada", "Bo")
    game = Device(0).take_turn(older).game
    newer = call("fragment_for", game)
    for text in (f"{older} Go! {newer}", f"{newer}\n> {older}", f"{newer} {newer[:20]}..."):
        assert call("read_link", text)["moves"] == game["moves"]


def test_an_older_link_does_not_open_in_place_of_one_that_cannot_be_read():
    older = first_link("Ada", "Bo")
    newer = call("fragment_for", Device(0).take_turn(older).game)
    too_new = "#turn=" + envelope.seal(links.VERSION + 1, b"")
    for link, why in [(newer[:-6], "cut short"), (too_new, "newer version")]:
        with pytest.raises(Refused, match=why):
            call("read_link", f"{older}\n{link}")


@pytest.mark.parametrize("order", [1, -1])
def test_an_earlier_link_of_the_same_turn_undoes_no_standing_answer(order):
    game, links = Device(0).take_turn(first_link("Ada", "Bo")).game, []
    for given, answer in enumerate(["offer", "refuse"], 1):
        game["by_message"] |= {"help_answers": [answer, "ask"], "answers_given": [given, 0]}
        links.append(call("fragment_for", game))
    bo = Device(1)
    for link in links[::order]:
        kept = bo.take_in(call("read_link", link))["item"]
    assert kept["by_message"]["help_answers"] == ["refuse", "ask"]
