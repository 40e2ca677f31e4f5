import pytest

from zathura_game.validation.mistakes import Mistake
from zathura_game.validation.names import check_new_name, clean_name, kept_name
from zathura_game.validation.players import Player, ShipColor, check_newcomer, check_told_apart


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


REAL_NAMES = [
    *["Ian", "Lan", "Zoe", "Zoë", "Anna", "Анна", "Άννα", "Вера", "Vera", "Işık", "Isik", "Anh"],
    *[
        "Ánh",
        "李雷",
        "さくら",
        "カナ",
        "지우",
        "कि",
        "की",
        "ไก่",
        "ไก",
        "مريم",
        "שרה",
        "Արամ",
        "⠁⠙⠁",
    ],
    *[
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "👨\u200d👩\u200d👧",
        "👍🏽",
        "👍🏿",
        "❤\ufe0f",
        "R2-D2",
        "O'Neil",
        "7",
    ],
    *[flag("gbeng"), flag("gbsct"), "\U0001faff"],
]


def test_real_names_in_every_script_are_kept_as_typed_and_told_apart():
    for number, name in enumerate(REAL_NAMES):
        assert clean_name(name) == name
        check_new_name(name, REAL_NAMES[:number])


@pytest.mark.parametrize(
    "name",
    [
        "\u3164",
        "\u115f\u1160",
        "\uffa0",
        "\u2800 \u2800",
        "\u200b \u200d",
        "\u3164\u0301",
        "\u2065",
    ],
    ids=ascii,
)
def test_an_invisible_name_is_refused_when_new_but_kept_in_an_old_game(name):
    with pytest.raises(Mistake, match="invisible"):
        clean_name(name)
    assert kept_name(name) == name


@pytest.mark.parametrize(
    ("seated", "new"),
    [
        ("Ada", "aDA"),
        ("Ada", "Ad\u0430"),
        ("ada", "\u0391DA"),
        ("Ada", "Ａｄａ"),
        ("Ada", "𝐀𝐝𝐚"),
        ("Ada", "A\u200bda\ufe0f"),
        ("Ada", "Ada \u3164"),
        ("Jo Jo", "Jo\u2800Jo"),
        ("Zoë", "Zo\u0451"),
        ("Вера", "Bepa"),
        ("Lily", "LiIy"),
        ("O'Neil", "O’Neil"),
        ("علي", "علی"),
    ],
    ids=ascii,
)
def test_a_name_that_looks_like_one_at_the_table_is_refused(seated, new):
    for names in ([seated, new], [new, seated]):
        with pytest.raises(Mistake, match="Give each"):
            check_told_apart(list(map(Player, map(clean_name, names), ShipColor)))


def test_a_table_that_has_look_alikes_already_still_takes_a_newcomer():
    seated = list(map(Player, ["Ada", "Ad\u0430"], ShipColor))
    check_newcomer(Player("Bo", ShipColor.PINK), seated)
    with pytest.raises(Mistake, match="same color"):
        check_newcomer(Player("Bo", ShipColor.RED), seated)


def test_a_name_that_grows_when_it_is_normalized_can_be_read_back():
    stored = kept_name(("x" + "\u0344" * 4) * 20)
    assert len(stored) > 100
    assert kept_name(stored) == stored
    with pytest.raises(Mistake, match="too long"):
        clean_name(stored)


def test_a_forms_message_is_the_sentence_alone_and_a_files_has_the_place():
    with pytest.raises(Mistake) as caught:
        clean_name(" ")
    caught.value.place = ("players", 1)
    assert caught.value.describe("") == "A name is empty. Give every player one."
    assert caught.value.describe("a.json").startswith("a.json: players, entry 2: A name is empty")
