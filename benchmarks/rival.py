"""How much more often a bot wins than two random ones. docs/balance.md has the figures."""

import argparse
import math
import os

from zathura_game import load_edition, simulate

PLAYERS = 3
TARGET = 1.15


def wins_with_seats_rotated(bot: str, games: int, seed: int) -> list[int]:
    """The bot's, then those of the player after it, then those of the player before it."""
    totals = [0] * PLAYERS
    for seat in range(PLAYERS):
        bots = [bot if each == seat else "random" for each in range(PLAYERS)]
        wins = simulate(
            load_edition("standard"),
            players=PLAYERS,
            games=games,
            bots=bots,
            seed=seed + seat,
            jobs=os.cpu_count(),
        ).wins
        totals = [total + wins[(seat + step) % PLAYERS] for step, total in enumerate(totals)]
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="rival", help="a name, or FILE.py:FUNCTION")
    parser.add_argument("--games", type=int, default=20_000, help="in each seat")
    parser.add_argument("--seed", type=int, default=1000)
    asked = parser.parse_args()
    ours, *others = wins_with_seats_rotated(asked.bot, asked.games, asked.seed)
    print(f"{asked.bot} won {ours:,} of {PLAYERS * asked.games:,} games.")
    for place, theirs in zip(("after", "before"), others, strict=True):
        # The logarithm of a ratio of counts is close to normal.
        ratio, reach = ours / theirs, math.exp(1.96 * math.sqrt(1 / ours + 1 / theirs))
        print(
            f"The random bot {place} it won {theirs:,}: {ratio:.2f} times as often "
            f"(95% interval {ratio / reach:.2f} to {ratio * reach:.2f}), target {TARGET}."
        )


if __name__ == "__main__":
    main()
