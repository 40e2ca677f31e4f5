import copy
import pickle
from collections import Counter
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from tests.adapters import tiny_policy
from zathura_game import IllegalMove, SetupError, SimulationError
from zathura_game.adapters.encoder import Encoder
from zathura_game.adapters.gymnasium import ZathuraEnv, ZathuraVectorEnv

pytestmark = pytest.mark.filterwarnings("error")

START = 14
EXPEDITION = {"players": 3, "edition": "expedition"}


def make(**arguments):
    return gymnasium.make("Zathura-v0", **arguments)


def make_vec(count, mode=None, **arguments):
    return gymnasium.make_vec("Zathura-v0", count, mode, **arguments)


def episode(env, seed):
    """What each step returns, with legal actions picked at random."""
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while info["action_mask"].any():
        *rest, info = env.step(env.action_space.sample(info["action_mask"]))
        yield *rest, info


@pytest.mark.parametrize(
    "arguments", [{}, EXPEDITION, {"players": 2, "edition": "quick", "opponents": "friendly"}]
)
def test_it_passes_gymnasiums_own_check(arguments):
    check_env(make(**arguments).unwrapped)


def test_the_learner_sees_what_the_encoder_does_and_is_paid_at_the_end():
    env, paid = make(**EXPEDITION), Counter()
    encoder = Encoder(env.unwrapped.game.edition, 3)
    for seed in range(40):
        for observation, reward, terminated, truncated, info in episode(env, seed):
            game = env.unwrapped.game
            assert np.array_equal(observation, encoder.observation(game, 0))
            assert np.array_equal(info["action_mask"], encoder.action_mask(game, 0))
            assert np.array_equal(info["action_mask"], env.unwrapped.action_masks())
            assert (terminated, truncated) == (game.actor is None, False)
            assert reward == {0: 1, "zorgons": -1}.get(game.winner, 0)
            assert not info["was_masked"]
        paid[reward] += 1
    assert set(paid) == {1, 0, -1}


def test_an_episode_opens_with_start_and_needs_a_reset_after_its_end():
    env = make()
    assert env.reset(seed=1)[1]["action_mask"].tolist() == [0] * START + [1]
    list(episode(env, 1))
    with pytest.raises(ResetNeeded):
        env.step(START)


def test_the_learners_action_is_the_move_played():
    env = make(**EXPEDITION).unwrapped
    for seed in range(5):
        env.reset(seed=seed)
        info = env.step(START)[-1]
        while info["action_mask"].any():
            number, action = env.game.move_count, info["action_mask"].nonzero()[0][-1]
            info = env.step(action)[-1]
            assert env.game.moves[number] == env.actions[action]


def test_a_seed_gives_its_own_game():
    def moves_of(seed):
        env = make(house_rules=["may_keep_tokens"])
        list(episode(env, seed))
        assert env.unwrapped.game.house_rules == ["may_keep_tokens"]
        return env.unwrapped.game.moves

    assert moves_of(1) == moves_of(1) != moves_of(2)


def test_a_masked_action_is_reported_and_cannot_stall_the_game():
    env, terminated = make(**EXPEDITION), False
    _, info = env.reset(seed=1)
    while not terminated:
        before = env.unwrapped.game.move_count
        _, _, terminated, _, info = env.step(info["action_mask"].argmin())
        assert (info["was_masked"], env.unwrapped.game.move_count > before) == (True, True)


def test_an_endless_game_is_truncated(endless):
    env = make(edition=endless)
    *_, last = episode(env, 1)
    assert (last[1:4], env.unwrapped.game.move_count) == ((0, False, True), 5000)


def test_each_opponent_plays_its_own_seat():
    seats = set()

    def second(game, rng):
        seats.add(game.actor)
        return tiny_policy.bot(game, rng)

    list(episode(make(**EXPEDITION, opponents=[" Friendly", second]), 1))
    assert seats == {2}


