"""Random cramped editions, on which the rules collide as often as they can."""

from random import Random

from hypothesis import strategies as st

from tests.support.boards import CARDS, choose
from zathura_game import Game
from zathura_game.editions import edition_from_dict
from zathura_game.rules.edition import Who
from zathura_game.rules.house_rules import HouseRule

COLORS = st.sampled_from(["red", "blue", "white"])


def random_cards(rng, plain, length):
    """Of format 2, made of the `plain` steps and the new ones."""

    def any_step():
        jump = {"effect": "jump", "to": rng.randint(1, length)}
        step = rng.choice([*plain, jump, jump, *[{"effect": "steal"}] * 2, {"effect": "repair"}])
        takes_who = step["effect"] in ("move", "jump", "lose_turn")
        return step | {"who": rng.choice(list(Who)).value} if takes_who else step

    def any_choice():
        sizes = [rng.randint(0, 3) for _ in range(rng.randint(2, 3))]
        return choose(*[[any_step() for _ in range(size)] for size in sizes])

    kinds = [any_step, any_step, any_choice]
    return {
        f"card-{n}": {"steps": [rng.choice(kinds)() for _ in range(rng.randint(1, 6))]}
        for n in range(6)
    }


@st.composite
def cramped_editions(draw, version=1):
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
    if version >= 2:
        cards = random_cards(Random(draw(st.integers())), list(cards.values()), length)
    if version == 3:
        cards = {name: card | {"first": draw(st.booleans())} for name, card in cards.items()}
    return edition_from_dict(
        {
            "format": version,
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


def cramped_games(versions=(1, 2, 3)):
    house_rules = st.sets(st.sampled_from(list(HouseRule)))
    return st.builds(
        Game, st.sampled_from(versions).flatmap(cramped_editions), st.integers(2, 4), house_rules
    )


def any_move(game, rng):
    return game.sample(rng) if game.is_chance else rng.choice(game.legal_moves())
