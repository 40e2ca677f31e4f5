"""Masked PPO learns `expedition` against two random bots, and is then scored beside our own bots.

pip install ".[gymnasium]" sb3-contrib
python examples/masked_ppo.py
"""

import argparse
import time
from statistics import NormalDist
from typing import Any

import gymnasium
import torch
from gymnasium.wrappers import TransformReward
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import zathura_game.adapters.gymnasium  # noqa: F401 (registers the environment)
from zathura_game import load_edition, simulate
from zathura_game.adapters.encoder import Encoder

EDITION, PLAYERS, OPPONENTS = "expedition", 3, "random"
TABLES = 128


def train(steps: int, seed: int) -> Any:
    def table() -> Any:
        env = gymnasium.make("Zathura-v0", players=PLAYERS, edition=EDITION, opponents=OPPONENTS)
        # Only a win pays. With -1 for the Zorgons, it learns to guard the house and not to race.
        return TransformReward(env.unwrapped, lambda reward: max(0.0, float(reward)))

    # Luck decides most games, so each update needs many of them.
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([table] * TABLES),
        learning_rate=lambda still_to_do: 2e-3 * still_to_do,
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.5,
        ent_coef=0.02,
        seed=seed,
        device="cpu",
    )
    return model.learn(steps)


def bot_of(model: Any) -> Any:
    """An ordinary bot. It learned in seat 0, and `rotate` lets it sit anywhere."""
    encoder = Encoder(load_edition(EDITION), PLAYERS, rotate=True)
    return encoder.bot(
        lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0]
    )


def score(name: str, bot: Any, games: int, seed: int) -> None:
    """`simulate` seeds its games in a way of its own, so the learner has met none of them."""
    bots = [bot, *[OPPONENTS] * (PLAYERS - 1)]
    figures = simulate(load_edition(EDITION), players=PLAYERS, games=games, bots=bots, seed=seed)
    rate = figures.wins[0] / games
    reach = NormalDist().inv_cdf(0.975) * (rate * (1 - rate) / games) ** 0.5
    print(
        f"{name:9} wins {rate:.1%} ({rate - reach:.1%} to {rate + reach:.1%}) of {games:,} games, "
        f"and the Zorgons {figures.zorgon_wins / games:.1%}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains masked PPO, and scores it.")
    parser.add_argument("--steps", type=int, default=1_000_000, help="to learn from")
    parser.add_argument("--games", type=int, default=10_000, help="to score each bot by")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE.zip", help="keeps the model")
    asked = parser.parse_args()
    if asked.steps < 1 or asked.games < 100 or asked.seed < 0:
        parser.error("give 1 step or more, 100 games or more, and a seed from 0 up")

    torch.set_num_threads(1)  # the network is too small to gain from more
    print(f"Learning from {asked.steps:,} steps, which takes a few minutes.", flush=True)
    model = train(asked.steps, asked.seed)
    print(f"Learned in {time.process_time():.0f} CPU-seconds. In seat 0, with 95% intervals:")
    if asked.save:
        model.save(asked.save)
    score("PPO", bot_of(model), asked.games, asked.seed)
    for name in ("random", "friendly"):
        score(name, name, asked.games, asked.seed)
    score("rival", "rival", asked.games // 10, asked.seed)  # it thinks for far longer
    print(f"{time.process_time():.0f} CPU-seconds in all.")


if __name__ == "__main__":
    main()
