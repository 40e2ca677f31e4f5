"""Live play's rules, without a browser or a relay."""

import json
from base64 import b64encode
from random import Random

import pytest

from tests.support.devices import Device, Refused, Tab, call
from tests.support.live import Phone, started
from tests.support.processes import ROOT
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict
from zathura_game.shelf.checks import checked


def names(phone):
    return [player["name"] for player in phone.game["players"]]


def seating(phone, present=()):
    last = Tab(phone.game, present).messages[0]
    return last.get("seating", last)


def tell_all(phones):
    for teller in phones:
        for phone in phones:
            phone.hear(teller.post())


def finish(phones):
    while not all(phone.game["finished"] for phone in phones):
        for phone in phones:
            phone.play()
            tell_all(phones)


def test_the_hosts_device_decides_the_lobby_and_answers_each_request_once():
    ada = Phone.host("Ada")
    bo, cy = ada.guest("bo"), ada.guest("cy")
    for guest in (bo, cy):
        guest.command("join", name="Sam")
    assert names(bo) == ["Ada"]
    for post in (bo.post(), cy.post(), bo.post()):
        ada.hear(post)
    tell_all([ada, bo, cy])
    assert names(ada) == names(cy) == ["Ada", "Sam"]
    assert (seating(bo)["yours"], seating(cy)["yours"]) == ([1], [])
    assert cy.game["lobby"]["answered"]["cy"] == [1, False]
    assert cy.game["lobby"]["requests"] == []
    with pytest.raises(Refused, match="Two players are called Sam"):
        cy.command("join", name="Sam")
    with pytest.raises(Refused, match="Only the host"):
        bo.command("start")


def test_someone_who_is_removed_stays_out_and_an_old_post_does_not_bring_them_back():
    ada = Phone.host("Ada")
    bo = ada.guest("bo", "Bo")
    before = ada.post()
    ada.command("remove", seat=1, version=seating(ada)["version"])
    bo.command("join", name="Bob")
    for post in (before, bo.post()):
        ada.hear(post)
    assert (names(ada), ada.game["live"]["barred"]) == (["Ada"], ["bo"])


def test_when_the_host_is_a_tv_a_phone_starts_the_game():
    tv = Phone.host("Dad")
    tv.command("remove", seat=0, version=seating(tv)["version"])
    mia, watcher = tv.guest("mia", "Mia"), tv.guest("watcher")
    assert [seating(each)["may_start"] for each in (tv, mia, watcher)] == [True, True, False]
    mia.command("start")
    tv.hear(mia.post())
    mia.hear(tv.post())
    assert seating(mia, ["tv:7", "tv:3"]) | {"players": []} == seating(mia) | {
        "players": [],
        "tv": 3,
    }
    assert (seating(mia)["started"], len(names(mia)), mia.game["id"]) == (True, 2, tv.game["id"])


@pytest.mark.parametrize("seed", range(4))
def test_posts_that_are_lost_repeated_and_late_lose_no_move_and_play_none_twice(seed):
    rng, under_way = Random(seed), []
    phones = started("Ada", "Bo", "Cy", bots=seed % 2)
    while not all(phone.game["finished"] for phone in phones):
        phone = rng.choice(phones)
        before = phone.game["moves"]
        for post in rng.sample(under_way, min(2, len(under_way))):
            phone.hear(post)
        phone.play(rng.randint(1, 3), lambda view: rng.choice(view["prompt"]["options"])["act"])
        assert phone.game["moves"][: len(before)] == before
        under_way = [*under_way[-5:], phone.post()]
    assert len({phone.post()[1] for phone in phones}) == 1
    assert [phone.other_ways for phone in phones] == [[], [], []]


def test_a_stand_in_plays_on_every_device_until_the_person_is_back():
    ada, bo = phones = started("Ada", "Bo")
    while ada.play().view["prompt"]["actor"] == 0:
        pass
    ada.command("stand-in", seat=1)
    ada.play(4)
    tell_all(phones)
    assert [player["stand_in"] for player in seating(bo)["players"]] == [False, True]
    bo.command("come-back")
    finish(phones)
    assert ada.game["stood_in"] == bo.game["stood_in"] != [[], []]
    assert not seating(ada)["players"][1]["stand_in"]


def test_of_two_ways_all_follow_the_longer_and_the_other_is_kept():
    ada, bo = phones = started("Ada", "Bo", edition="expedition")
    while (prompt := bo.play(0).view["prompt"])["actor"] == 0 or prompt["kind"] != "choose":
        phones[prompt["actor"]].play(1)
        tell_all(phones)
        if ada.game["finished"]:
            ada, bo = phones = started("Ada", "Bo", edition="expedition")
    ada.command("stand-in", seat=1)
    ada.play(40)
    other = [o["act"] for o in prompt["options"] if o["act"] != bo.play(0).view["suggested"]]
    bo.play(1, lambda _: other[0])
    alone, together = bo.game["moves"], ada.game["moves"]
    tell_all(phones)
    longer, shorter = sorted([alone, together], key=lambda moves: (len(moves), moves))[::-1]
    assert ada.game["moves"] == bo.game["moves"] == longer
    [kept] = ada.other_ways + bo.other_ways
    assert (kept["moves"], "live" in kept, kept["id"][:17]) == (shorter, False, bo.game["id"] + "-")


