"""How much more often a bot wins than two random ones. docs/figures.md has the figures."""

import argparse
import math
import os

from zathura_game import load_edition, simulate

PLAYERS = 3
GAMES = 1000  # in each seat, in each round


def wins_with_seats_rotated(bot: str, seed: int) -> list[int]:
    """The bot's, then those of the player after it, then those of the player before it."""
    totals = [0] * PLAYERS
    for seat in range(PLAYERS):
        bots = [bot if each == seat else "random" for each in range(PLAYERS)]
        wins = simulate(
            load_edition("standard"),
            players=PLAYERS,
            games=GAMES,
            bots=bots,
            seed=seed + seat,
            jobs=os.cpu_count(),
        ).wins
        totals = [total + wins[(seat + step) % PLAYERS] for step, total in enumerate(totals)]
    return totals


def ratio(ours: int, theirs: int) -> str:
    """With its 95% interval. The logarithm of a ratio of counts is close to normal."""
    value, reach = ours / theirs, math.exp(1.96 * math.sqrt(1 / ours + 1 / theirs))
    return f"{value:.3f} ({value / reach:.3f} to {value * reach:.3f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="rival", help="a name, or FILE.py:FUNCTION")
    parser.add_argument("--rounds", type=int, default=16, help=f"of {PLAYERS * GAMES:,} games")
    asked = parser.parse_args()
    totals = [0] * PLAYERS
    for number in range(1, asked.rounds + 1):
        wins = wins_with_seats_rotated(asked.bot, seed=1000 * number)
        totals = [total + more for total, more in zip(totals, wins, strict=True)]
        ours, after, before = totals
        print(
            f"{number * PLAYERS * GAMES:,} games, won {totals}: {ratio(ours, after)} times as "
            f"often as the next seat, and {ratio(ours, before)} as the last.",
            flush=True,
        )


if __name__ == "__main__":
    main()
