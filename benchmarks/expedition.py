"""Measures an edition against the targets that `expedition` is tuned to.

python benchmarks/expedition.py [EDITION]   # slow, unless the engine is compiled
"""

import argparse
from collections import Counter, defaultdict
from random import Random

from zathura_game import Edition, Game, load_edition
from zathura_game.bots import find_bot
from zathura_game.rules.playout import Bot, play_out, random_move
from zathura_game.simulation.tally import Tally

# For each `choose`, known by its card and step, how often each move was made.
Taken = defaultdict[tuple[str, int], Counter[str]]


def between_random_bots(edition: Edition, players: int, games: int, rng: Random) -> str:
    tally, choices = Tally(), 0

    def counting(game: Game, rng: Random) -> str:
        nonlocal choices
        choices += len(game.legal_moves()) > 1
        return random_move(game, rng)

    for _ in range(games):
        game = Game(edition, players)
        play_out(game, [counting] * players, rng)
        tally.count(game)
    wins = [tally.winners[seat] for seat in range(players)]
    return (
        f"{players} players: {choices / games / players:.2f} choices a player (7 or more), "
        f"Zorgons {tally.winners['zorgons'] / games:.1%} (12% to 38%), "
        f"seats {100 * (max(wins) - min(wins)) / games:.1f} points apart (3 at most), "
        f"median {tally.median_turns() / players:.1f} turns (10 to 18), "
        f"{tally.winners[None]} unfinished"
    )


def against_two_random_bots(
    edition: Edition, bot: Bot, games: int, rng: Random
) -> tuple[list[int], Taken]:
    """The wins of the bot and of the seats after it, with the seats rotated."""
    wins = [0, 0, 0]
    taken: Taken = defaultdict(Counter)

    def watched(game: Game, rng: Random) -> str:
        move, question = bot(game, rng), game.live_position().question
        if question and question.card and question.options:
            counts = taken[question.card.id, question.place[0]]
            counts.update({each: int(each == move) for each in question.moves})
        return move

    for number in range(games):
        game, seat = Game(edition, 3), number % 3
        play_out(game, [watched if each == seat else random_move for each in range(3)], rng)
        if isinstance(game.winner, int):
            wins[(game.winner - seat) % 3] += 1
    return wins, taken


def show_contest(wins: list[int], taken: Taken) -> None:
    shares = {key: [n / counts.total() for n in counts.values()] for key, counts in taken.items()}
    for (card, step), each in sorted(shares.items(), key=lambda entry: min(entry[1])):
        times = taken[card, step].total()
        print(f"  {card:22} {times:5} times:", *[f"{share:4.0%}" for share in each])
    print(f"The rarest option: {min(map(min, shares.values())):.1%} (10% or more)")
    ratios = " and ".join(f"{wins[0] / other:.2f}" for other in wins[1:])
    print(f"Wins {wins}: {ratios} times each random bot's (1.5 or more)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edition", nargs="?", default="expedition")
    parser.add_argument("--games", type=int, default=20_000, help="at each table size")
    parser.add_argument("--bot", default="rival")
    parser.add_argument("--bot-games", type=int, default=4_000)
    parser.add_argument("--seed", type=int, default=20261226)
    asked = parser.parse_args()
    edition, rng = load_edition(asked.edition), Random(asked.seed)
    for players in (2, 3, 4):
        print(between_random_bots(edition, players, asked.games, rng), flush=True)
    show_contest(*against_two_random_bots(edition, find_bot(asked.bot), asked.bot_games, rng))


if __name__ == "__main__":
    main()
