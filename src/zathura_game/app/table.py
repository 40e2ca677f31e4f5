"""A table in the app. Whenever the loop has to save or think, it stops and asks the page."""

import time
from collections.abc import Coroutine, Generator
from types import coroutine
from typing import Any, Literal

from zathura_game.app.by_message import SealedLuck, move_made_for_someone
from zathura_game.app.playing import ELSEWHERE, HERE, LUCK, seating_of
from zathura_game.app.protocol import Progress
from zathura_game.bots import QUICK_BOTS
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.presenter import refused_message
from zathura_game.presenter.audience import Audience
from zathura_game.presenter.protocol import Act, Message
from zathura_game.records import Record
from zathura_game.shelf.games import leads_to, played_on, record_of
from zathura_game.shelf.items import SavedGame
from zathura_game.table.luck import Luck
from zathura_game.table.match import Batch, Match
from zathura_game.table.pace import Pace
from zathura_game.table.refusals import Refusal
from zathura_game.table.table import Table
from zathura_game.words.catalogue import current_language

_Errand = tuple[Literal["save", "think"], SavedGame]


@coroutine
def _ask_page(errand: _Errand) -> Generator[_Errand, Any, Any]:
    return (yield errand)


def luck_of(saved: SavedGame) -> Luck:
    return SealedLuck(saved["by_message"]["seed"]) if saved["by_message"] else LUCK


class _Screen:
    def __init__(self) -> None:
        self.holder, self.language = HERE, current_language()
        self.messages: list[Message] = []

    def write(self, encoded: Message) -> None:
        self.messages.append(encoded)


class AppTable(Table):
    """It has one screen, which is only ever shown what has been stored."""

    def __init__(self, saved: SavedGame) -> None:
        seating = seating_of(saved, record_of(saved))
        audience = Audience(seating, Pace(), lambda: frozenset([ELSEWHERE]))
        super().__init__(seating, luck_of(saved), audience, Pace())
        self._saved, self._screen = saved, _Screen()
        audience.watchers.add(self._screen)
        audience.show_seating(seating, but=self._screen)
        built_in_cards()  # now, or the first card would wait for all three editions to be read
        self._running: Coroutine[_Errand, Any, None] | None = None

    def begin(self, saved: SavedGame, act: Act | None) -> Progress:
        """From the game as it is stored now, whether by this tab, another tab or a link."""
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
        return move_made_for_someone(match.game, by_message)

    async def _run(self, saved: SavedGame, act: Act | None) -> None:
        if self.match is None or saved != self._saved:
            await self._show(saved)
        try:
            if act:
                await self.act(HERE, act["number"], act["act"])
        except Refusal as refusal:
            self._screen.write(refused_message(refusal))
        await self.play_owed()

    async def _show(self, saved: SavedGame) -> None:
        seating, self._saved = seating_of(saved, record_of(saved)), saved
        afresh = self.match is None or not leads_to(self.match.game.moves, saved["moves"])
        await self.catch_up(
            seating, saved["moves"][0 if afresh else self.move_count :], afresh=afresh
        )
