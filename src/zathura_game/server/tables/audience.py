"""A table's screens, and telling them. Each move is worded and encoded once for each language."""

from collections.abc import Callable, Iterator
from typing import Protocol

from pydantic_core import to_json

from zathura_game.match.match import Match
from zathura_game.match.refusals import Refusal
from zathura_game.match.seating import Seating
from zathura_game.presenter import Presenter, seating_message
from zathura_game.presenter.protocol import Reaction, ReactionMessage, SeatingMessage
from zathura_game.server.pacing import Pacer
from zathura_game.server.tables.reports import Reports
from zathura_game.server.wire import text_frame
from zathura_game.words.catalogue import speaking


class Watcher(Protocol):
    """A connected screen. No method may wait for it."""

    holder: str
    language: str

    def write(self, frame: bytes) -> None: ...

    def show_gone(self, why: Callable[[], Refusal]) -> None: ...


class Audience:
    """Its table's lock is held round all but attendance, so no move comes in mid-story."""

    def __init__(self, seating: Seating, pacer: Pacer) -> None:
        self.watchers: set[Watcher] = set()
        self.elsewhere = Reports()
        # The holders of seats who are connected, to any process.
        self.present: frozenset[str] = frozenset()
        self._seating = seating
        self._pacer = pacer
        self._presenters: dict[str, Presenter] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return iter(tuple(self.watchers))

    def here(self) -> frozenset[str]:
        return frozenset(watcher.holder for watcher in self.watchers)

    def take_attendance(self, seating: Seating, but: Watcher | None = None) -> None:
        """Tell the screens, if the seats or who is present have changed."""
        seated = {seat.holder for seat in seating.seats}
        present = (self.here() | self.elsewhere.holders()) & seated
        if present == self.present and seating is self._seating:
            return
        self.present, self._seating = present, seating
        # Those who hold no seat are all told the same.
        frames: dict[tuple[str | None, str], bytes] = {}
        for watcher in self:
            if watcher is not but:
                alike = watcher.holder if watcher.holder in seated else None, watcher.language
                if alike not in frames:
                    frames[alike] = text_frame(to_json(self._seating_for(watcher)))
                watcher.write(frames[alike])

    async def show_table(self, watcher: Watcher, match: Match | None) -> None:
        """All that there is to know. In a lobby, that is the seating."""
        presenter = await self._presenter(watcher.language, match)
        async with self._pacer.turn():
            self._write_table(watcher, presenter)

    async def admit(self, watcher: Watcher, match: Match | None) -> None:
        presenter = await self._presenter(watcher.language, match)
        async with self._pacer.turn():
            self.watchers.add(watcher)
            self.take_attendance(self._seating, but=watcher)
            self._write_table(watcher, presenter)

    def show_moves(self, moves: list[str]) -> None:
        frames: dict[str, bytes] = {}
        for watcher in self:
            if watcher.language not in frames:
                message = self._presenters[watcher.language].moves_message(moves)
                frames[watcher.language] = text_frame(message)
            watcher.write(frames[watcher.language])

    def show_reaction(self, seat: int, reaction: Reaction, but: Watcher | None = None) -> None:
        frame = text_frame(to_json(ReactionMessage(type="reaction", seat=seat, reaction=reaction)))
        for watcher in self:
            if watcher is not but:
                watcher.write(frame)

    async def start_over(self, match: Match | None) -> None:
        """For a game that has just begun, or that is not the one told so far."""
        self._presenters.clear()
        for watcher in self:
            await self.show_table(watcher, match)

    async def _presenter(self, language: str, match: Match | None) -> Presenter | None:
        """It has told every move. One whose screens have all left falls behind until then."""
        if match is None:
            return None
        if language not in self._presenters:
            seating = match.seating
            async with self._pacer.turn():
                self._presenters[language] = Presenter(
                    seating.edition, seating.players, seating.house_rules, language, to_json
                )
        presenter = self._presenters[language]
        await self._pacer.for_each(match.game.moves[presenter.number :], presenter.tell)
        return presenter

    def _write_table(self, watcher: Watcher, presenter: Presenter | None) -> None:
        seating = self._seating_for(watcher)
        watcher.write(
            text_frame(presenter.table_message(seating) if presenter else to_json(seating))
        )

    def _seating_for(self, watcher: Watcher) -> SeatingMessage:
        with speaking(watcher.language):
            return seating_message(self._seating, watcher.holder, self.present)
