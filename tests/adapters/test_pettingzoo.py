import pytest
from pettingzoo.test import api_test, seed_test

from zathura_game import IllegalMove
from zathura_game.adapters.pettingzoo import ACTIONS, env
from zathura_game.rules.house_rules import HouseRule

# It warns of any observation that is a dictionary, which is its own way of giving a mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation.*(NumPy array|should be gymnasium)")


def play_through(table, seed):
    """Each agent's last reward, and whether it was terminated and truncated."""
    table.reset(seed=seed)
    ends = {}
    for agent in table.agent_iter():
        observation, *end, _ = table.last()
        ends[agent] = tuple(end)
        table.step(None if any(end[1:]) else observation["action_mask"].argmax())
    return [ends[agent] for agent in table.possible_agents]


@pytest.mark.parametrize("house_rules", [[], list(HouseRule)], ids=["plain", "house rules"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_passes_pettingzoos_own_tests(players, house_rules, capsys):
    api_test(env(players, house_rules=house_rules), num_cycles=1000)
    seed_test(lambda: env(players, house_rules=house_rules))
    assert "Passed API test" in capsys.readouterr().out


def test_the_winner_scores_1_and_the_zorgons_cost_everyone_1():
    table, winners = env(players=2, edition="quick"), set()
    for seed in range(30):
        ends = play_through(table, seed)
        winner = table.unwrapped.game.winner
        scores = {0: [1, 0], 1: [0, 1], "zorgons": [-1, -1]}[winner]
        assert ends == [(score, True, False) for score in scores]
        winners.add(winner)
    assert winners == {0, 1, "zorgons"}


def test_the_mask_is_the_legal_moves_and_only_the_actor_has_any():
    table = env(players=3)
    table.reset(seed=1)
    table.step(ACTIONS.index("start"))
    for agent in table.agents:
        allowed = {ACTIONS[n] for n in table.observe(agent)["action_mask"].nonzero()[0]}
        legal = table.unwrapped.game.legal_moves() if agent == table.agent_selection else []
        assert allowed == set(legal)


@pytest.mark.parametrize("action", [0, -1, 99, None, "start"])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    table = env()
    table.reset()
    with pytest.raises(IllegalMove, match=r"from 0 to 14|Choose from: 14 \(start\)"):
        table.step(action)
    assert table.unwrapped.game.moves == []


def test_an_endless_game_is_truncated(endless):
    assert play_through(env(2, endless), seed=1) == [(0, False, True)] * 2


def test_format_2_has_21_actions_and_passes_pettingzoos_own_test():
    table = env(3, "expedition")
    api_test(table, num_cycles=100)
    assert (table.action_space("player_0").n, len(ACTIONS)) == (21, 15)
    assert table.unwrapped.actions[:16] == (*ACTIONS, "choose 1")
