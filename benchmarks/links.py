"""How long a whole game's turn link is. docs/figures.md has the figures."""

import statistics
from random import Random

from zathura_game import Game, load_edition
from zathura_game.app.links import fragment_for
from zathura_game.editions import BOXES
from zathura_game.records import Record
from zathura_game.rules.playout import play_out, random_move
from zathura_game.shelf.checks import by_message_of
from zathura_game.shelf.games import saved_game
from zathura_game.validation.players import Player, ShipColor

GAMES = 2500
BUDGET = 1000
PLAYERS = tuple(map(Player, ["Ada", "Bo", "Cy", "Di"], ShipColor))


def length(edition: str, rng: Random) -> int:
    game = Game(load_edition(edition), len(PLAYERS))
    play_out(game, [random_move] * len(PLAYERS), rng)
    record = Record(game, PLAYERS)
    by_message = by_message_of(record, rng.randbytes(8).hex(), ["ask"] * len(PLAYERS), [])
    return len(fragment_for(saved_game(record, "any", 0, by_message)))


if __name__ == "__main__":
    for key in BOXES:
        lengths = [length(key, Random(seed)) for seed in range(GAMES)]
        print(
            f"{key}: median {statistics.median(lengths):.0f} characters, "
            f"longest {max(lengths)} of {GAMES} (budget {BUDGET})"
        )
