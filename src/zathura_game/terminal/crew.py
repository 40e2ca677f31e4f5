"""Asking who is playing."""

import re

from zathura_game.bots import DEFAULT_BOT
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS
from zathura_game.terminal.screen import Screen
from zathura_game.validation.mistakes import Mistake
from zathura_game.validation.names import clean_name
from zathura_game.validation.players import (
    BOT_NAMES,
    DEFAULT_NAME,
    Player,
    ShipColor,
    check_told_apart,
)
from zathura_game.words.catalogue import tr

_USUAL_PLAYERS = 3


class Crew:
    """The answers so far. At any moment they make a game, in case the asking is cut short."""

    def __init__(self) -> None:
        self._names = [tr(DEFAULT_NAME)]
        self._bots = _USUAL_PLAYERS - 1

    def players(self) -> tuple[Player, ...]:
        taken = [name.casefold() for name in self._names]
        bot_names = [name for name in map(tr, BOT_NAMES) if name.casefold() not in taken][
            : self._bots
        ]
        bots = [None] * len(self._names) + [DEFAULT_BOT] * self._bots
        return tuple(map(Player, self._names + bot_names, ShipColor, bots))

    def ask(self, screen: Screen) -> None:
        self._names = _ask_names(screen)
        humans = len(self._names)
        self._bots = _USUAL_PLAYERS - 1 if humans == 1 else 0
        allowed = [str(n) for n in range(max(0, MIN_PLAYERS - humans), MAX_PLAYERS - humans + 1)]
        limits = {"least": allowed[0], "most": allowed[-1]}
        while len(allowed) > 1:
            answer = screen.ask(tr("How many bots, {least} to {most}?", **limits), str(self._bots))
            if answer in allowed:
                self._bots = int(answer)
                return
            screen.say(tr("Type a number from {least} to {most}.", **limits))


def _ask_names(screen: Screen) -> list[str]:
    while True:
        answer = screen.ask(tr("Who is playing? Put commas between the names."), tr(DEFAULT_NAME))
        try:
            names = [clean_name(name) for name in re.split("[,，、،]", answer) if name.strip()]
            if not 1 <= len(names) <= MAX_PLAYERS:
                raise Mistake(tr("Give 1 to {most} names.", most=MAX_PLAYERS))
            check_told_apart(list(map(Player, names, ShipColor)))
        except Mistake as mistake:
            screen.say(str(mistake))
        else:
            return names
