import copy
import gc
import pickle
from pathlib import Path

import pyspiel
import pytest
from open_spiel.python import rl_environment

import zathura_game.adapters.openspiel  # noqa: F401
from zathura_game import EditionError, Game, IllegalMove, SetupError, load_edition


@pytest.mark.parametrize("house_rules", ["", "may_keep_tokens+may_decline_help"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_openspiels_own_test(players, house_rules):
    game = pyspiel.load_game("zathura", {"players": players, "house_rules": house_rules})
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    assert game.num_players() == players


def test_chance_nodes_have_the_engines_odds():
    state = pyspiel.load_game("zathura(players=2)").new_initial_state()
    game = Game(load_edition("standard"))
    for move in ["spin 4", "token fire", "card sofa-meteors", "roll hit"]:
        odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
        assert odds == game.odds()
        state.apply_action(state.string_to_action(move))
        game.play(move)


def test_a_clone_and_a_serialized_state_go_their_own_ways():
    game = pyspiel.load_game("zathura(edition=quick)")
    state = game.new_initial_state()
    state.apply_action(0)
    _, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    for twin in (state.clone(), restored):
        assert twin.observation_tensor(0) == state.observation_tensor(0)
        twin.apply_action(twin.legal_actions()[0])
        assert (len(twin.history()), str(state)) == (2, "spin 1")


def test_a_game_can_be_pickled_for_another_process():
    game = pyspiel.load_game("zathura(players=3,edition=quick,house_rules=may_keep_tokens)")
    twin = pickle.loads(pickle.dumps(game))
    assert twin.new_initial_state().game == game.new_initial_state().game


def test_an_endless_game_ends_at_the_cap_with_no_score(endless):
    state = pyspiel.load_game("zathura", {"players": 2, "edition": endless}).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert (len(state.history()), state.returns()) == (5000, [0, 0])
    assert max(state.observation_tensor(0)) == 1


def test_mistakes_are_explained():
    with pytest.raises(SetupError, match="2 to 4 players"):
        pyspiel.load_game("zathura(players=5)")
    with pytest.raises(EditionError, match="no such edition"):
        pyspiel.load_game("zathura(edition=nowhere)")
    with pytest.raises(IllegalMove, match="waits on seat 0 for: spin 1"):
        pyspiel.load_game("zathura").new_initial_state().apply_action(20)


def test_with_an_opening_no_episode_is_over_at_its_reset():
    game = pyspiel.load_game("zathura(players=2,edition=quick,opening=true)")
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    table = rl_environment.Environment(
        game, chance_event_sampler=rl_environment.ChanceEventSampler(1)
    )
    over_at_once = 0
    for _ in range(40):
        step = table.reset()
        assert (step.current_player(), step.observations["legal_actions"]) == (0, [[14], []])
        over_at_once += table.step([14]).last()
    assert over_at_once > 0
    assert str(table.get_state).startswith("start, spin ")
    with pytest.raises(IllegalMove, match="opens with action 14"):
        game.new_initial_state().apply_action(0)


def test_without_an_opening_the_game_begins_with_a_spin():
    game = pyspiel.load_game("zathura")
    assert (game.num_distinct_actions(), game.new_initial_state().is_chance_node()) == (14, True)


@pytest.mark.parametrize("opening", [False, True])
@pytest.mark.parametrize(
    "name", ["mine (1).toml", "a,b=c.toml", "Zoë 50%25.toml", "a\nb.toml", "2026", "1.5", "true"]
)
def test_a_state_survives_pickling_whatever_its_editions_path(endless, monkeypatch, name, opening):
    monkeypatch.chdir(Path(endless).parent)
    file = Path(endless).rename(name)
    game = pyspiel.load_game("zathura", {"edition": name, "opening": opening})
    state = game.new_initial_state()
    for _ in range(3):
        state.apply_action(state.legal_actions()[0])
    serialized = pyspiel.serialize_game_and_state(game, state)
    twins = [pyspiel.deserialize_game_and_state(serialized)[1], copy.deepcopy(state)]
    pickled = pickle.dumps(state)
    file.unlink()
    twins.append(pickle.loads(pickled))
    gc.collect()
    for twin in twins:
        assert (twin.history(), str(twin), twin.game) == (state.history(), str(state), state.game)
        twin.apply_action(twin.legal_actions()[0])


@pytest.mark.parametrize("opening", [False, True])
def test_format_2_has_21_actions_and_passes_openspiels_own_test(opening):
    game = pyspiel.load_game("zathura", {"players": 3, "edition": "expedition", "opening": opening})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.num_distinct_actions() == 21