def test_the_learner_never_moves_for_an_opponent_that_failed():
    env = make(**EXPEDITION, opponents=lambda game, rng: "dance")
    with pytest.raises(SimulationError, match="dance"):
        list(episode(env, 1))
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(clone):
    env = make_vec(4, **EXPEDITION)
    env.reset(seed=1)
    env.step([START] * 4)
    twin = clone(env)
    for _ in range(20):
        assert data_equivalence(env.step([0] * 4), twin.step([0] * 4), exact=True)


@pytest.mark.parametrize("seed", [7, [3, 1, 4, 1, 5, 9]])
@pytest.mark.parametrize("arguments", [EXPEDITION, {"edition": "quick", "opponents": "friendly"}])
def test_the_vector_plays_the_same_as_single_environments(arguments, seed):
    native, singles = (
        make_vec(6, mode, render_mode="ansi", **arguments) for mode in (None, "sync")
    )
    assert isinstance(native, ZathuraVectorEnv)
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space
    assert native.metadata["autoreset_mode"] == singles.metadata["autoreset_mode"]
    ours, theirs = [native.reset(seed=seed)], [singles.reset(seed=seed)]
    native.action_space.seed(1)
    for number in range(80):
        masks = tuple(ours[-1][-1]["action_mask"])
        actions = native.action_space.sample(masks if number % 5 else None)
        ours.append(native.step(actions))
        theirs.append(singles.step(actions))
    # Compared only now, so that an array that was used again would show.
    assert data_equivalence(ours, theirs, exact=True)
    assert sum(step[2] for step in ours[1:]).min() >= 2
    assert native.render() == singles.render()
    assert data_equivalence(native.reset(), singles.reset(), exact=True)
    assert data_equivalence(native.step(actions), singles.step(actions), exact=True)


def test_a_reset_mask_resets_only_some():
    env = make_vec(2)
    [fresh, _], _ = env.reset(seed=1)
    [_, going], *_ = env.step([START] * 2)
    observations, _ = env.reset(options={"reset_mask": np.array([True, False])})
    assert observations.tolist() == [fresh.tolist(), going.tolist()] != [fresh.tolist()] * 2


def test_gymnasiums_wrappers_follow_the_autoreset(endless):
    env = RecordEpisodeStatistics(make_vec(2, edition=endless))
    env.reset(seed=1)
    truncations = [env.step(np.full(2, START))[3].tolist() for _ in range(3)]
    assert truncations == [[True, True], [False, False], [True, True]]
    assert list(env.length_queue) == [1] * 4


@pytest.mark.parametrize("actions", [[START], [START, 15], [-1, START], [1.0, 1.0], None, "ab"])
def test_bad_actions_change_nothing(actions):
    env, untouched = make_vec(2), make_vec(2)
    with pytest.raises(ResetNeeded):
        env.step(actions)
    env.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(IllegalMove, match="Give 2 actions"):
        env.step(actions)
    assert data_equivalence(env.step([START] * 2), untouched.step([START] * 2), exact=True)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: make(players=5), "2 to 4 players"),
        (lambda: make(opponents="genius"), "no bot"),
        (lambda: make(opponents=None), "not a bot"),
        (lambda: make(opponents=["random"] * 4), "a list of 3"),
        (lambda: make_vec(2, render_mode="human"), "render mode"),
        (lambda: make_vec(0), "from 1 up"),
        (lambda: make().reset(seed=-1), "not a seed"),
        (lambda: make_vec(2).reset(seed=[1]), "a list of 2"),
        (lambda: make_vec(2).reset(options={"reset_mask": [True]}), "2 truth values"),
    ],
)
def test_mistakes_are_explained(mistake, message):
    with pytest.raises(SetupError, match=message):
        mistake()


@pytest.mark.parametrize("kind", [ZathuraEnv, partial(ZathuraVectorEnv, 2)])
def test_np_random_decides_the_games(kind):
    def game_after(generator):
        env = kind()
        env.reset(seed=1)
        env.np_random = generator
        _, info = env.reset()
        return env.step(info["action_mask"].argmax(axis=-1))[0].tolist()

    games = [game_after(np.random.default_rng(seed)) for seed in (5, 5, 6)]
    assert games[0] == games[1] != games[2]
