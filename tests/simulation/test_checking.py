import pytest

from tests.support.boards import ENDLESS, edition_data
from zathura_game.editions import edition_from_dict
from zathura_game.simulation import checking

QUIET = [{"id": "quiet", "text": "Quiet.", "effect": "none"}]


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), ("1/3000", "1/3000"), ("1/3", "33%"), (0.999, "999/1000"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_never_or_always(chance, shown):
    edition = edition_from_dict(edition_data(safe_chance=chance))
    assert checking.facts_of(edition)["Odds"] == f"SAFE {shown}, the orb opens 25%"


def test_check_spells_things_as_the_file_does_and_a_page_as_the_workshop_does():
    deck = [{"id": "back", "text": "Oops.", "effect": "move", "spaces": -2, "count": 3}, *QUIET]
    edition = edition_from_dict(edition_data({3: "red z"}, cards=deck, tokens={"fire": 1}))
    titles = ["Special", "Tokens", "Cards"]
    assert [checking.facts_of(edition)[title] for title in titles] == [
        "z on 3",
        "1 fire, 0 astronaut, 0 reprogram",
        "4 (3 move, 1 none)",
    ]
    assert [checking.facts_of(edition, in_words=True)[title] for title in titles] == [
        "Token on 3",
        "1 × Fire, 0 × Astronaut and 0 × Reprogram",
        "There are 4 cards. 3 × Go back. 1 × Nothing happens.",
    ]


@pytest.mark.parametrize(
    ("edition", "cure"),
    [
        (edition_data(orb_chance="1/99999", cards=QUIET), "Raise orb_chance, which is 1/99999."),
        (ENDLESS | {"orb_chance": "1/99999"}, "send ships back less often."),
    ],
    ids=["stuck at the orb", "never gets there"],
)
def test_the_warning_names_the_cause(edition, cure):
    assert checking.warning_for(edition_from_dict(edition)).endswith(cure)
