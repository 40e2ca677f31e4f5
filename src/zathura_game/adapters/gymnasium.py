"""Importing this registers `Zathura-v0` with Gymnasium: one learner, in seat 0, against bots."""

import os
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any

from zathura_game.adapters import encoding
from zathura_game.adapters.encoder import observations_on
from zathura_game.adapters.episodes import Episode, Outcome
from zathura_game.adapters.layout import Layout
from zathura_game.editions import load_edition
from zathura_game.errors import IllegalMove, SetupError, needs_extra
from zathura_game.rules.game import Game
from zathura_game.rules.playout import Bot
from zathura_game.simulation.plan import BotChoice, load_bot
from zathura_game.validation.mistakes import show

with needs_extra("gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.error import ResetNeeded
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray

Array = NDArray[Any]
Info = dict[str, Any]
# Observations, rewards, terminations, truncations and the rest.
Report = tuple[Array, Array, Array, Array, Info]
# Gymnasium wants a rate even for text.
_RENDERING: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}


class _Tables:
    """What the single and the vector environment share: their episodes, and those as arrays."""

    def __init__(
        self,
        count: int,
        start: Game,
        opponents: BotChoice | Sequence[BotChoice],
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise SetupError('The render mode is "ansi" or None.')
        bots = _load_opponents(opponents, start.players - 1)
        self.episodes = [Episode(start, bots) for _ in range(count)]
        self.actions = encoding.actions_of(start.edition)
        self._layout = Layout(start.edition, start.players)
        self._scales = np.array(self._layout.scales, np.float32)
        self.observation_space = spaces.Box(0, 1, self._scales.shape, np.float32)
        self.action_space: spaces.Space[Any] = spaces.Discrete(len(self.actions))
        self._np_random_state: str | None = None

    def seed_for(
        self, env: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any], given: int | None
    ) -> int | None:
        """The games' quicker generators start from `np_random` whenever that is new or changed."""
        generator, seed = env.np_random, given
        if seed is None and repr(generator.bit_generator.state) != self._np_random_state:
            is_first = self._np_random_state is None and env.np_random_seed not in (None, -1)
            seed = env.np_random_seed if is_first else int(generator.integers(2**63))
        self._np_random_state = repr(generator.bit_generator.state)
        return seed

    def report(self, after: list[int] | None) -> Report:
        """How they stand after these actions, if any: new arrays, with a row for each episode."""
        outcome = Outcome(len(self.episodes), self._layout, len(self.actions))
        if after is None:
            outcome.look(self.episodes)
        else:
            outcome.step_and_look(self.episodes, after)
        return (
            observations_on(outcome.sheet, self._scales),
            np.array(outcome.rewards),
            np.frombuffer(outcome.terminated, np.bool_),
            np.frombuffer(outcome.truncated, np.bool_),
            {
                "action_mask": np.frombuffer(outcome.masks, np.int8).reshape(-1, len(self.actions)),
                "was_masked": np.frombuffer(outcome.was_masked, np.bool_),
            },
        )


def _load_opponents(opponents: BotChoice | Sequence[BotChoice], seats: int) -> list[Bot]:
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        return [load_bot(opponents)] * seats
    if len(opponents) != seats:
        raise SetupError(f"Name one bot as the opponents, or a list of {seats}: one for each.")
    return [load_bot(opponent) for opponent in opponents]


def _checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, Integral) or int(seed) < 0:
        raise SetupError(f"{show(seed)} is not a seed. Give a whole number, from 0 up.")
    return int(seed)


