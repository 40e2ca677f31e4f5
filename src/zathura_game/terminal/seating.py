"""Asking who is playing."""

from zathura_game.bots import DEFAULT_BOT
from zathura_game.documents import Mistake
from zathura_game.players import (
    BOT_NAMES,
    DEFAULT_NAME,
    Player,
    ShipColor,
    check_told_apart,
    clean_name,
)
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS
from zathura_game.terminal.screen import Screen

_USUAL_PLAYERS = 3


class Seating:
    """The answers so far. At any moment they make a game, in case the asking is cut short."""

    def __init__(self) -> None:
        self._names = [DEFAULT_NAME]
        self._bots = _USUAL_PLAYERS - 1

    def players(self) -> tuple[Player, ...]:
        taken = [name.casefold() for name in self._names]
        bot_names = [name for name in BOT_NAMES if name.casefold() not in taken][: self._bots]
        bots = [None] * len(self._names) + [DEFAULT_BOT] * self._bots
        return tuple(map(Player, self._names + bot_names, ShipColor, bots))

    def ask(self, screen: Screen) -> None:
        self._names = _ask_names(screen)
        humans = len(self._names)
        self._bots = _USUAL_PLAYERS - 1 if humans == 1 else 0
        allowed = [str(n) for n in range(max(0, MIN_PLAYERS - humans), MAX_PLAYERS - humans + 1)]
        while len(allowed) > 1:
            answer = screen.ask(f"How many bots, {allowed[0]} to {allowed[-1]}?", str(self._bots))
            if answer in allowed:
                self._bots = int(answer)
                return
            screen.say(f"Type a number from {allowed[0]} to {allowed[-1]}.")


def _ask_names(screen: Screen) -> list[str]:
    while True:
        answer = screen.ask("Who is playing? Put commas between the names.", DEFAULT_NAME)
        try:
            names = [clean_name(name) for name in answer.split(",") if name.strip()]
            if not 1 <= len(names) <= MAX_PLAYERS:
                raise Mistake(f"Give 1 to {MAX_PLAYERS} names.")
            check_told_apart(list(map(Player, names, ShipColor)))
        except Mistake as mistake:
            screen.say(str(mistake))
        else:
            return names
