"""Files as people type and paste them. Each message names the cause, and its line."""

import pytest

from zathura_game import EditionError
from zathura_game.editions import parse_edition

CLEAN = '''\
format = 1
name = "Mine"
spinner = [1, 2]
safe_chance = "1/3"
orb_chance = "1/3"
house_pieces = 8
robot_setback = 1
robot_start = 5
spiral_start = 9
track = ["red z", "red", "red", "red", "red", "red", "red", "red", "red", "red"]
[tokens]
fire = 1
[[cards]]
id = "quiet"
text = """All is “quiet”.
[[cards]]
id = 'a decoy'"""
effect = "none" # name = "another decoy"
[[cards]]
id = "zoom"
text = "It’s time to zoom!"
effect = "move"
spaces = 2
'''
CARDS = CLEAN[CLEAN.index("[tokens]") :]
INLINE = """tokens = {fire = 1}
cards = [
  {id = "a", text = "A.", effect = "none"},
  {id = "b", text = "B.", effect = "nun"},
]"""


def message_for(text):
    with pytest.raises(EditionError) as caught:
        parse_edition(text.encode(), "mine.toml")
    return str(caught.value).removeprefix("mine.toml: ")


def test_curly_quotes_are_welcome_inside_a_text():
    assert parse_edition(CLEAN.encode(), "").cards[1].text == "It’s time to zoom!"


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ('"Mine"', "“Mine”", "line 2: This line has curly quotes"),
        ('"Mine"', '"Mine”', "line 2: This line has curly quotes"),
        ('"red z"', "„red z“", "line 10: This line has curly quotes"),
        ('zoom!"', "zoom!", "line 21: This is not valid TOML"),
        ("name =", "name\xa0=", "line 2: There is a no-break space"),
        ("spaces = 2", "\u200bspaces = 2", "line 23: There is a no-break space or another"),
        ("spaces = 2", "spaces = −2", "line 23: The character '−' at column 10"),
        ('safe_chance = "1/3"', "safe_chance = 1/3", "line 4: This is not valid TOML. After the"),
        (CLEAN, f"```toml\n{CLEAN}```", "line 1: There is a code fence"),
        (CLEAN, f"Here’s your edition:\n\n```\n{CLEAN}```", "line 3: There is a code fence"),
        (CLEAN, f"{CLEAN}```", "line 24: There is a code fence"),
        (
            "[tokens]",
            "name = 'B'\n[tokens]",
            "line 11: The key 'name' is there twice: here, and on line 2",
        ),
        (CLEAN, f"{CLEAN}spaces = 3", "line 24: The key 'spaces' is there twice"),
        (CLEAN, f"{CLEAN}[tokens]\n", "line 24: The key '[tokens]' is there twice"),
        ('[[cards]]\nid = "zoom"', 'id = "zoom"', "line 19: A card starts here, but its [[cards]]"),
        ('[[cards]]\nid = "quiet"', 'id = "quiet"', "line 13: A card starts here"),
        ('[[cards]]\nid = "zoom"', '[cards]\nid = "zoom"', "line 19: Every card starts with"),
        (CARDS, '[cards]\nid = "a"', "line 11: Every card starts with"),
        (CARDS, "", "There are no cards. Add some, each starting with a [[cards]] line"),
        ("[tokens]\n", "", "line 11: The key 'fire' belongs under a line that says [tokens]"),
        (CLEAN, f"{CLEAN}Robot_Start = 3", "line 24: The key 'robot_start' belongs at the top"),
        (
            CLEAN,
            CLEAN.replace("house_pieces = 8\n", "") + "house_pieces = 9",
            "line 23: The key 'house_pieces' belongs at the top",
        ),
        ("format = 1", "format = 7\ntext = 'New.'", "format: Format 7 is newer"),
        ("house_pieces = 8", "house_pieces = 0", "line 6, house_pieces: It says 0"),
        ("format = 1", 'format = "1"', "line 1, format: It says '1'. Write 1, without quotes"),
        (CLEAN, '{"format": 1, "edition": {}}', "This is JSON"),
        ("fire = 1", "fire = -1", "line 12, tokens, fire: It says -1"),
        ('"move"', '"mvoe"', "line 22, card 'zoom', effect: 'mvoe' is not known"),
        ("spaces = 2", "", "line 19, card 'zoom', spaces: The effect 'move' needs this key"),
        ("spaces = 2", "spacs = 2", "line 23, card 'zoom': The key 'spacs' is not known"),
        ('id = "zoom"\n', "", "line 19, card 2, id: This key is missing"),
        ('[[cards]]\nid = "zoom"', '[[Cards]]\nID = "z z"', "line 20, card 'z z', id: It says"),
        (CARDS, INLINE, "line 14, card 'b', effect: 'nun' is not known"),
    ],
    ids=range(33),
)
def test_a_slip_is_named_with_its_line(old, new, start):
    assert message_for(CLEAN.replace(old, new, 1)).startswith(start)


def test_no_cut_or_missing_letter_gets_past_the_explanations():
    for at in range(len(CLEAN)):
        for text in (CLEAN[:at], CLEAN[:at] + CLEAN[at + 1 :], f"{CLEAN[:at]}“{CLEAN[at:]}"):
            try:
                parse_edition(text.encode(), "mine.toml")
            except EditionError as error:
                message = str(error)
            else:
                continue
            assert message.endswith((".", "?"))
            assert "thousands of digits" not in message
