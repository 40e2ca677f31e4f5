"""A whole game in OpenSpiel, with its own Monte Carlo tree search in every seat."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, mcts

import zathura_game.adapters.openspiel  # noqa: F401 (registers the game)

game = pyspiel.load_game("zathura", {"players": 3, "edition": "quick"})
rng = np.random.RandomState(1)
rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
bots = [
    mcts.MCTSBot(game, uct_c=2, max_simulations=50, evaluator=rollouts, random_state=rng)
    for _ in range(game.num_players())
]

scores = evaluate_bots.evaluate_bots(game.new_initial_state(), bots, rng)
for seat, score in enumerate(scores):
    print(f"player_{seat} scores {score:g}")
