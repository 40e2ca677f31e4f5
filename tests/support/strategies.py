"""Random cramped editions, on which the rules collide as often as they can."""

from hypothesis import strategies as st

from tests.support.boards import CARDS
from zathura_game import Game
from zathura_game.editions import edition_from_dict
from zathura_game.rules.house_rules import HouseRule

COLORS = st.sampled_from(["red", "blue", "white"])


@st.composite
def cramped_editions(draw):
    length = draw(st.integers(10, 14))
    spiral = draw(st.integers(8, length))
    robot, tsouris = draw(st.permutations(range(1, spiral)))[:2]
    features = draw(
        st.lists(st.sampled_from(["z", "z", "star", ""]), min_size=length, max_size=length)
    )
    features[-1] = ""
    cards = dict(CARDS)
    if draw(st.integers(0, 4)):
        features[tsouris - 1] = "tsouris"
        cards["to-tsouris"] = {"effect": "jump", "to": "tsouris"}
    tokens = [
        draw(st.sampled_from(["fire", "astronaut", "reprogram"])) for f in features if f == "z"
    ]
    left_out = draw(st.sets(st.sampled_from(sorted(cards)), max_size=8))
    return edition_from_dict(
        {
            "format": 1,
            "name": "Cramped",
            "spinner": [2, *draw(st.lists(st.integers(1, 5), max_size=4))],
            "safe_chance": draw(st.sampled_from(["1/2", 0, 1, "25%"])),
            "orb_chance": draw(st.sampled_from(["1/9", "1/2", 1])),
            "house_pieces": draw(st.sampled_from([12, 4, 1])),
            "robot_setback": draw(st.integers(1, 6)),
            "robot_start": robot,
            "spiral_start": spiral,
            "track": [f"{draw(COLORS)} {feature}" for feature in features],
            "tokens": {kind: tokens.count(kind) for kind in tokens},
            "cards": [
                {"id": name, "text": name, "count": draw(st.integers(1, 3)), **card}
                for name, card in cards.items()
                if name not in left_out
            ],
        }
    )


def cramped_games():
    house_rules = st.sets(st.sampled_from(list(HouseRule)))
    return st.builds(Game, cramped_editions(), st.integers(2, 4), house_rules)


def any_move(game, rng):
    return game.sample(rng) if game.is_chance else rng.choice(game.legal_moves())
