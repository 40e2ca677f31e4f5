import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import cramped_editions
from zathura_game import ZathuraError, load_edition
from zathura_game.editions import BOXES, parse_edition
from zathura_game.editions.writing import write_edition
from zathura_game.rules.edition import Effect
from zathura_game.services import registry
from zathura_game.services.workshop.drafts import finished
from zathura_game.services.workshop.findings import report_on
from zathura_game.simulation import simulate, trial
from zathura_game.simulation.trial import Trial

DRAFT = Path(__file__).parents[1] / "fixtures/drafts/1.json"
AHEAD = {"effect": "move", "spaces": 1}
HOME = {"effect": "jump", "to": "earth"}


def ask(job, file=None, **request):
    return json.loads(json.dumps(registry.call(job, file or json.dumps(request).encode())))


def blank(*cards, **more):
    """Each card is a list of steps."""
    deck = [{"id": f"c{n}", "text": "", "count": 1, "steps": s} for n, s in enumerate(cards)]
    return ask("supplies")["blank"] | ({"cards": deck} if deck else {}) | more


def choice(*options):
    return {"effect": "choose", "options": [{"text": "", "steps": steps} for steps in options]}


@pytest.fixture
def try_it(monkeypatch):
    """A fixed number of games, however slow the computer is."""

    def try_it(draft, origin, games=150):
        monkeypatch.setattr(trial, "MOST_GAMES", games)
        monkeypatch.setattr("zathura_game.services.registry.TRIAL_SECONDS", 600)
        report = ask("try_draft", draft=draft, origin=origin)
        return report | {each["topic"]: each["comparison"] for each in report["findings"]}

    return try_it


@pytest.mark.parametrize("key", BOXES)
def test_a_built_in_edition_comes_out_as_it_went_in(key):
    written = ask("write_draft", draft=ask("supplies")["built_in"][key])
    assert parse_edition(written.encode(), key) == load_edition(key)


def test_a_built_in_card_keeps_its_picture_when_it_is_reworded():
    draft = ask("supplies")["built_in"]["standard"]
    draft["cards"][0]["text"] = "Look out!"
    edition = ask("finish_draft", draft=draft)
    assert edition["format"] == 2
    assert [card.get("picture") for card in edition["cards"][:2]] == ["sofa-meteors", None]


def test_own_cards_in_english_are_played_as_english_but_a_new_file_may_still_be_of_format_1():
    def saved(draft, source=""):
        edition = parse_edition(ask("write_draft", draft=draft, source=source).encode(), "")
        return edition.format, edition.language

    assert ask("finish_draft", draft=blank())["language"] == "en"
    assert saved(blank()) == (1, None)
    assert saved(blank(language="es")) == (2, "es")
    source = ask("write_draft", draft=blank([AHEAD, HOME]))
    assert parse_edition(source.encode(), "").language == "en"
    assert saved(blank(), source) == (2, "en")


def test_every_effect_is_offered_and_valid_as_it_comes():
    steps = [kind["step"] for kind in ask("supplies")["steps"]]
    assert {step["effect"] for step in steps} == set(Effect)
    draft = blank(*[[step] for step in steps])
    draft["track"][4] = "red tsouris"
    assert ask("check_draft", draft=draft)["mistake"] is None


def test_a_stored_draft_of_version_1_gets_the_suggested_words_where_it_has_none():
    first, second = ask("finish_draft", draft=json.loads(DRAFT.read_bytes())["edition"])["cards"]
    assert (first["text"], second["text"]) == ("Everyone goes back 2.", "<img src=x> Socks!")
    assert [each["text"] for each in second["steps"][0]["options"]] == [
        "Dive in",
        "Nothing happens.",
    ]


@settings(max_examples=15)
@given(st.sampled_from([1, 2]).flatmap(cramped_editions))
def test_a_file_that_is_opened_and_saved_plays_the_same_games(edition):
    opened = ask(
        "open_edition", b"\xef\xbb\xbf" + write_edition(edition).replace("\n", "\r\n").encode()
    )
    saved = parse_edition(
        ask("write_draft", draft=opened["edition"], source=opened["source"]).encode(), ""
    )
    before, after = (simulate(each, players=3, games=3, seed=1) for each in (edition, saved))
    assert after == before
    assert (saved.cards, saved.format) == (edition.cards, edition.format)


