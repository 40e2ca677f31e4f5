"""One learner against bots, in one game or many. setup.py compiles this with the rules."""

from random import Random
from typing import Final

from mypy_extensions import mypyc_attr

from zathura_game.adapters.encoding import ALL_ACTIONS, START, legal_in_episode, rewards
from zathura_game.adapters.layout import Layout
from zathura_game.rules.game import Game
from zathura_game.rules.playout import Bot, play_on, play_out

LEARNER: Final = 0
_MOVES: Final = list(ALL_ACTIONS)
_ACTION_OF: Final = {move: action for action, move in enumerate(ALL_ACTIONS)}


@mypyc_attr(serializable=True)
class Episode:
    """A game that stops only for the learner, and begins again at each `reset`."""

    def __init__(self, start: Game, opponents: list[Bot]) -> None:
        self._start = start
        self._bots: list[Bot | None] = [None, *opponents]
        self._rng = Random()
        self.game = start
        # Empty until the first reset, and once the episode is over.
        self.legal: list[str] = []
        self.was_masked = False

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self._rng.seed(seed)
        self.game = self._start.copy()
        self.legal = legal_in_episode(self.game)
        self.was_masked = False

    def step(self, action: int) -> None:
        """Gymnasium lets an agent ignore the mask, so a masked action plays a random legal one.

        If it did nothing, an agent that was losing could learn to stall.
        """
        move, legal = _MOVES[action], self.legal
        self.was_masked = move not in legal
        if self.was_masked:
            move = legal[0] if len(legal) == 1 else self._rng.choice(legal)
        self.legal = []  # and so it stays, if an opponent raises
        if move == START:
            play_out(self.game, self._bots, self._rng)
        else:
            play_on(self.game, move, self._bots, self._rng)
        self.legal = legal_in_episode(self.game)


class Outcome:
    """How some episodes stand, a row for each, as bytes that NumPy can take without a loop."""

    def __init__(self, rows: int, layout: Layout, actions: int) -> None:
        self._layout = layout
        self._actions = actions
        self.sheet = layout.new_sheet(rows)
        self.masks = bytearray(rows * actions)
        self.rewards = [0.0] * rows
        self.terminated = bytearray(rows)
        self.truncated = bytearray(rows)
        self.was_masked = bytearray(rows)

    def look(self, episodes: list[Episode]) -> None:
        for row, episode in enumerate(episodes):
            self._write(row, episode)

    def step_and_look(self, episodes: list[Episode], actions: list[int]) -> None:
        """With Gymnasium's next-step autoreset: an episode that is over ignores its action.

        Each game is written as soon as it has moved, while it is still in the processor's cache.
        """
        for row, episode in enumerate(episodes):
            if episode.legal:
                episode.step(actions[row])
            else:
                episode.reset(None)
            self._write(row, episode)

    def _write(self, row: int, episode: Episode) -> None:
        game = episode.game
        self._layout.write(self.sheet, game, LEARNER)
        for move in episode.legal:
            self.masks[row * self._actions + _ACTION_OF[move]] = 1
        self.was_masked[row] = int(episode.was_masked)
        if game.winner is not None:
            self.terminated[row] = 1
            self.rewards[row] = rewards(game)[LEARNER]
        elif not episode.legal:
            self.truncated[row] = 1
