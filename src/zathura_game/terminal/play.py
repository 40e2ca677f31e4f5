"""A game at the prompt."""

import sys
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from zathura_game.editions.translating import title_of_ones_own
from zathura_game.presenter import Presenter
from zathura_game.presenter.protocol import Line, Prompt
from zathura_game.records import Record, new_record
from zathura_game.rules.edition import Edition
from zathura_game.rules.events import TurnBegan
from zathura_game.rules.state import Ask
from zathura_game.table.luck import Luck
from zathura_game.table.match import Batch, Match, is_finished
from zathura_game.table.pace import Pace
from zathura_game.table.seating import Seat, Seating
from zathura_game.table.table import Listener, Table
from zathura_game.terminal.board import LEGEND, show_board
from zathura_game.terminal.crew import Crew
from zathura_game.terminal.saving import SaveFile, command_line
from zathura_game.terminal.screen import SHIP_STYLES, Screen
from zathura_game.terminal.story import say_line
from zathura_game.words.catalogue import current_language, tr
from zathura_game.words.story import stopped

INTERRUPTED = 130
_SECONDS_A_LETTER = 0.025
_RECAP_LINES = 6
# It holds the seat of every person.
_KEYBOARD = "keyboard"


def play_new(edition: Edition, house_rules: Sequence[str], path: Path, rng: Random) -> int:
    """Returns the exit status."""
    screen, crew = Screen(), Crew()
    stop = None
    try:
        screen.say(tr("ZATHURA"), "bold dark_orange")
        crew.ask(screen)
    except (EOFError, KeyboardInterrupt) as error:
        stop = error
    table = _Table(screen, new_record(edition, crew.players(), house_rules), path, rng)
    return table.play() if stop is None else table.leave(stop)


def play_on(record: Record, path: Path, rng: Random) -> int:
    """Returns the exit status."""
    game = record.game
    if not game.moves and record.players == Crew().players():
        # It may have been stopped before anyone could say who is playing.
        return play_new(game.edition, game.house_rules, path, rng)
    return _Table(Screen(), record, path, rng).play()


class _Table(Table, Listener):
    """It is its own listener. Nothing that it awaits ever waits, so it needs no event loop."""

    # So that a game left during the bots' turns resumes where it was seen.
    moves_at_once = 1
    present = frozenset([_KEYBOARD])

    def __init__(self, screen: Screen, record: Record, path: Path, rng: Random) -> None:
        game, players = record.game, record.players
        seats = tuple(Seat(player, None if player.bot else _KEYBOARD) for player in players)
        seating = Seating(game.edition, tuple(game.house_rules), seats, _KEYBOARD, started=True)
        super().__init__(seating, Luck(rng), self, Pace())
        self._match = self.match = Match(seating, game, self._luck)
        self._presenter = Presenter(game.edition, players, game.house_rules, current_language())
        self._screen = screen
        self._file = SaveFile(path)
        self._watched = sys.stdin.isatty() and sys.stdout.isatty()
        self._board_due = True
        self._file.save(record)

    def play(self) -> int:
        try:
            self._introduce()
            with suppress(StopIteration):
                self._play_to_the_end().send(None)
        except (EOFError, KeyboardInterrupt) as stop:
            return self.leave(stop)
        if self._match.game.winner is None:
            self._screen.say(stopped())
        replay = command_line("replay", str(self._file.path))
        self._screen.say(tr("To read the story again: {command}", command=replay), wrap=False)
        return 0

    def leave(self, stop: BaseException) -> int:
        resume = command_line("play", "--resume", str(self._file.path))
        self._screen.say()
        farewell = tr("Your game is saved. To carry on: {command}", command=resume)
        self._screen.say(farewell, wrap=False)
        return INTERRUPTED if isinstance(stop, KeyboardInterrupt) else 0

    def _introduce(self) -> None:
        self._screen.say(tr(LEGEND), "dim")
        self._screen.say(tr("Every move is saved. Press Ctrl-C to stop for now."), "dim")
        self._screen.say()
        story = (line for move in self._match.game.moves for line in self._lines_of(move))
        latest = deque(story, _RECAP_LINES)
        if title := title_of_ones_own(self._match.game.edition):
            self._screen.say(title, "bold")
        self._screen.say(tr("Where you left off:") if latest else self._presenter.opening["text"])
        for line in latest:
            say_line(self._screen, self._match.record, line)

    def _lines_of(self, move: str) -> list[Line]:
        """`play` says that a game is stopped, however far past the cap its record goes."""
        return [line for line in self._presenter.tell(move)["lines"] if line["kind"] != "stopped"]

    async def _play_to_the_end(self) -> None:
        await self.play_owed()
        while not is_finished(self._match.game) and (prompt := self._presenter.view["prompt"]):
            await self.act(_KEYBOARD, self.move_count, self._ask(prompt))
            await self.play_owed()

    async def save(self, batch: Batch) -> bool:
        self._file.save(Record(batch.after, self.seating.players))
        return True

    async def show_moves(self, moves: list[str]) -> None:
        prompt = self._presenter.view["prompt"]
        is_a_bots = prompt and self.seating.seats[prompt["actor"]].bot
        for line in self._lines_of(*moves):
            say_line(self._screen, self._match.record, line)
            self._board_due |= line["kind"] == TurnBegan.kind
            if self._watched and is_a_bots:
                time.sleep(min(3.0, _SECONDS_A_LETTER * len(line["text"])))

    def _ask(self, prompt: Prompt) -> str:
        """Returns the act."""
        screen, player = self._screen, self._match.seating.players[prompt["actor"]]
        is_choice = len(prompt["options"]) > 1
        if self._board_due and (is_choice or not prompt["out_of_turn"]):
            show_board(screen, self._match.record)
            self._board_due = False
        if prompt["out_of_turn"]:
            call = tr(">>> {name}, this one is for YOU! <<<", name=player.name)
            screen.say(call, SHIP_STYLES[player.color])
        question = tr("{name}: {question}", name=player.name, question=prompt["text"])
        if is_choice:
            screen.say(question, "bold")
            return self._choose(prompt)
        if prompt["kind"] == Ask.CARD:
            screen.ask(tr("{name}: Turn the key.", name=player.name))
            screen.ask(tr("{name}: Press GO!", name=player.name))
        else:
            screen.ask(question)
        return prompt["options"][0]["act"]

    def _choose(self, prompt: Prompt) -> str:
        acts = {}
        for number, option in enumerate(prompt["options"], 1):
            acts[str(number)] = option["act"]
            self._screen.say(f"  {number}) {option['label']}")
            if "detail" in option:
                self._screen.say(f"     {option['detail']}", "dim")
        default = next(key for key, act in acts.items() if act == self._presenter.view["suggested"])
        while (answer := self._screen.ask(tr("Your choice?"), default)) not in acts:
            cure = tr("Type a number from 1 to {most}, or just press Enter.", most=len(acts))
            self._screen.say(cure)
        return acts[answer]
