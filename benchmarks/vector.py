"""The vector environment's speed, as a ratio to CartPole's. docs/figures.md has the figures."""

import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np
from gymnasium.envs.classic_control import CartPoleEnv

import zathura_game.adapters.gymnasium  # noqa: F401 (registers the environment)
from zathura_game.rules.build import BUILD

ENVIRONMENTS = 256
# Many short rounds, since a shared machine changes speed from one second to the next.
ROUNDS = 41
STEPS = 40
TARGET = 1
RNG = np.random.default_rng(1)


def cart_poles() -> Callable[[], None]:
    """As fast as they go in step: with no wrappers or copies, and the actions drawn beforehand."""
    poles = gymnasium.vector.SyncVectorEnv([CartPoleEnv] * ENVIRONMENTS, copy=False)
    poles.reset(seed=1)
    pushes = RNG.integers(2, size=(STEPS, ENVIRONMENTS))

    def run() -> None:
        for actions in pushes:
            poles.step(actions)

    return run


def expeditions() -> Callable[[], None]:
    """As a user would make them. The time to pick a legal action at random counts too."""
    tables = gymnasium.make_vec("Zathura-v0", ENVIRONMENTS, players=3, edition="expedition")
    _, info = tables.reset(seed=1)

    def run() -> None:
        nonlocal info
        for _ in range(STEPS):
            masks = info["action_mask"]
            *_, info = tables.step((RNG.random(masks.shape) * masks).argmax(axis=1))

    return run


def steps_a_cpu_second(run: Callable[[], None]) -> float:
    start = time.process_time()
    run()
    return STEPS * ENVIRONMENTS / (time.process_time() - start)


def main() -> None:
    print(f"Rules: {BUILD}. {ENVIRONMENTS} environments of each. Medians, with the quartiles.")
    runs = {"CartPole": cart_poles(), "Zathura": expeditions()}
    # They take turns, so that a busy machine slows both alike.
    rounds = [{name: steps_a_cpu_second(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    for name in runs:
        print(f"{name:10}{statistics.median(r[name] for r in rounds):>10,.0f} steps a CPU-second")
    low, middle, high = statistics.quantiles(r["Zathura"] / r["CartPole"] for r in rounds)
    verdict = "met" if middle >= TARGET else "MISSED"
    print(f"The ratio {middle:.2f} ({low:.2f} to {high:.2f}), target {TARGET}: {verdict}")


if __name__ == "__main__":
    main()
