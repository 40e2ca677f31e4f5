"""Importing this registers the OpenSpiel game `zathura`, with explicit chance nodes."""

import os
import re
from typing import Any
from urllib.parse import quote, unquote

from zathura_game.adapters import encoding
from zathura_game.adapters.encoding import ALL_ACTIONS, START
from zathura_game.editions import load_edition
from zathura_game.errors import IllegalMove, SetupError, needs_extra
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP, Game

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

    from zathura_game.adapters.encoder import Encoder

_DEFAULTS: dict[str, Any] = {
    "players": 4,
    "edition": "standard",
    "house_rules": "",
    "opening": False,
}
# What OpenSpiel's game strings would split, or take for a number or a truth value.
_UNSPEAKABLE = re.compile(r"[,()=\r\n]|^([-+.\d]+|[Tt]rue|[Ff]alse)$")
_QUOTED = "quoted:"
_TYPE = pyspiel.GameType(
    short_name="zathura",
    long_name="Zathura",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class ZathuraGame(pyspiel.Game):
    def __init__(
        self, params: dict[str, Any] | None = None, edition: Edition | None = None
    ) -> None:
        """A pickle brings its `edition` along, since the file may not be where it is opened."""
        params = _DEFAULTS | (params or {})
        source = _unquoted(os.fspath(params["edition"]))
        params["edition"] = _QUOTED + quote(source) if _UNSPEAKABLE.search(source) else source
        # Joined by plus signs, since a comma ends a parameter in OpenSpiel's game strings.
        house_rules = filter(None, params["house_rules"].split("+"))
        self.start = Game(edition or load_edition(source), params["players"], house_rules)
        self.opening = bool(params["opening"])
        self.actions = encoding.actions_of(self.start.edition, with_start=self.opening)
        self.outcomes = encoding.outcomes_of(self.start.edition)
        self.outcome_numbers = {move: number for number, move in enumerate(self.outcomes)}
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.outcomes),
            num_players=self.start.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=MOVE_CAP + self.opening,
        )
        super().__init__(_TYPE, info, params)

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own pickling would drop what was set up above."""
        return ZathuraGame, (self.get_parameters(), self.start.edition)

    def new_initial_state(self) -> "ZathuraState":
        return ZathuraState(self)

    def max_chance_nodes_in_history(self) -> int:
        return MOVE_CAP

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> object:
        if params:
            raise SetupError("Zathura's observations take no parameters.")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.start)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class ZathuraState(pyspiel.State):
    # Only a game with `opening` ever sets it.
    awaits_start = False

    def __init__(self, rules: ZathuraGame) -> None:
        super().__init__(rules)
        self.game = rules.start.copy()
        if rules.opening:
            self.awaits_start = True

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own pickling would read the edition's file again."""
        return _restore, (self.get_game(), self.history())

    def current_player(self) -> Any:
        if self.awaits_start:
            return 0
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.game.is_chance else self.game.actor

    def is_terminal(self) -> bool:
        return self.game.winner is not None or encoding.is_cut_short(self.game)

    def returns(self) -> list[float]:
        return encoding.rewards(self.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self.get_game().outcome_numbers
        return sorted((numbers[move], chance) for move, chance in self.game.odds().items())

    def _legal_actions(self, player: int) -> list[int]:
        moves = [START] if self.awaits_start else self.game.legal_moves()
        return sorted(map(ALL_ACTIONS.index, moves))

    def _apply_action(self, action: int) -> None:
        move = self._action_to_string(self.current_player(), action)
        if not self.awaits_start:
            self.game.play(move)
        elif move == START:
            self.awaits_start = False
        else:
            raise IllegalMove(f"The game opens with action {ALL_ACTIONS.index(START)} ({START}).")

    def _action_to_string(self, player: int, action: int) -> str:
        rules, by_chance = self.get_game(), player == pyspiel.PlayerId.CHANCE
        return encoding.move_for(action, rules.outcomes if by_chance else rules.actions)

    def __str__(self) -> str:
        has_started = self.get_game().opening and not self.awaits_start
        return ", ".join([START] * has_started + self.game.moves)


def _restore(rules: ZathuraGame, history: list[int]) -> ZathuraState:
    """Pickles name this function."""
    state = rules.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _unquoted(source: str) -> str:
    return unquote(source.removeprefix(_QUOTED)) if source.startswith(_QUOTED) else source


class _Observer:
    """`dict` holds named views into `tensor`, as OpenSpiel asks."""

    def __init__(self, start: Game) -> None:
        self._encoder = Encoder(start.edition, start.players)
        self.tensor = np.zeros(self._encoder.size, np.float32)
        self.dict = {name: self.tensor[self._encoder.parts[name]] for name in _parts(start, 0)}

    def set_from(self, state: ZathuraState, player: int) -> None:
        self.tensor[:] = self._encoder.observation(state.game, player)

    def string_from(self, state: ZathuraState, player: int) -> str:
        parts = _parts(state.game, player).items()
        return "\n".join(f"{name}: {' '.join(f'{n:.4g}' for n in part)}" for name, part in parts)


def _parts(game: Game, player: int) -> dict[str, list[float]]:
    """An edition with no Z spaces has an empty part, which OpenSpiel has no use for."""
    return {name: part for name, part in encoding.observe(game, player).items() if part}


pyspiel.register_game(_TYPE, ZathuraGame)
