"""A table's screens, and who is told what. A move is worded and encoded once for each language."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from zathura_game.presenter.messages import seating_message
from zathura_game.presenter.presenter import Presenter, as_it_is
from zathura_game.presenter.protocol import MovesMessage, Reaction, ReactionMessage
from zathura_game.table.match import BATCH_MOVES, Match
from zathura_game.table.pace import Pace
from zathura_game.table.seating import Seating
from zathura_game.table.table import Listener

# Among the holders who are present, this and a number stand for a TV that has shown so many moves.
TV = "tv:"


class Watcher(Protocol):
    """A connected screen."""

    holder: str
    language: str

    def write(self, encoded: Any) -> None:
        """It may not wait for the screen."""


class Audience(Listener):
    """Its table does one thing at a time, so no move comes in mid-story."""

    def __init__(
        self,
        seating: Seating,
        pace: Pace,
        elsewhere: Callable[[], frozenset[str]],
        encode: Callable[[Any], Any] = as_it_is,
        pack: Callable[[Any], Any] = as_it_is,
    ) -> None:
        """`elsewhere` gives the holders who count as present, though they have no screen here."""
        self.watchers: set[Watcher] = set()
        self.present: frozenset[str] = frozenset()
        self._televised: dict[Watcher, int] = {}
        self._tv: int | None = None
        self._seating = seating
        self._pace = pace
        self._elsewhere = elsewhere
        self._encode = encode
        self._pack = pack
        self._presenters: dict[str, Presenter] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return iter(tuple(self.watchers))

    def here(self) -> frozenset[str]:
        return frozenset(watcher.holder for watcher in self.watchers)

    def tvs_here(self) -> frozenset[str]:
        return frozenset(f"{TV}{shown}" for shown in self._televised.values())

    def televise(self, watcher: Watcher, shown: int | None) -> None:
        self._televised.pop(watcher, None)
        if shown is not None:
            self._televised[watcher] = shown

    def show_seating(self, seating: Seating, but: Watcher | None = None) -> None:
        """If the seats, or who is present, have changed."""
        seated = {seat.holder for seat in seating.seats}
        everyone = self.here() | self.tvs_here() | self._elsewhere()
        present = everyone & seated
        tv = min((int(each[len(TV) :]) for each in everyone if each.startswith(TV)), default=None)
        if (present, tv) == (self.present, self._tv) and seating is self._seating:
            return
        self.present, self._tv, self._seating = present, tv, seating
        # Those who have no part in it are all told the same.
        messages: dict[str, object] = {}
        for watcher in self:
            holder = watcher.holder if watcher.holder in {*seated, seating.host} else ""
            if holder not in messages:
                messages[holder] = self._encode(seating_message(seating, holder, present, tv))
            if watcher is not but:
                watcher.write(messages[holder])

    async def show_table(self, watcher: Watcher, match: Match | None, is_new: bool = False) -> None:
        """All that there is to know, which in a lobby is the seating."""
        presenter = await self._presenter(watcher.language, match) if match else None
        async with self._pace.turn():
            if is_new:
                self.watchers.add(watcher)
                self.show_seating(self._seating, but=watcher)
            seating = seating_message(self._seating, watcher.holder, self.present, self._tv)
            watcher.write(self._encode(presenter.table_message(seating) if presenter else seating))

    async def show_moves(self, moves: list[str]) -> None:
        if len(moves) < BATCH_MOVES:
            return self._write_moves(moves)
        async with self._pace.turn():  # a full batch may be one of a hundred
            return self._write_moves(moves)

    def show_reaction(self, seat: int, reaction: Reaction, but: Watcher | None = None) -> None:
        message = self._encode(ReactionMessage(type="reaction", seat=seat, reaction=reaction))
        for watcher in self:
            if watcher is not but:
                watcher.write(message)

    async def start_over(self, match: Match | None) -> None:
        self._presenters.clear()
        for watcher in self:
            await self.show_table(watcher, match)

    def _write_moves(self, moves: list[str]) -> None:
        messages: dict[str, object] = {}
        for watcher in self:
            if watcher.language not in messages:
                frames = list(map(self._presenters[watcher.language].tell, moves))
                messages[watcher.language] = self._encode(MovesMessage(type="moves", frames=frames))
            watcher.write(messages[watcher.language])

    async def _presenter(self, language: str, match: Match) -> Presenter:
        """It has told every move. One whose screens have all left falls behind until then."""
        if language not in self._presenters:
            seating = match.seating
            async with self._pace.turn():
                self._presenters[language] = Presenter(
                    seating.edition, seating.players, seating.house_rules, language, self._pack
                )
        presenter = self._presenters[language]
        await self._pace.for_each(match.game.moves[presenter.number :], presenter.tell)
        return presenter
