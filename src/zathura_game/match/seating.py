"""All that a table is besides its moves. It never changes: each change makes the next version."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from zathura_game.bots import DEFAULT_BOT
from zathura_game.match.refusals import Refusal, Why, spent_ticket, taken_off
from zathura_game.names import check_new_name, clean_name, look_alike
from zathura_game.players import BOT_NAMES, Player, ShipColor, check_free_color, check_newcomer
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS
from zathura_game.words.catalogue import tr


@dataclass(frozen=True)
class Seat:
    player: Player
    # Whoever may act for it, in the host's own terms. None for a bot.
    holder: str | None
    stand_in: bool = False
    # The hash of a ticket that moves the seat to another holder.
    ticket: str | None = None
    ticket_expires: float | None = None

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
    # Whoever the host has removed.
    barred: frozenset[str] = frozenset()
    # Pairs of a browser that has restored a backup, and the holder whose seats it shares.
    sharers: frozenset[tuple[str, str]] = frozenset()

    @cached_property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    def seats_of(self, holder: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder]

    def holder_for(self, browser: str) -> str:
        """Whom a browser stands for at this table. One that was removed is refused."""
        shared = [h for b, h in self.sharers if b == browser and self.seats_of(h)]
        holder = shared[0] if shared and not self.seats_of(browser) else browser
        if holder in self.barred:
            raise taken_off()
        return holder

    def require_host(self, holder: str) -> None:
        if holder != self.host:
            raise Refusal(Why.NOT_YOURS, tr("Only the host can do that."))

    def require_player(self, holder: str) -> None:
        if not self.seats_of(holder):
            raise Refusal(Why.NOT_YOURS, tr("Only this game's players can do that."))

    def require_holder_or_host(self, holder: str, number: int) -> None:
        if self._seat(number).holder != holder:
            self.require_host(holder)

    def is_replaceable(self, number: int) -> bool:
        """Whether a bot could stand in: never for a bot, or for the last person."""
        return not self.seats[number].bot and sum(not seat.bot for seat in self.seats) > 1

    # The lobby

    def join(self, holder: str, name: str) -> Self:
        if any(self.seats[seat].player.name == name for seat in self.seats_of(holder)):
            return self  # a double tap
        if self.started:
            sorry = tr("Sorry, the game has started already. You can stay and watch!")
            raise Refusal(Why.ILLEGAL, sorry)
        return self._add(name, holder)

    def add_bot(self, holder: str, bot: str) -> Self:
        self.require_host(holder)
        names = map(tr, BOT_NAMES)
        free = (n for n in names if not any(look_alike(n, other.name) for other in self.players))
        return self._add(next(free, ""), None, bot)

    def restyle(self, holder: str, number: int, name: str, color: ShipColor) -> Self:
        self._require_lobby()
        self.require_holder_or_host(holder, number)
        seat, others = self.seats[number], self.players[:number] + self.players[number + 1 :]
        if name != seat.player.name:  # one that is stored is never judged again
            check_new_name(clean_name(name), [other.name for other in others])
        check_free_color(color, others)
        return self._with_seat(number, replace(seat, player=Player(name, color, seat.player.bot)))

    def remove(self, holder: str, number: int) -> Self:
        self._require_lobby()
        self.require_holder_or_host(holder, number)
        gone = self.seats[number].holder
        after = replace(self, seats=self.seats[:number] + self.seats[number + 1 :])
        if gone is None or gone == holder or after.seats_of(gone):
            return after
        return replace(after, barred=self.barred | {gone})

    def readmit(self, holder: str) -> Self:
        self.require_host(holder)
        return replace(self, barred=frozenset())

    def choose_rules(self, holder: str, edition: Edition | None, house_rules: list[str]) -> Self:
        self.require_host(holder)
        self._require_lobby()
        return replace(self, edition=edition or self.edition, house_rules=tuple(house_rules))

    def start(self, holder: str) -> Self:
        self.require_host(holder)
        if all(seat.bot for seat in self.seats):
            raise Refusal(Why.ILLEGAL, tr("Nobody has joined yet."))
        enough = self if len(self.seats) >= MIN_PLAYERS else self.add_bot(holder, DEFAULT_BOT)
        return replace(enough, started=True)._hosted()

    # The game

    def stand_in(self, holder: str, number: int, awaited: int | None) -> Self:
        self.require_player(holder)
        seat = self._human(number)
        if not self.started or (number != awaited and seat.holder != holder):
            name = seat.player.name
            raise Refusal(Why.ILLEGAL, tr("The game is not waiting for {name}.", name=name))
        if not (seat.stand_in or self.is_replaceable(number)):
            raise Refusal(
                Why.ILLEGAL, tr("A bot cannot stand in for the last person at the table.")
            )
        return self._with_seat(number, replace(seat, stand_in=True))._hosted()

    def come_back(self, holder: str) -> Self:
        self.require_player(holder)
        seats = tuple(replace(s, stand_in=False) if s.holder == holder else s for s in self.seats)
        return replace(self, seats=seats)

    def issue(self, numbers: Collection[int], ticket: str, expires: float) -> Self:
        """The caller checks who may. A seat stays with its holder until the ticket is used."""
        after = self
        for number in numbers:
            seat = replace(self._human(number), ticket=ticket, ticket_expires=expires)
            after = after._with_seat(number, seat)
        return after

    def claim(self, holder: str, ticket: str) -> Self:
        claimed = [seat for seat in self.seats if seat.ticket == ticket]
        if not claimed:
            raise spent_ticket()
        seats = tuple(Seat(s.player, holder) if s in claimed else s for s in self.seats)
        # The role goes with the last seat that the host was playing.
        host_stays = all(seat.holder != self.host for seat in claimed) or any(
            seat.holder == self.host and not seat.bot for seat in seats
        )
        host = self.host if host_stays else holder
        return replace(self, seats=seats, host=host, barred=self.barred - {holder})

    def make_host(self, holder: str, number: int) -> Self:
        self.require_host(holder)
        seat = self._human(number)
        if seat.stand_in:
            name = seat.player.name
            raise Refusal(Why.ILLEGAL, tr("A bot is playing for {name} just now.", name=name))
        return replace(self, host=seat.holder)

    def heir(self, present: Collection[str]) -> str | None:
        """Who should be host instead, if the host is not there. A lobby waits for its own."""
        if self.host in present or not self.started:
            return None
        return next((s.holder for s in self.seats if s.holder in present and not s.bot), None)

    def rotated(self) -> "Seating":
        """For another game: the same people, and the next seat goes first."""
        seats = (*self.seats[1:], self.seats[0])
        fresh = tuple(Seat(seat.player, seat.holder, seat.stand_in) for seat in seats)
        return replace(self, seats=fresh, started=True, code=None, next_table=None, version=0)

    def _require_lobby(self) -> None:
        if self.started:
            raise Refusal(Why.ILLEGAL, tr("The game has started already."))

    def _seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal(Why.ILLEGAL, tr("There is no seat {number}.", number=number))
        return self.seats[number]

    def _human(self, number: int) -> Seat:
        seat = self._seat(number)
        if seat.player.bot:
            raise Refusal(Why.ILLEGAL, tr("{name} is a bot.", name=seat.player.name))
        return seat

    def _add(self, name: str, holder: str | None, bot: str | None = None) -> Self:
        self._require_lobby()
        if len(self.seats) >= MAX_PLAYERS:
            raise Refusal(Why.ILLEGAL, tr("All the seats are taken. You can watch."))
        color = next(c for c in ShipColor if all(player.color is not c for player in self.players))
        player = Player(name, color, bot)
        check_newcomer(player, self.players)
        return replace(self, seats=(*self.seats, Seat(player, holder)))

    def _with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _hosted(self) -> Self:
        """Once the game has started, the host is always someone who is playing."""
        people = [seat.holder for seat in self.seats if not seat.bot]
        return self if self.host in people else replace(self, host=next(iter(people), None))
