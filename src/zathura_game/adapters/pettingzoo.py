"""Zathura as a PettingZoo AEC environment. The environment draws all chance itself."""

import os
from collections.abc import Iterable
from random import Random
from typing import Any

from zathura_game.adapters import encoding
from zathura_game.editions import load_edition
from zathura_game.errors import IllegalMove, SetupError, needs_extra
from zathura_game.rules.game import Game

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from zathura_game.adapters.encoder import Encoder

# Those of format 1. An environment has its own as `actions`.
ACTIONS = (*encoding.CHOICES, encoding.START)


def env(
    players: int = 4,
    edition: str | os.PathLike[str] = "standard",
    house_rules: Iterable[str] = (),
    render_mode: str | None = None,
) -> AECEnv:
    game = Game(load_edition(edition), players, house_rules)
    return OrderEnforcingWrapper(ZathuraEnv(game, render_mode))


class ZathuraEnv(AECEnv):
    metadata = {"name": "zathura_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, start: Game, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise SetupError('The render mode is "ansi" or None.')
        self.render_mode = render_mode
        self.game = self._start = start
        self._rng = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        self._encoder = Encoder(start.edition, start.players)
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._encoder.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def actions(self) -> tuple[str, ...]:
        """The move that each action stands for."""
        return encoding.actions_of(self._start.edition)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.game = self._start.copy()
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        legal = encoding.legal_in_episode(self.game) if seat == self.game.actor else []
        return {
            "observation": self._encoder.observation(self.game, seat),
            "action_mask": np.array([move in legal for move in self.actions], np.int8),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game, legal = self.game, encoding.legal_in_episode(self.game)
        move = encoding.move_for(action, self.actions)
        if move not in legal:
            allowed = ", ".join(f"{self.actions.index(each)} ({each})" for each in legal)
            raise IllegalMove(f"Action {action} ({move}) is masked. Choose from: {allowed}.")
        if move != encoding.START:
            game.play(move)
        while game.is_chance and not encoding.is_cut_short(game):
            game.play(game.sample(self._rng))

        self.rewards = dict(zip(self.agents, encoding.rewards(game), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.winner is not None)
        self.truncations = dict.fromkeys(self.agents, encoding.is_cut_short(game))
        if game.actor is not None:
            self.agent_selection = self.agents[game.actor]

    def render(self) -> str | None:
        return str(self.game.summary()) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
