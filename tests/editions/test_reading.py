import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support.boards import edition_data
from zathura_game import EditionError, load_edition
from zathura_game.editions import edition_from_dict
from zathura_game.validation.mistakes import Mistake

CLEAN = Path(__file__).parents[1] / "fixtures/releases/0.1/edition.toml"
TEXT = CLEAN.read_text(encoding="utf-8")


def load(tmp_path, content):
    path = tmp_path / "my edition.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_edition(path)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        "\ufeff" + TEXT,
        re.sub(r"(?m)^\w+ =|^\[.*", lambda key: key[0].upper(), TEXT),
        TEXT.replace('"red z"', '" Red   Z "').replace('"navigate"', '"ＮＡＶIGATE "'),
        TEXT.replace("[[cards]]", "[[Cards]]", 3),
        TEXT.replace('"1/3"', '" 1 / 3 "'),
    ],
    ids=["crlf", "cr", "bom", "upper keys", "keywords", "mixed headings", "spaced chance"],
)
def test_a_file_as_people_save_it_is_the_same_edition(tmp_path, saved):
    assert saved != TEXT
    assert load(tmp_path, saved) == load_edition(CLEAN)


@pytest.mark.parametrize("chance", ["1/4", 0.25, "25%", "0.25", ".25", "25.0 %"])
def test_a_chance_can_be_written_several_ways(chance):
    assert edition_from_dict(edition_data(safe_chance=chance)).safe_chance == Fraction(1, 4)


def card(**keys):
    return {"cards": [{"id": "a", "text": "A.", "effect": "none"} | keys]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 4, "moons": 3}, "format: Format 4 is newer than this program.*Upgrade"),
        ({"format": True}, "format: It says True. Write 1"),
        ({"spiner": [1]}, "'spiner' is not known. Did you mean 'spinner'"),
        ({"Name": "Twice"}, "'name' is there twice"),
        ({"name": " "}, "name: This text is empty"),
        ({"name": 7}, "name: It says 7. Write text"),
        ({"spinner": []}, "spinner: This list has 0 entries. Give it 1 to 100"),
        ({"spinner": [1, 100]}, "spinner, entry 2: It says 100. Write a whole number from 1 to 99"),
        (
            {"spinner": [1, 3], "spaces": {4: "red tsouris"}},
            "spinner: The spinner has no even face",
        ),
        ({"house_pieces": 16**5000}, "house_pieces: It says a huge number"),
        ({"house_pieces": True}, "house_pieces: It says True"),
        ({"robot_setback": 2.5}, "robot_setback: It says 2.5"),
        ({"safe_chance": "1/0"}, "safe_chance: It says '1/0'. Write a chance"),
        ({"safe_chance": "1e999999999"}, "safe_chance: It says"),
        ({"safe_chance": "0,5"}, "safe_chance: It says"),
        ({"safe_chance": float("nan")}, "safe_chance: It says nan"),
        ({"safe_chance": "101%"}, "safe_chance: It says"),
        ({"orb_chance": "0%"}, "orb_chance: The planet would never open"),
        ({"track": ["red"] * 9}, "track: This list has 9 entries. Give it 10 to 500"),
        ({"spaces": {3: "rde"}}, "track, entry 3: 'rde' is not a color. Did you mean 'red'"),
        ({"spaces": {3: "red z star"}}, "track, entry 3: .* at most one more word"),
        ({"spaces": {3: "red meteor"}}, 'track, entry 3: .* Write "white meteor"'),
        ({"spaces": {30: "red star"}}, "track, entry 30: The final space must be plain"),
        (
            {"spaces": {3: "red tsouris", 5: "red tsouris"}},
            "track, entry 5: This is a second tsouris",
        ),
        ({"spaces": {25: "red tsouris"}}, "track, entry 25: .* Move it before space 25"),
        ({"spaces": {20: "red tsouris"}}, "robot_start: This is the tsouris space"),
        ({"robot_start": 25}, "robot_start: The robot must start before the spiral. Write 1 to 24"),
        ({"spiral_start": 7}, "spiral_start: It says 7"),
        ({"spiral_start": 31}, "spiral_start: This is past the track's end"),
        ({"tokens": {"fire": 1}}, "tokens: .* add up to 1, and the track's Z spaces to 0"),
        ({"tokens": {"water": 1}}, "tokens: The key 'water' is not known"),
        (card(id="a b"), "card 'a b', id: It says 'a b'. Use .* letters, digits and hyphens"),
        (card(effect="zorgon"), "card 'a', effect: .* Did you mean 'zorgons'"),
        (card(effect="move"), "card 'a', spaces: .* needs this key"),
        (card(effect="move", spaces=0), "card 'a', spaces: A move cannot be 0"),
        (card(to="earth"), "card 'a', to: .* has no such key"),
        (card(effect="jump", to="tsouris"), "card 'a', to: The track has no tsouris"),
        (card(count=0), "card 'a', count: It says 0"),
        ({"cards": card()["cards"] * 2}, "card 'a', id: Two cards have this id"),
        ({"cards": card(count=600)["cards"] * 2}, "cards: The cards add up to 1,200"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_limit_names_its_place_and_its_cure(changes, message):
    with pytest.raises(Mistake) as caught:
        edition_from_dict(edition_data(**changes))
    assert re.search(message, caught.value.describe("file"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "The file is empty"),
        ('format = 1\nname = "oops', "not valid TOML"),
        ("format = 1\nname = oops\n", "line 2"),
        (TEXT.encode("utf-16"), "not UTF-8"),
        (TEXT + "#" * 2**20, "over the limit of 1 MB"),
        ("a = " + "[" * 100_000, "nested far too deeply"),
        ("a." * 400_000 + "a = 1", "nested far too deeply"),
        ("[" + '"a" . ' * 100_000 + "a]", "nested far too deeply"),
        ("x = {" + "a." * 400_000 + "a = 1}", "nested far too deeply"),
        ("format = " + "9" * 100_000, "thousands of digits"),
    ],
    ids=range(10),
)
def test_a_broken_file_is_named_with_the_cause(tmp_path, content, message):
    with pytest.raises(EditionError, match=f"my edition.toml: .*{message}"):
        load(tmp_path, content)


def test_a_missing_file_or_a_folder_is_explained(tmp_path):
    with pytest.raises(EditionError, match="one of: standard, quick"):
        load_edition("standrd")
    with pytest.raises(EditionError, match="cannot be read"):
        load_edition(tmp_path)