@pytest.mark.parametrize(
    ("steps", "place"),
    [
        (
            [choice([AHEAD], [AHEAD, {"effect": "jump", "to": 31}])],
            [0, "options", 1, "steps", 1, "to"],
        ),
        ([choice([choice([], [])], [])], [0, "options", 0, "steps", 0, "effect"]),
        ([choice([], [], [], [])], [0, "options"]),
        ([AHEAD] * 7, []),
    ],
)
def test_a_faulty_step_is_pointed_at_and_other_cards_are_still_worded(steps, place):
    verdict = ask("check_draft", draft=blank([AHEAD], steps))
    assert verdict["mistake"]["place"] == ["cards", 1, "steps", *place]
    assert verdict["wordings"][0]["text"] == "Go ahead 1."


@pytest.mark.parametrize("job", ["open_edition", "finish_draft", "write_draft", "try_draft"])
@pytest.mark.parametrize("sent", [b"\xff", b"[]", b'{"draft": {"cards": [{"steps": [1]}, 2]}}'])
def test_nonsense_is_refused_in_words(job, sent):
    with pytest.raises(ZathuraError):
        ask(job, sent)


def test_a_trial_claims_no_difference_between_decks_that_only_shuffle_differently(try_it):
    cards = [[AHEAD], [{"effect": "navigate"}], [{"effect": "navigate"}, AHEAD]]
    report = try_it(blank(*cards, house_pieces=2), blank(*cards[::-1], house_pieces=2))
    assert report["length"] == report["zorgons"] == "About the same. Any difference could be luck."
    assert report["warnings"] == []


def test_a_trial_finds_a_shorter_game_a_worse_house_and_the_cards_behind_them(try_it):
    rocket, bomb = [{"effect": "move", "spaces": 20}], [{"effect": "damage"}]
    report = try_it(blank([AHEAD], [AHEAD], rocket, bomb, house_pieces=5), blank([AHEAD]), 800)
    assert (report["length"], report["zorgons"]) == (
        "Yours is shorter.",
        "They win more often in yours.",
    )
    said = {each["card"]["id"]: each["text"] for each in report["cards"][0]}
    assert "spaces ahead" in said["c2"]
    assert "costs the house about 10 pieces" in said["c3"]
    assert "Unlucky!" in said["c3"]


def test_a_trial_sees_that_the_first_player_always_wins(try_it):
    report = try_it(blank(spinner=[99], orb_chance=1), None, games=40)
    assert report["seats"] == "In yours, it is best to go first."
    assert report["names"][1] == "Standard"


def test_a_trial_names_no_best_seat_where_two_are_level():
    trial = Trial(load_edition())
    trial.play_one()
    trial.tally.winners.update({0: 270, 1: 361, 2: 360})
    [seats] = [each for each in report_on(trial, trial)["findings"] if each["topic"] == "seats"]
    assert seats["comparison"] == "In yours, it matters who goes first."


def test_a_trial_tells_of_a_new_card_though_another_does_more(try_it):
    rocket, hop = ([{"effect": "move", "spaces": spaces}] for spaces in (9, 4))
    report = try_it(blank([AHEAD], rocket, hop), blank([AHEAD], rocket), 40)
    assert [each["card"]["id"] for each in report["cards"][0]][:2] == ["c2", "c1"]


def test_a_game_that_mending_makes_endless_is_stopped_and_warned_of(try_it):
    endless = blank([{"effect": "damage"}, {"effect": "repair"}, HOME])
    stopped, mending = try_it(endless, None, games=2)["warnings"]
    assert stopped.startswith("2 of 2 games went on and on")
    assert "never mended" in mending


def test_a_trial_names_a_childs_card_though_a_built_in_one_does_the_same():
    draft = ask("supplies")["built_in"]["quick"]
    twin = next(card for card in draft["cards"] if card["steps"][0]["effect"] == "move")
    draft["cards"].append(twin | {"id": "mine", "text": "My dog pulls!"})
    trials = [Trial(edition) for edition in (finished(draft), load_edition("quick"))]
    for each in trials * 200:
        each.play_one()
    assert "My dog pulls!" in [each["card"]["text"] for each in report_on(*trials)["cards"][0]]
