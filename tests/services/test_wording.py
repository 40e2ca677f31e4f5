"""A card's words beside its steps, and the Workshop's notes."""

import re
from copy import deepcopy

import pytest

from tests.support.boards import choose, move, step
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.services.workshop.drafts import verdict_on
from zathura_game.services.workshop.supplies import supplies
from zathura_game.words.catalogue import languages, speaking, tr
from zathura_game.words.steps import describe_steps

EARTH = step("jump", to="earth")


def checked(text, steps, before=None, **changes):
    card = {"id": "mine", "text": text, "count": 1, "steps": steps}
    draft = supplies()["blank"] | {"cards": [card]} | changes
    return verdict_on(deepcopy({"draft": draft, "before": before and [card | {"steps": before}]}))


@pytest.mark.parametrize(
    ("text", "steps", "then"),
    [
        ("Go ahead 2.", [move(9)], "Go ahead 9."),
        ("Whee! Go ahead 2.", [EARTH], "Whee! Fly back to Earth."),
        (
            "Go ahead 2. Whee!",
            [move(2), step("damage")],
            "Go ahead 2. The house loses a piece. Whee!",
        ),
    ],
)
def test_the_workshops_own_words_follow_the_steps(text, steps, then):
    verdict = checked(text, steps, before=[move(2)])
    assert [card["text"] for card in verdict["reworded"]] == [then]
    assert verdict["wordings"][0]["note"] == ""


@pytest.mark.parametrize("language", languages())
def test_a_built_in_card_keeps_its_joke_and_says_its_new_step(language):
    with speaking(language):
        for key in ("standard", "expedition"):
            draft = supplies()["built_in"][key]
            assert not any(each["note"] for each in verdict_on({"draft": draft})["wordings"])
            before = deepcopy(
                [c for c in draft["cards"] if not any("options" in s for s in c["steps"])]
            )
            for card in draft["cards"]:
                card["steps"] = [move(77)]
            reworded = verdict_on({"draft": draft, "before": before})["reworded"]
            assert len(reworded) == len(before)
            for old, new in zip(before, reworded, strict=True):
                assert tr("Go ahead {spaces}.", spaces=77) in new["text"]
                is_one_sentence = not re.search("[.!?。！？؟].", old["text"])
                assert new["text"][:3] == old["text"][:3] or is_one_sentence
                assert describe_steps(built_in_cards()[old["id"]].steps) not in new["text"]


def test_a_choice_and_its_options_follow_together():
    before, now = (choose([move(spaces)], []) for spaces in (2, 3))
    for each in (before, now):
        each["options"][0]["text"] = "Go ahead 2."
    [card] = checked('Choose: "Go ahead 2." or "Second"', [now], [before])["reworded"]
    assert card["text"] == 'Choose: "Go ahead 3." or "Second"'


@pytest.mark.parametrize(
    ("text", "steps", "note"),
    [
        ("Zoom 2 spaces!", [move(9)], "The words do not fit what happens: Go ahead 9."),
        ("Zoom ٢!", [EARTH], "The words do not fit what happens: Fly back to Earth."),
        ("3 dogs pull you 9 spaces.", [move(9)], ""),
        ("Whee!", [move(9)], ""),
        ("3 aliens tickle you. Fly back to Earth!", [EARTH], ""),
        ("Sing 2 songs!", [step("none")], ""),
        ("A cow! Go ahead 2. Fly back to Earth.", [move(2), EARTH], ""),
        ("Tsouris-3 waves at you.", [step("none")], ""),
        ("Blah " * 101, [move(9)], "A screen shows only the first 500 letters."),
    ],
)
def test_a_childs_own_words_are_left_alone_and_pointed_out_if_they_do_not_fit(text, steps, note):
    verdict = checked(text, steps, before=[move(2)])
    assert (verdict["reworded"], verdict["wordings"][0]["note"]) == ([], note)


@pytest.mark.parametrize(
    ("steps", "changes", "note"),
    [
        ([EARTH], {"name": " "}, "Give your edition a name."),
        ([EARTH], {"robot_start": 26}, "The robot must start before the spiral. Pick an earlier"),
        ([EARTH], {"track": ["red star"] * 30}, "The last space must be plain."),
        ([step("jump", to="tsouris")], {}, "It flies to Tsouris-3, but the board has none."),
        ([step("jump", to=31)], {}, "It flies past the last space."),
    ],
)
def test_a_mistake_is_told_in_the_words_of_the_screen(steps, changes, note):
    assert checked("Hi", steps, **changes)["mistake"]["message"].startswith(note)
