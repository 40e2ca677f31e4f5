import hashlib
import pickle
from random import Random

import numpy as np
import pytest

from tests.adapters import tiny_policy
from tests.support.boards import armed, board, play
from zathura_game import (
    Game,
    IllegalMove,
    SetupError,
    SimulationError,
    WrongType,
    load_edition,
    simulate,
)
from zathura_game.adapters.encoder import Encoder

EXPEDITION = load_edition("expedition")
BY_SEAT = """observer turn ships held owes_turn tokens winner actor offers in_line obeying
still_to_obey holder"""


def every_position(edition, players, games):
    for seed in range(games):
        game, rng = Game(edition, players), Random(seed)
        yield game
        while moves := game.legal_moves():
            game.play(moves[int(rng.random() * len(moves))])
            yield game


@pytest.mark.parametrize(
    ("name", "digest"), [("standard", "d8056cab68bf5bd9"), ("quick", "fa295c63ba3dd329")]
)
def test_observations_of_format_1_never_change(name, digest):
    """Trained policies depend on them, so never renew these digests."""
    edition, seen = load_edition(name), hashlib.sha256()
    for players in (2, 3, 4):
        encoder = Encoder(edition, players)
        for game in every_position(edition, players, 4):
            seen.update(encoder.observation(game, game.move_count % players).astype("<f4"))
    assert seen.hexdigest()[:16] == digest


@pytest.mark.parametrize("rotate", [False, True])
def test_the_mask_allows_the_legal_choices_of_the_awaited_seat_alone(rotate):
    encoder = Encoder(EXPEDITION, 3, rotate=rotate)
    for game in every_position(EXPEDITION, 3, 4):
        moves = [encoder.move(game, action) for action in encoder.action_mask(game).nonzero()[0]]
        assert sorted(moves) == ([] if game.is_chance else sorted(game.legal_moves()))
        assert not any(encoder.action_mask(game, s).any() for s in range(3) if s != game.actor)


def test_rotating_counts_every_seat_from_the_one_that_looks():
    plain, rotating = Encoder(EXPEDITION, 3), Encoder(EXPEDITION, 3, rotate=True)
    for game in every_position(EXPEDITION, 3, 8):
        seat = game.move_count % 3
        expected = plain.observation(game, seat)
        for part in map(plain.parts.get, BY_SEAT.split()):
            expected[part] = np.roll(expected[part].reshape(3, -1), -seat, axis=0).ravel()
        assert np.array_equal(rotating.observation(game, seat), expected)


def test_rotating_counts_the_picks_likewise():
    game = armed("fire", "", "fire")
    play(game, "spin 1, card quiet, spin 3, card zorgons, offer fire, offer fire")
    encoder = Encoder(game.edition, 3, rotate=True)
    assert (game.actor, game.legal_moves()) == (1, ["pick 2", "pick 0"])
    moves = [encoder.move(game, encoder.actions.index(pick)) for pick in ("pick 1", "pick 2")]
    assert moves == ["pick 2", "pick 0"]


def test_numbers_too_large_for_a_byte_are_seen_whole():
    card = {"id": "leap", "text": "Leap!", "effect": "move", "spaces": 400, "count": 1000}
    game = board(track=["white"] * 500, tokens={}, cards=[card])
    play(game, "spin 1, card leap")
    encoder = Encoder(game.edition, game.players)
    seen = encoder.observation(game)
    assert seen[encoder.parts["ships"]][0] == np.float32(401 / 500)
    assert seen[encoder.parts["console"]] == [np.float32(999 / 1000)]


def test_a_game_past_the_cap_stays_in_range(endless):
    game, rng = Game(load_edition(endless)), Random(1)
    while game.move_count < 5010:
        game.play(game.sample(rng))
    assert Encoder(game.edition, 2).observation(game).max() == 1


def test_mistakes_are_explained():
    encoder, game = Encoder(EXPEDITION, 3), Game(EXPEDITION, 3)
    for other in (Game(EXPEDITION, 4), Game(load_edition("quick"), 3)):
        with pytest.raises(SetupError, match="for 3 players of"):
            encoder.observation(other)
    for seat in (3, -1, "0", 1.0):
        with pytest.raises(SetupError, match="no seat"):
            encoder.action_mask(game, seat)
    for action, message in [(0, "Nobody has a choice"), (21, "no action"), (0.0, "no action")]:
        with pytest.raises(IllegalMove, match=message):
            encoder.move(game, action)
    for mistake in (
        lambda: Encoder("quick", 3),
        lambda: encoder.move(1, 1),
        lambda: encoder.bot(1),
    ):
        with pytest.raises(WrongType):
            mistake()


def test_a_policy_takes_any_seat_in_simulate():
    asked = []

    def policy(observation, mask):
        asked.append(observation[tiny_policy.encoder.parts["actor"]].tolist())
        return tiny_policy.policy(observation, mask)

    def wins_of(bot):
        figures = simulate(EXPEDITION, players=3, games=20, bots=["random", bot, bot], seed=1)
        return figures.wins, figures.moves

    pickled = pickle.loads(pickle.dumps(tiny_policy.bot))
    assert (
        wins_of(tiny_policy.encoder.bot(policy))
        == wins_of(pickled)
        == wins_of(f"{tiny_policy.__file__}:bot")
    )
    assert asked == [[1, 0, 0]] * len(asked) != []


def test_a_policy_that_ignores_the_mask_stops_the_simulation():
    bot = tiny_policy.encoder.bot(lambda observation, mask: mask.argmin())
    with pytest.raises(SimulationError, match=r"is masked\. Choose from"):
        simulate(EXPEDITION, players=3, games=5, bots=bot, seed=1)
