from pathlib import Path

import pytest

from tests.support.boards import edition_data
from zathura_game import editions, load_edition, simulate
from zathura_game.rules.edition import Color, Destination, Effect, Feature, Partner, Space
from zathura_game.words.steps import describe_steps

STANDARD, QUICK = load_edition("standard"), load_edition("quick")
EXPEDITION = load_edition("expedition")


@pytest.mark.parametrize("key", editions.BOXES)
def test_a_built_in_edition_is_trusted_because_it_passes_the_validator(key):
    validated = load_edition(Path(editions.__file__).with_name(f"{key}.toml"))
    assert validated is not load_edition(key)
    assert validated == load_edition(key)
    assert editions.edition_from_checked(editions.edition_to_dict(validated)) == validated
    assert editions.built_in_key(validated) == key


def test_a_name_alone_does_not_make_an_edition_built_in():
    assert editions.built_in_key(editions.edition_from_dict(edition_data(name="Quick"))) is None


@pytest.mark.parametrize("edition", [STANDARD, EXPEDITION], ids=["standard", "expedition"])
def test_it_is_the_rulebooks_box(edition):
    assert len(edition.card_moves) == len({card.text for card in edition.cards}) == 55
    assert (len(edition.tokens), edition.house_pieces, edition.robot_setback) == (8, 8, 5)
    counts = {feature.value: len(edition.spaces_with(feature)) for feature in Feature}
    assert counts == {"z": 8, "star": 2, "tsouris": 1, "meteor": 1, "rocket": 1}
    assert edition.track[0] == Space(Color.BLUE)
    assert edition.spaces[edition.robot_start].feature is None
    assert Effect.REPAIR not in [step.effect for step in edition.all_steps()]


# By the effect, and its destination or partner. A card of any other kind must be added here.
SAYS = {
    (Effect.NAVIGATE, None): "Roll the die",
    (Effect.ZORGONS, None): "FIRE or an ASTRONAUT",
    (Effect.ROBOT, None): "REPROGRAM",
    (Effect.ROBOT_GUARD, None): "the next token ahead of you",
    (Effect.SPIN_AGAIN, None): "Spin again",
    (Effect.LOSE_TURN, None): "Lose a turn",
    (Effect.JUMP, Destination.NEXT_TOKEN): "Fly ahead to the next token",
    (Effect.JUMP, Destination.TSOURIS): "Fly to Tsouris-3",
    (Effect.TRADE, Partner.ANY): "Pick a ship and trade places",
    (Effect.TRADE, Partner.LEADER): "Trade places with the leader",
    (Effect.TRADE, Partner.LAST): "Trade places with the last ship",
    (Effect.NONE, None): "That is all",
}


@pytest.mark.parametrize("edition", [STANDARD, QUICK], ids=["standard", "quick"])
def test_every_card_is_short_and_says_what_it_does_and_nothing_else(edition):
    for card in edition.cards:
        (step,) = card.steps
        if card.effect is Effect.MOVE:
            says = f"Go {'ahead' if step.spaces > 0 else 'back'} {abs(step.spaces)}."
        else:
            says = SAYS[card.effect, step.to or step.partner]
        assert {words for words in [says, *SAYS.values()] if words in card.text} == {says}
        assert len(card.text) <= 80


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_editions_stay_in_tune(players):
    """A coarse alarm. docs/figures.md has the full measurement."""
    standard, quick = (simulate(e, players=players, games=1500, seed=1) for e in (STANDARD, QUICK))
    assert 0.12 <= standard.zorgon_wins / 1500 <= 0.38
    assert 10 <= standard.median_turns <= 18
    assert 0.4 <= quick.median_turns / standard.median_turns <= 0.6
    assert abs(quick.zorgon_wins - standard.zorgon_wins) / 1500 < 0.07


def test_expeditions_cards_are_its_own_and_short_and_say_what_they_do():
    assert not {card.id for card in EXPEDITION.cards} & {c.id for c in STANDARD.cards + QUICK.cards}
    for card in EXPEDITION.cards:
        assert len(card.text) <= 80
        assert all(len(option.text) <= 24 for option in card.steps[0].options)
        for step in [] if card.steps[0].options else card.steps:
            says = SAYS.get((step.effect, None)) or describe_steps([step])
            assert says.lower().rstrip(".") in card.text.lower()


@pytest.mark.parametrize("players", [2, 4])
def test_expedition_stays_in_tune(players):
    """A coarse alarm. benchmarks/expedition.py measures every target."""
    figures = simulate(EXPEDITION, players=players, games=600, seed=1)
    assert 0.1 <= figures.zorgon_wins / 600 <= 0.4
    assert 10 <= figures.median_turns <= 18
