"""Prints every question, move and event of some seeded games, to compare one build with another."""

from random import Random

from zathura_game import Game, load_edition
from zathura_game.rules.house_rules import HouseRule

if __name__ == "__main__":
    for seed in range(60):
        rng = Random(seed)
        edition = load_edition(rng.choice(["standard", "quick", "expedition"]))
        game = Game(edition, rng.randint(2, 4), rng.sample(list(HouseRule), rng.randint(0, 4)))
        while game.actor is not None:
            move = game.sample(rng) if game.is_chance else rng.choice(game.legal_moves())
            print(game.actor, game.odds() or game.legal_moves(), move, game.play(move))
        print(game.summary())