def test_it_is_one_game_with_play_by_message_even_if_the_link_comes_before_the_start_does():
    ada = Phone.host("Ada")
    bo = ada.guest("bo", "Bo")
    ada.command("start")
    ada.play()
    device = Device(1)
    device.games = {bo.game["id"]: bo.game}
    bo.game = device.take_in(call("read_link", call("fragment_for", ada.game)))["item"]
    assert (bo.game["id"], bo.game["by_message"]["yours"]) == (ada.game["id"], [1])
    bo.play()
    finish([bo, ada])
    assert ada.post()[1] == bo.post()[1]


def test_play_again_leads_every_device_to_the_same_new_table():
    ada, bo = phones = started("Ada", "Bo")
    finish(phones)
    ada.game["next_table"] = (ours := call("again", ada.game))["id"]
    bo.hear(ada.post())
    theirs = call("again", bo.game)
    assert bo.heard["again"]
    assert call("post_of", ours)["table"] == call("post_of", theirs)["table"]
    assert ours["live"]["secret"] == theirs["live"]["secret"] != ada.secret
    assert (ours["by_message"]["yours"], theirs["by_message"]["yours"]) == ([1], [0])


def test_a_seat_is_handed_over_once():
    ada, bo = phones = started("Ada", "Bo")
    ticket = call("read_invitation", call("invitation_to", ada.game, 1, False))["ticket"]
    tablet, late = ada.guest("tablet"), ada.guest("late")
    tablet.game = call("claim", tablet.game, ticket)
    tell_all([tablet, late, *phones])
    assert [each.game["by_message"]["yours"] for each in (tablet, bo)] == [[1], []]
    with pytest.raises(Refused, match="used already"):
        call("claim", late.game, ticket)


def test_a_large_edition_goes_in_parts_that_fit_a_relay():
    rng, edition = Random(0), edition_to_dict(load_edition("quick"))
    edition["cards"][0]["text"] = b64encode(rng.randbytes(60_000)).decode()
    ada = Phone.host("Ada")
    ada.command("rules", edition=edition)
    bo, parts = ada.guest("bo"), call("parts_of", ada.game)
    digest = bo.heard["lacks"]
    assert (bo.game, len(parts)) == (None, 3)
    assert max(map(len, [*parts, ada.post()[1]])) < 33_000
    for faulty in ([parts[0], None, parts[2]], [parts[1], parts[0], parts[2]]):
        bo.hear(ada.post(), {digest: faulty})
        assert bo.game is None
    bo.hear(ada.post(), {digest: parts})
    assert bo.game["edition"] == edition


def test_a_faulty_post_changes_nothing():
    rng, (ada, bo) = Random(0), started("Ada", "Bo")
    ada.play()
    _, text = ada.post()
    junk = [None, True, -1, 10**30, 1.5, "", "x" * 999, [], [[]], {}, {"digest": 1}]
    before = bo.game
    for key in json.loads(text).keys() - {"again", "version", "moves"}:
        for value in junk:
            bo.hear(({"ada": value}, json.dumps(json.loads(text) | {key: value})))
            assert bo.game["moves"] in (before["moves"], ada.game["moves"]), (key, value)
            assert seating(bo)["yours"] == [1]
            bo.game = before
    for _ in range(50):
        bo.hear(({}, text[: rng.randrange(len(text))]))
        assert bo.game == before
    bo.hear(({}, json.dumps(json.loads(text) | {"version": 2})))
    assert "newer version" in bo.heard["problem"]


def test_an_invitation_survives_a_chat_and_says_if_it_is_cut():
    ada = Phone.host("Ada")
    link = "https://example.org/z/" + call("invitation_to", ada.game, None, True)
    found = call("read_invitation", f"Come! {link.replace('#', '%23')}. Love, Dad")
    assert found == {"secret": ada.secret, "ticket": None, "beside_tv": True}
    assert call("read_invitation", "https://example.org/z/") is None
    with pytest.raises(Refused, match="invitation is cut short"):
        call("read_invitation", link[:-3])


def test_an_invitation_a_stored_game_and_a_post_of_version_1_keep_working():
    kept = json.loads((ROOT / "tests/fixtures/live/1.json").read_bytes())
    secret = call("read_invitation", kept["invitation"])["secret"]
    bo = Phone(kept["game"]["live"]["holder"], secret, checked(kept["game"]))
    bo.hear(({}, kept["post"]))
    assert bo.game["moves"] == kept["moves"] != []