class ZathuraEnv(gymnasium.Env[Array, Any]):
    metadata = dict(_RENDERING)

    def __init__(
        self,
        players: int = 4,
        edition: str | os.PathLike[str] = "standard",
        opponents: BotChoice | Sequence[BotChoice] = "random",
        house_rules: Iterable[str] = (),
        render_mode: str | None = None,
    ) -> None:
        start = Game(load_edition(edition), players, house_rules)
        self._tables = _Tables(1, start, opponents, render_mode)
        [self._episode] = self._tables.episodes
        self.render_mode = render_mode
        self.actions = self._tables.actions
        self.observation_space = self._tables.observation_space
        self.action_space = self._tables.action_space

    @property
    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._episode.game.copy()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        seed = _checked_seed(seed)
        super().reset(seed=seed)
        self._episode.reset(self._tables.seed_for(self, seed))
        observation, *_, info = self._report(None)
        return observation, info

    def step(self, action: Any) -> tuple[Array, float, bool, bool, Info]:
        if not self._episode.legal:
            raise ResetNeeded("No episode is under way. Call reset first.")
        return self._report([self.actions.index(encoding.move_for(action, self.actions))])

    def action_masks(self) -> Array:
        """The mask again, where sb3-contrib looks for it."""
        return np.array([move in self._episode.legal for move in self.actions])

    def render(self) -> Any:
        return str(self._episode.game.summary()) if self.render_mode else None

    def _report(self, after: list[int] | None) -> tuple[Array, float, bool, bool, Info]:
        [observation], [reward], [terminated], [truncated], infos = self._tables.report(after)
        info = {"action_mask": infos["action_mask"][0], "was_masked": infos["was_masked"].item()}
        return observation, float(reward), bool(terminated), bool(truncated), info


class ZathuraVectorEnv(VectorEnv[Array, Array, Array]):
    """Plays just as Gymnasium's `SyncVectorEnv` of single environments would, only faster."""

    metadata = _RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        players: int = 4,
        edition: str | os.PathLike[str] = "standard",
        opponents: BotChoice | Sequence[BotChoice] = "random",
        house_rules: Iterable[str] = (),
        render_mode: str | None = None,
    ) -> None:
        if not isinstance(num_envs, (int, Integral)) or num_envs < 1:
            raise SetupError("num_envs is a whole number, from 1 up.")
        start = Game(load_edition(edition), players, house_rules)
        self.num_envs = int(num_envs)
        self._tables = _Tables(self.num_envs, start, opponents, render_mode)
        self._has_been_reset = False
        self.render_mode = render_mode
        self.actions = self._tables.actions
        self.single_observation_space = self._tables.observation_space
        self.single_action_space = self._tables.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise SetupError(f"A reset_mask has {self.num_envs} truth values: one for each.")
        if not self._has_been_reset and not chosen.all():
            raise ResetNeeded("Reset all of the environments before you reset some.")
        super().reset(seed=seeds[0])
        if (first := self._tables.seed_for(self, seeds[0])) is not None and set(seeds) == {None}:
            seeds = self._seeds(first)
        for index in chosen.nonzero()[0]:
            self._tables.episodes[index].reset(seeds[index])
        self._has_been_reset = True
        observations, *_, infos = self._report(None)
        return observations, infos

    def step(self, actions: Array) -> Report:
        if not self._has_been_reset:
            raise ResetNeeded("No episodes are under way. Call reset first.")
        actions = np.asarray(actions)
        if (
            actions.shape != (self.num_envs,)
            or actions.dtype.kind not in "iu"
            or not 0 <= actions.min() <= actions.max() < len(self.actions)
        ):
            raise IllegalMove(
                f"Give {self.num_envs} actions, each a whole number from 0 to "
                f"{len(self.actions) - 1}."
            )
        return self._report(actions.tolist())

    def render(self) -> Any:
        games = [episode.game for episode in self._tables.episodes]
        return tuple(str(game.summary()) for game in games) if self.render_mode else None

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if isinstance(seed, Iterable):
            if len(seed) != self.num_envs:
                raise SetupError(f"Give one seed, or a list of {self.num_envs}: one for each.")
            return [_checked_seed(each) for each in seed]
        first = _checked_seed(seed)
        return [None if first is None else first + index for index in range(self.num_envs)]

    def _report(self, after: list[int] | None) -> Report:
        observations, rewards, terminated, truncated, infos = self._tables.report(after)
        # Gymnasium's way of saying that every environment has the key.
        infos |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}
        return observations, rewards, terminated, truncated, infos


gymnasium.register(
    "Zathura-v0",
    entry_point=f"{__name__}:ZathuraEnv",
    vector_entry_point=f"{__name__}:ZathuraVectorEnv",
)
