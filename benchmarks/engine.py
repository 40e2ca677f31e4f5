"""The engine's speed, as ratios to OpenSpiel's C++ Ludo. docs/figures.md has the figures."""

import os
import statistics
import time
import timeit
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import pyspiel

from zathura_game import Game, load_edition, simulate
from zathura_game.rules.build import BUILD

# Many short rounds, since a shared machine changes speed from one second to the next.
ROUNDS = 61
WALL_ROUNDS = 13
STANDARD = load_edition("standard")
# So that each measurement lasts about as long in either build.
GAMES = 1000 if BUILD == "compiled" else 150
SHARED_GAMES = 100_000 if BUILD == "compiled" else 5000


def ludo(seed: int) -> int:
    """With the quickest loop known, so that the peer is timed and not its driver.

    Its die is fair, so one draw picks among the legal actions for chance and choice alike.
    """
    luck, rules, moves = Random(seed).random, pyspiel.load_game("maedn", {"players": 4}), 0
    for _ in range(100):
        state = rules.new_initial_state()
        legal_actions, apply_action = state.legal_actions, state.apply_action
        while actions := legal_actions():
            apply_action(actions[int(luck() * len(actions))])
        moves += state.move_number()
    return moves


def public_api(seed: int) -> int:
    """Likewise, with one draw a move and bound methods."""
    rng, moves = Random(seed), 0
    luck = rng.random
    for _ in range(GAMES):
        game = Game(STANDARD, players=4)
        legal_moves, play, sample = game.legal_moves, game.play, game.sample
        while True:
            if game.is_chance:
                play(sample(rng))
            elif choices := legal_moves():
                play(choices[int(luck() * len(choices))])
            else:
                break
        moves += game.move_count
    return moves


def one_job(seed: int) -> int:
    return simulate(STANDARD, games=GAMES, seed=seed).moves


def moves_a_cpu_second(play: Callable[[int], int], seed: int) -> float:
    start = time.process_time()
    return play(seed) / (time.process_time() - start)


def shared_out(jobs: int) -> None:
    simulate(STANDARD, games=SHARED_GAMES, seed=0, jobs=jobs)


def ludo_shared_out(jobs: int) -> None:
    """Work that shares nothing, to show what the machine's second core is worth."""
    with ProcessPoolExecutor(jobs) as pool:
        list(pool.map(ludo, range(8)))


def speedup(play: Callable[[int], None]) -> float:
    one, two = (timeit.timeit(partial(play, jobs), "gc.enable()", number=1) for jobs in (1, 2))
    return one / two


def show(title: str, ratios: list[float], target: float | None = None) -> None:
    low, middle, high = statistics.quantiles(ratios)
    verdict = f", target {target}: {'met' if middle >= target else 'MISSED'}" if target else ""
    print(f"{title:34}{middle:5.2f} ({low:.2f} to {high:.2f}){verdict}")


def main() -> None:
    print(f"Rules: {BUILD}. Cores: {os.cpu_count()}. Medians, with the quartiles.")
    # They take turns, so that a busy machine slows all of them alike.
    rounds = [
        {play: moves_a_cpu_second(play, seed) for play in (ludo, public_api, one_job)}
        for seed in range(ROUNDS)
    ]
    for play in rounds[0]:
        speed = statistics.median(speeds[play] for speeds in rounds)
        print(f"{play.__name__:12}{speed:>12,.0f} moves a CPU-second")
    show("the public API against Ludo", [r[public_api] / r[ludo] for r in rounds], 1.5)
    show("simulate, one job, against Ludo", [r[one_job] / r[ludo] for r in rounds], 4)
    speedups = [(speedup(shared_out), speedup(ludo_shared_out)) for _ in range(WALL_ROUNDS)]
    show("simulate, two jobs against one", [ours for ours, _ in speedups], 1.8)
    show("Ludo, two processes against one", [theirs for _, theirs in speedups])


if __name__ == "__main__":
    main()
