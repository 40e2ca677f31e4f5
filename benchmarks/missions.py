"""Measures the missions against their targets: python -m benchmarks.missions --seed N"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

from zathura_game import Game, load_edition
from zathura_game.bots import find_bot
from zathura_game.editions import MISSIONS
from zathura_game.presenter.stars import stars_of
from zathura_game.rules.events import Event
from zathura_game.rules.playout import play_out
from zathura_game.rules.state import Ask


class Crew(NamedTuple):
    lost: float
    # These two are for each player.
    choices: float
    turns: float
    # How often each aim was met, in the games that were won.
    aims: list[float]


def crew_of(bot: str, key: str, players: int, games: int, seed: int) -> Crew:
    rng, chooser, choices = Random(f"{seed} {bot} {key} {players}"), find_bot(bot), 0

    def counting(game: Game, rng: Random) -> str:
        nonlocal choices
        question = game.live_position().question
        # Everyone rolls the same die, so picking who does is no real choice.
        choices += bool(question and question.kind is not Ask.ROLLER and len(question.moves) > 1)
        return chooser(game, rng)

    turns, won = [], []
    for _ in range(games):
        game, story = Game(load_edition(key), players), list[Event]()
        play_out(game, [counting] * players, rng, events=story)
        turns.append(game.turn_count / players)
        is_home, *aims = stars_of(game, story)
        won += [aims] * is_home
    met = [statistics.fmean(each) for each in zip(*won, strict=True)]
    return Crew(1 - len(won) / games, choices / games / players, statistics.median(turns), met)


def missed_targets(key: str, random: Crew, friendly: Crew) -> list[str]:
    targets = {
        "3 choices": random.choices >= 3,
        "9 turns": friendly.turns <= 9,
        "half the losses": friendly.lost <= min(0.35, random.lost / 2),
        "an easy start": key != MISSIONS[0] or random.lost <= 0.2,
        "a hard end": key != MISSIONS[-1] or random.lost >= 0.45,
    }
    return [name for name, is_met in targets.items() if not is_met]


def _row(key: str, players: int, games: int, seed: int) -> str:
    random = crew_of("random", key, players, 4 * games, seed)
    friendly = crew_of("friendly", key, players, games, seed)
    aims = ", ".join(f"{r:.0%} to {f:.0%}" for r, f in zip(random.aims, friendly.aims, strict=True))
    return (
        f"{key}, {players} players: random crews lose {random.lost:.1%} and friendly "
        f"{friendly.lost:.1%}; {random.choices:.1f} choices; {friendly.turns:.1f} turns; "
        f"aims {aims}; missed: {', '.join(missed_targets(key, random, friendly)) or 'none'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="*", default=MISSIONS)
    parser.add_argument(
        "--games", type=int, default=1000, help="friendly; four times as many random"
    )
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        cells = [(key, players) for key in asked.missions for players in (2, 3, 4)]
        for row in [pool.submit(_row, *cell, asked.games, asked.seed) for cell in cells]:
            print(row.result(), flush=True)


if __name__ == "__main__":
    main()
