"""A policy of one layer with fixed weights, as a bot for three players of `expedition`."""

import numpy as np

from zathura_game import load_edition
from zathura_game.adapters.encoder import Encoder

encoder = Encoder(load_edition("expedition"), players=3, rotate=True)
WEIGHTS = np.random.default_rng(1).normal(size=(len(encoder.actions), encoder.size))


def policy(observation, mask):
    return np.where(mask, WEIGHTS @ observation, -np.inf).argmax()


bot = encoder.bot(policy)
