"""All that a table is besides its moves. It never changes: each change makes the next version."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from zathura_game.bots import DEFAULT_BOT
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game
from zathura_game.table.refusals import Refusal, Why, spent_ticket, taken_off
from zathura_game.validation.players import Player
from zathura_game.words.catalogue import tr

ADDRESS = "at "


@dataclass(frozen=True)
class Seat:
    player: Player
    # Whoever may act for it, in the host's own terms. None for a bot.
    holder: str | None
    stand_in: bool = False
    # The hash of a ticket that moves the seat to another holder.
    ticket: str | None = None
    ticket_expires: float | None = None
    # How often it has been handed over, each of which ends the hold of every backup.
    claims: int = 0
    # How many moves had been played each time that a stand-in began, and that it ended.
    stood_in: tuple[int, ...] = ()

    @property
    def bot(self) -> str | None:
        """The bot that plays this seat now, if any."""
        return DEFAULT_BOT if self.stand_in else self.player.bot


@dataclass(frozen=True)
class Seating:
    edition: Edition
    house_rules: tuple[str, ...]
    seats: tuple[Seat, ...]
    host: str | None
    started: bool
    code: str | None = None
    next_table: str | None = None
    version: int = 0
    # The holders whom the host has removed. Any that begins with ADDRESS is where one of them was.
    barred: frozenset[str] = frozenset()
    # Pairs of a browser that has restored a backup, and the holder whose seats it shares.
    sharers: frozenset[tuple[str, str]] = frozenset()

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    def new_game(self) -> Game:
        return Game(self.edition, len(self.seats), self.house_rules)

    def seats_of(self, holder: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder]

    def holder_for(self, browser: str, address: str = "") -> str:
        """Whom a browser stands for at this table. One that was removed is refused."""
        holder = self._shared_with(browser)
        is_stranger = holder != self.host and not self.seats_of(holder)
        if holder in self.barred or (is_stranger and address in self.barred):
            raise taken_off()
        return holder

    def _shared_with(self, browser: str) -> str:
        return browser if self.seats_of(browser) else dict(self.sharers).get(browser, browser)

    def require_host(self, holder: str) -> None:
        if holder != self.host:
            raise Refusal(Why.NOT_YOURS, tr("Only the host can do that."))

    def may_start(self, holder: str) -> bool:
        """A host with no seat is a TV, so its people start the game from their phones."""
        is_hostless = not self.seats_of(self.host or "")
        return holder == self.host or (is_hostless and bool(self.seats_of(holder)))

    def require_player(self, holder: str) -> None:
        if not self.seats_of(holder):
            raise Refusal(Why.NOT_YOURS, tr("Only this game's players can do that."))

    def require_holder_or_host(self, holder: str, number: int) -> None:
        if self._seat(number).holder != holder:
            self.require_host(holder)

    def is_replaceable(self, number: int) -> bool:
        """Whether a bot could stand in: never for a bot, or for the last person."""
        return not self.seats[number].bot and sum(not seat.bot for seat in self.seats) > 1

    def issue(self, numbers: Collection[int], ticket: str, expires: float) -> Self:
        """The caller checks who may. A seat stays with its holder until the ticket is used."""
        after = self
        for number in numbers:
            seat = replace(self.person_in(number), ticket=ticket, ticket_expires=expires)
            after = after.with_seat(number, seat)
        return after

    def claim(self, browser: str, ticket: str) -> Self:
        claimed = [seat for seat in self.seats if seat.ticket == ticket]
        if not claimed:
            raise spent_ticket()
        before = {seat.holder for seat in claimed}
        holder = browser if self._shared_with(browser) in before else self._shared_with(browser)
        seats = tuple(
            Seat(s.player, holder, claims=s.claims + 1, stood_in=s.stood_in) if s in claimed else s
            for s in self.seats
        )
        sharers = frozenset(pair for pair in self.sharers if pair[1] not in before)
        # The role goes with the last seat that the host was playing.
        host_stays = all(seat.holder != self.host for seat in claimed) or any(
            seat.holder == self.host and not seat.bot for seat in seats
        )
        host = self.host if host_stays else holder
        return replace(self, seats=seats, host=host, barred=self.barred - {holder}, sharers=sharers)

    def heir(self, present: Collection[str]) -> str | None:
        """Who should be host instead, if the host is not there. A lobby waits for its own."""
        if self.host in present or not self.started:
            return None
        return next((s.holder for s in self.seats if s.holder in present and not s.bot), None)

    def rotated(self) -> "Seating":
        """For another game: the same people, and the next seat goes first."""
        seats = (*self.seats[1:], self.seats[0])
        fresh = tuple(Seat(seat.player, seat.holder, seat.stand_in) for seat in seats)
        return replace(
            self, seats=fresh, started=True, code=None, next_table=None, version=0
        ).as_of(0)

    def as_of(self, moves: int) -> Self:
        """With a note of each stand-in that has just begun or ended."""
        seats = (
            replace(seat, stood_in=tuple(sorted({*seat.stood_in} ^ {moves})))
            if len(seat.stood_in) % 2 != seat.stand_in
            else seat
            for seat in self.seats
        )
        return replace(self, seats=tuple(seats))

    def person_in(self, number: int) -> Seat:
        seat = self._seat(number)
        if seat.player.bot:
            raise Refusal(Why.ILLEGAL, tr("{name} is a bot.", name=seat.player.name))
        return seat

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal(Why.ILLEGAL, tr("There is no seat {number}.", number=number))
        return self.seats[number]
