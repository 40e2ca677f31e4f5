"""A game at the prompt."""

import sys
import time
from pathlib import Path
from random import Random

from zathura_game.bots import bots_of, sensible_move
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import TurnBegan
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.state import Ask
from zathura_game.terminal.board import LEGEND, show_board
from zathura_game.terminal.saving import SaveFile, command_line
from zathura_game.terminal.screen import SHIP_STYLES, Screen
from zathura_game.terminal.seating import Seating
from zathura_game.terminal.story import tell_event
from zathura_game.words import STOPPED, Prompt, Storyteller, prompt_for

INTERRUPTED = 130
_SECONDS_A_LETTER = 0.025
_RECAP_EVENTS = 6


def play_new(edition: Edition, house_rules: tuple[HouseRule, ...], path: Path, rng: Random) -> int:
    """Returns the exit status."""
    screen, seating = Screen(), Seating()
    stop = None
    try:
        screen.say("ZATHURA", "bold dark_orange")
        seating.ask(screen)
    except (EOFError, KeyboardInterrupt) as error:
        stop = error
    players = seating.players()
    table = _Table(screen, Record(Game(edition, len(players), house_rules), players), path, rng)
    return table.play() if stop is None else table.leave(stop)


def play_on(record: Record, path: Path, rng: Random) -> int:
    """Returns the exit status."""
    game = record.game
    if not game.moves and record.players == Seating().players():
        # It may have been stopped before anyone could say who is playing.
        return play_new(game.edition, game.state.house_rules, path, rng)
    return _Table(Screen(), record, path, rng).play()


class _Table:
    def __init__(self, screen: Screen, record: Record, path: Path, rng: Random) -> None:
        self._screen = screen
        self._record = record
        self._file = SaveFile(path)
        self._rng = rng
        self._bots = bots_of(record.players)
        self._teller = Storyteller(record.game.edition, record.names)
        self._watched = sys.stdin.isatty() and sys.stdout.isatty()
        self._board_due = True
        self._file.save(record)

    def play(self) -> int:
        game = self._record.game
        try:
            self._introduce()
            while game.move_count < MOVE_CAP and (prompt := prompt_for(game, self._record.names)):
                self._take_move(prompt)
        except (EOFError, KeyboardInterrupt) as stop:
            return self.leave(stop)
        if game.winner is None:
            self._screen.say(STOPPED)
        replay = command_line("replay", str(self._file.path))
        self._screen.say(f"To read the story again: {replay}", wrap=False)
        return 0

    def leave(self, stop: BaseException) -> int:
        resume = command_line("play", "--resume", str(self._file.path))
        self._screen.say()
        self._screen.say(f"Your game is saved. To carry on: {resume}", wrap=False)
        return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0

    def _introduce(self) -> None:
        self._screen.say(LEGEND, "dim")
        self._screen.say("Every move is saved. Press Ctrl-C to stop for now.", "dim")
        self._screen.say()
        events = list(self._record.events())
        self._screen.say("Where you left off:" if events else self._teller.opening())
        for event in events[-_RECAP_EVENTS:]:
            tell_event(self._screen, self._teller, self._record, event)

    def _take_move(self, prompt: Prompt) -> None:
        game, bot = self._record.game, self._bots[prompt.actor]
        if bot is not None or prompt.kind is Ask.TOKEN:
            move = bot(game, self._rng) if bot and not game.is_chance else game.sample(self._rng)
        else:
            move = self._ask(prompt)
        events = game.play(move)
        self._file.save(self._record)
        for event in events:
            sentence = tell_event(self._screen, self._teller, self._record, event)
            self._board_due |= isinstance(event, TurnBegan)
            if self._watched and bot is not None:
                time.sleep(min(3.0, _SECONDS_A_LETTER * len(sentence)))

    def _ask(self, prompt: Prompt) -> str:
        screen, game = self._screen, self._record.game
        player = self._record.players[prompt.actor]
        if self._board_due and (not prompt.out_of_turn or len(prompt.options) > 1):
            show_board(screen, self._record)
            self._board_due = False
        if prompt.out_of_turn:
            screen.say(f">>> {player.name}, this one is for YOU! <<<", SHIP_STYLES[player.color])
        if prompt.kind is Ask.CARD:
            screen.ask(f"{player.name}: Turn the key.")
            screen.ask(f"{player.name}: Press GO!")
        elif len(prompt.options) == 1:
            screen.ask(f"{player.name}: {prompt.text}")
        else:
            return self._choose(player.name, prompt)
        return game.sample(self._rng) if game.is_chance else prompt.options[0].act

    def _choose(self, name: str, prompt: Prompt) -> str:
        self._screen.say(f"{name}: {prompt.text}", "bold")
        acts = {str(number): option.act for number, option in enumerate(prompt.options, 1)}
        for number, option in zip(acts, prompt.options, strict=True):
            self._screen.say(f"  {number}) {option.label}")
        sensible = sensible_move(self._record.game)
        default = next(number for number, act in acts.items() if act == sensible)
        while (answer := self._screen.ask("Your choice?", default)) not in acts:
            self._screen.say(f"Type a number from 1 to {len(acts)}, or just press Enter.")
        return acts[answer]
