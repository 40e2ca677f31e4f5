from dataclasses import replace
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import cramped_editions
from zathura_game.editions import BOXES, load_edition, parse_edition
from zathura_game.editions.writing import write_edition


def text_of(key):
    return (files("zathura_game.editions") / f"{key}.toml").read_text(encoding="utf-8")


def read(text):
    return parse_edition(text.encode(), "written")


@pytest.mark.parametrize("key", BOXES)
def test_a_file_that_was_not_changed_is_written_back_letter_for_letter(key):
    assert write_edition(load_edition(key), text_of(key)) == text_of(key)


def test_comments_stay_when_cards_change_and_a_file_gains_format_2():
    original = text_of("quick").replace('effect = "navigate"', 'effect = "navigate" # scary', 1)
    edition = read(original.replace("format = 1", 'format = 2\nlanguage = "en"'))
    first, _, *rest = edition.cards
    edition = edition.with_cards(
        (replace(first, count=3), *rest, load_edition("expedition").cards[0])
    )
    written = write_edition(edition, original)
    assert read(written) == edition
    assert written.startswith(original.splitlines()[0])
    assert "# scary" in written


def test_a_file_with_keys_in_capitals_is_written_afresh():
    original = (
        text_of("quick").replace("house_pieces", "House_Pieces").replace("[[cards]]", "[[Cards]]")
    )
    assert read(write_edition(load_edition("standard"), original)) == load_edition("standard")


@settings(max_examples=12)
@given(cramped_editions(2), cramped_editions(), st.text(min_size=1).filter(str.strip))
def test_any_edition_reads_back_the_same_whatever_file_it_began_as(edition, other, words):
    edition = edition.with_cards((replace(edition.cards[0], text=words), *edition.cards[1:]))
    assert read(write_edition(edition)) == edition
    assert read(write_edition(edition, "# Mine\n" + write_edition(other))) == edition
