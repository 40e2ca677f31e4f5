from pathlib import Path

import pytest

from tests.support.boards import edition_data
from zathura_game import editions, load_edition, simulate
from zathura_game.rules.edition import Color, Effect, Feature, Space

STANDARD, QUICK = load_edition("standard"), load_edition("quick")


@pytest.mark.parametrize("key", editions.BUILT_IN)
def test_a_built_in_edition_is_trusted_because_it_passes_the_validator(key):
    validated = load_edition(Path(editions.__file__).with_name(f"{key}.toml"))
    assert validated is not load_edition(key)
    assert validated == load_edition(key)
    assert editions.edition_from_checked(editions.edition_to_dict(validated)) == validated
    assert editions.built_in_key(validated) == key


def test_a_name_alone_does_not_make_an_edition_built_in():
    assert editions.built_in_key(editions.edition_from_dict(edition_data(name="Quick"))) is None


def test_standard_is_the_rulebooks_box():
    assert len(STANDARD.card_moves) == len({card.text for card in STANDARD.cards}) == 55
    assert (len(STANDARD.tokens), STANDARD.house_pieces, STANDARD.robot_setback) == (8, 8, 5)
    counts = {feature.value: len(STANDARD.spaces_with(feature)) for feature in Feature}
    assert counts == {"z": 8, "star": 2, "tsouris": 1, "meteor": 1, "rocket": 1}
    assert STANDARD.track[0] == Space(Color.BLUE)
    assert STANDARD.spaces[STANDARD.robot_start].feature is None


@pytest.mark.parametrize("edition", [STANDARD, QUICK], ids=["standard", "quick"])
def test_every_card_is_short_and_says_what_it_does(edition):
    says = {
        Effect.NAVIGATE: "Roll the die",
        Effect.ZORGONS: "FIRE or an ASTRONAUT",
        Effect.ROBOT: "REPROGRAM",
        Effect.SPIN_AGAIN: "Spin again",
        Effect.LOSE_TURN: "Lose a turn",
        Effect.TRADE: "rade places",
    }
    for card in edition.cards:
        move = f"Go {'ahead' if card.spaces > 0 else 'back'} {abs(card.spaces)}."
        assert (move if card.spaces else says.get(card.effect, "")) in card.text
        assert len(card.text) <= 80


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_editions_stay_in_tune(players):
    """A coarse alarm. docs/balance.md has the full measurement."""
    standard, quick = (simulate(e, players=players, games=1500, seed=1) for e in (STANDARD, QUICK))
    assert 0.12 <= standard.zorgon_wins / 1500 <= 0.38
    assert 10 <= standard.median_turns <= 18
    assert 0.4 <= quick.median_turns / standard.median_turns <= 0.6
    assert abs(quick.zorgon_wins - standard.zorgon_wins) / 1500 < 0.07
