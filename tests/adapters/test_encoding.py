from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import armed, board, cards, choose, move, play, step
from tests.support.strategies import any_move, cramped_games
from zathura_game.adapters.encoding import actions_of, observe, outcomes_of
from zathura_game.rules.defense import Danger
from zathura_game.rules.edition import Order
from zathura_game.rules.state import Question, Ship

# Fixed for the whole game, or only a record of the past.
NO_BEARING = {"edition", "players", "house_rules", "turns", "used_cards", "used_tokens", "events"}
NO_BEARING |= {"shut_orbs"}


def spelled_out(value):
    if isinstance(value, Ship):
        return vars(value) | {"tokens": sorted(value.tokens)}
    if isinstance(value, Order):
        return value.move
    if isinstance(value, Question | Danger):
        return type(value), {name: spelled_out(part) for name, part in vars(value).items()}
    return [spelled_out(part) for part in value] if isinstance(value, list) else value


def whole_state(game):
    """Found by looking, so that an attribute added to the rules later is noticed."""
    parts = {name: part for name, part in vars(game.state).items() if name not in NO_BEARING}
    return {name: spelled_out(part) for name, part in parts.items()}


@settings(max_examples=40)
@given(cramped_games(), st.integers())
def test_games_that_look_the_same_are_the_same(start, seed):
    rng, seen = Random(seed), {}
    sizes = {name: len(part) for name, part in observe(start, 0).items()}
    for _ in range(25):
        game = start.copy()
        while game.actor is not None and game.move_count < 25:
            parts = observe(game, 0)
            assert {name: len(part) for name, part in parts.items()} == sizes
            assert all(0 <= number <= 1 for part in parts.values() for number in part)
            moves = outcomes_of(game.edition) if game.is_chance else actions_of(game.edition)
            assert set(game.legal_moves()) <= set(moves)
            del parts["moves"]
            state = whole_state(game.copy())
            assert seen.setdefault(str(parts), state) == state
            game.play(any_move(game, rng))


def test_an_earlier_offer_is_seen():
    def after(answer):
        game = armed("", "fire", "fire", "astronaut")
        play(game, f"spin 3, card zorgons, {answer}")
        return observe(game, 2)

    offered, refused = after("offer fire"), after("refuse")
    assert [name for name in offered if offered[name] != refused[name]] == ["offers"]
    assert offered["in_line"] == [0, 0, 0, 1]


def test_the_space_that_the_robot_would_return_to_is_seen():
    game = armed("", "reprogram")
    play(game, "spin 3, card robot")
    parts = observe(game, 1)
    assert (parts["robot"], parts["robot_came_from"]) == ([3 / 30], [20 / 30])


def test_it_shows_whether_an_order_will_follow_a_spin():
    game = board()
    assert observe(game, 0)["still_due"] == [0, 1]
    play(game, "spin 1, card again")
    assert observe(game, 0)["still_due"] == [0, 0]


def test_format_2_adds_its_actions_and_its_parts_at_the_end():
    old, new = board(), board(format=2)
    assert len(actions_of(old.edition)) == 15
    added = ("choose 1", "choose 2", "choose 3", "take fire", "take astronaut", "take reprogram")
    assert actions_of(new.edition, with_start=False) == (*actions_of(old.edition), *added)
    before, after = list(observe(old, 0).items()), list(observe(new, 0).items())
    assert after[: len(before)] == before != after
    assert len(dict(before)["question"]) == 11


def test_it_shows_how_far_a_card_has_got():
    card = [step("none"), choose([], [step("none"), move(2, "everyone")])]
    game = board({2: "white z"}, players=3, **cards(long=card))
    play(game, "spin 1, card long, choose 2")
    parts = observe(game, 0)
    place = [parts[name].index(1) + 1 for name in ("step", "option", "step_of_option")]
    assert (place, parts["card"][-1]) == ([2, 2, 2], 1)
    assert (parts["obeying"], parts["still_to_obey"]) == ([0, 1, 0], [0, 0, 1])
