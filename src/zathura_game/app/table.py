"""A table in the app. Whenever the loop has to save or think, it stops and asks the page."""

import time
from collections.abc import Coroutine, Generator
from types import coroutine
from typing import Any, Literal

from zathura_game.app.by_message import SealedLuck, move_made_for_someone
from zathura_game.app.live.seats import live_seating
from zathura_game.app.playing import ELSEWHERE, HERE, LUCK, seating_of
from zathura_game.app.protocol import Progress
from zathura_game.bots import QUICK_BOTS
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.presenter import refused_message
from zathura_game.presenter.audience import Audience
from zathura_game.presenter.protocol import Act, Message
from zathura_game.records import Record
from zathura_game.shelf.bounds import is_lobby
from zathura_game.shelf.games import leads_to, played_on, record_of
from zathura_game.shelf.items import SavedGame
from zathura_game.table.luck import Luck
from zathura_game.table.match import Batch, Match
from zathura_game.table.pace import Pace
from zathura_game.table.refusals import Refusal
from zathura_game.table.seating import Seating
from zathura_game.table.table import Table
from zathura_game.words.catalogue import current_language

_Errand = tuple[Literal["save", "think"], SavedGame]


@coroutine
def _ask_page(errand: _Errand) -> Generator[_Errand, Any, Any]:
    return (yield errand)


def luck_of(saved: SavedGame) -> Luck:
    return SealedLuck(saved["by_message"]["seed"]) if saved["by_message"] else LUCK


def _seating_of(saved: SavedGame) -> Seating:
    return live_seating(saved) if is_lobby(saved) else seating_of(saved, record_of(saved))


class _Screen:
    def __init__(self, holder: str) -> None:
        self.holder, self.language = holder, current_language()
        self.messages: list[Message] = []

    def write(self, encoded: Message) -> None:
        self.messages.append(encoded)


class AppTable(Table):
    """It has one screen, which is only ever shown what has been stored."""

    def __init__(self, saved: SavedGame) -> None:
        seating, self._present = _seating_of(saved), frozenset[str]()
        self._audience = audience = Audience(seating, Pace(), lambda: self._present)
        super().__init__(seating, luck_of(saved), audience, Pace())
        self._saved = saved
        self._screen = _Screen(saved["live"]["holder"] if "live" in saved else HERE)
        self._is_shown = False
        audience.watchers.add(self._screen)
        built_in_cards()  # now, or the first card would wait for all the editions to be read
        self._running: Coroutine[_Errand, Any, None] | None = None

    def begin(self, saved: SavedGame, act: Act | None, present: list[str]) -> Progress:
        """From the game as it is stored now, whether by this tab, another tab or a link.

        `present` are the other holders and the TVs that a live game can hear.
        """
        self._present = frozenset([ELSEWHERE, *present])
        self._running = self._run(saved, act)
        return self.resume(None)

    def resume(self, answer: object) -> Progress:
        """For `save`, the answer is the game as it is then stored. For `think`, it is a move."""
        try:
            errand, game = self._running.send(answer) if self._running else (None, self._saved)
        except StopIteration:
            errand, game = None, self._saved
        messages, self._screen.messages = self._screen.messages, []
        bots = {player.bot for player in self.seating.players}
        may_think = not game["finished"] and not bots <= {None, *QUICK_BOTS}
        return {"messages": messages, "errand": errand, "game": game, "may_think": may_think}

    async def save(self, batch: Batch) -> bool:
        stored = await _ask_page(("save", played_on(self._saved, batch.after, time.time())))
        if is_ours := stored["moves"] == batch.after.moves:
            self._saved = stored
            self.reseat(seating_of(stored, Record(batch.after, self.seating.players)))
        else:
            await self._show(stored)
        return bool(is_ours)

    async def think(self, match: Match) -> str:
        return str(await _ask_page(("think", self._saved)))

    def move_for_someone(self, match: Match) -> str | None:
        by_message = self._saved["by_message"]
        if by_message is None or match.is_owed() or match.thinker:
            return None
        if "live" in self._saved:
            # Whoever is there rolls for themselves, and their own turn waits for them.
            seats, game = self.seating.seats, match.game
            actor, turn = seats[game.actor or 0], seats[game.live_position().turn]
            is_ours = turn.bot or turn.holder == self._screen.holder
            if actor.bot or actor.holder in self._audience.present or not is_ours:
                return None
        return move_made_for_someone(match.game, by_message)

    async def _run(self, saved: SavedGame, act: Act | None) -> None:
        if not self._is_shown or saved != self._saved:
            await self._show(saved)
        self._audience.show_seating(self.seating)
        try:
            if act:
                await self.act(self._screen.holder, act["number"], act["act"])
        except Refusal as refusal:
            self._screen.write(refused_message(refusal))
        await self.play_owed()

    async def _show(self, saved: SavedGame) -> None:
        seating, self._saved = _seating_of(saved), saved
        afresh = self.match is None or not leads_to(self.match.game.moves, saved["moves"])
        if afresh := afresh or seating.players != self.seating.players:
            # The screen is told of the seats with all the rest.
            self.seating, self._is_shown = seating, True
            self._audience.show_seating(seating, but=self._screen)
        await self.catch_up(
            seating, saved["moves"][0 if afresh else self.move_count :], afresh=afresh
        )
