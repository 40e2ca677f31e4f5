"""What a person may ask of a table, besides a move. Each command gives the next seating."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zathura_game.bots import DEFAULT_BOT
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game
from zathura_game.table.refusals import Refusal, Why, not_started
from zathura_game.table.seating import Seat, Seating
from zathura_game.validation.names import check_new_name, clean_name, look_alike
from zathura_game.validation.players import (
    BOT_NAMES,
    DEFAULT_NAME,
    Player,
    ShipColor,
    check_free_color,
    check_newcomer,
)
from zathura_game.words.catalogue import tr


@dataclass(frozen=True)
class Commands:
    """Those of one holder. A host offers each public method by its name and its parameters."""

    seating: Seating
    holder: str
    game: Game | None = None

    # The lobby

    def join(
        self, name: str | None = None, color: ShipColor | None = None, face: str | None = None
    ) -> Seating:
        """The ship is of that color, unless another is already."""
        seating, name = self.seating, tr(DEFAULT_NAME) if name is None else clean_name(name)
        if any(seating.players[seat].name == name for seat in seating.seats_of(self.holder)):
            return seating  # a double tap
        if seating.started:
            sorry = tr("Sorry, the game has started already. You can stay and watch!")
            raise Refusal(Why.ILLEGAL, sorry)
        return self._add(Player(name, color or ShipColor.RED, None, face), self.holder)

    def add_bot(self, bot: str = DEFAULT_BOT) -> Seating:
        self.seating.require_host(self.holder)
        return self._add_bot(bot)

    def restyle(self, seat: int, name: str, color: ShipColor, face: str | None = None) -> Seating:
        seating = self._lobby()
        seating.require_holder_or_host(self.holder, seat)
        before, others = seating.seats[seat], seating.players[:seat] + seating.players[seat + 1 :]
        if name != before.player.name:  # one that is stored is never judged again
            check_new_name(clean_name(name), [other.name for other in others])
        check_free_color(color, others)
        player = replace(before.player, name=name, color=color, face=face or before.player.face)
        return seating.with_seat(seat, replace(before, player=player))

    def remove(self, seat: int, version: int) -> Seating:
        """Seats shift when one goes, so `version` says which seating was meant."""
        if version != self.seating.version:
            raise Refusal(Why.STALE, tr("The seats have just changed. Look again, and try again."))
        seating = self._lobby()
        seating.require_holder_or_host(self.holder, seat)
        gone = seating.seats[seat].holder
        after = replace(seating, seats=seating.seats[:seat] + seating.seats[seat + 1 :])
        if gone is None or gone == self.holder or after.seats_of(gone):
            return after
        return replace(after, barred=seating.barred | {gone})

    def readmit(self) -> Seating:
        self.seating.require_host(self.holder)
        return replace(self.seating, barred=frozenset())

    def rules(self, edition: Edition | None = None, house_rules: Sequence[str] = ()) -> Seating:
        self.seating.require_host(self.holder)
        seating = self._lobby()
        return replace(seating, edition=edition or seating.edition, house_rules=tuple(house_rules))

    def start(self) -> Seating:
        if not self.seating.may_start(self.holder):
            self.seating.require_host(self.holder)
        if all(seat.bot for seat in self.seating.seats):
            raise Refusal(Why.ILLEGAL, tr("Nobody has joined yet."))
        enough = self.seating if len(self.seating.seats) >= MIN_PLAYERS else self._add_bot()
        return _hosted(replace(enough, started=True))

    # The game

    def stand_in(self, seat: int) -> Seating:
        if self.game is None:
            raise not_started()
        seating = self.seating
        seating.require_player(self.holder)
        person = seating.person_in(seat)
        if seat != self.game.actor and person.holder != self.holder:
            name = person.player.name
            raise Refusal(Why.ILLEGAL, tr("The game is not waiting for {name}.", name=name))
        if not (person.stand_in or seating.is_replaceable(seat)):
            raise Refusal(
                Why.ILLEGAL, tr("A bot cannot stand in for the last person at the table.")
            )
        return _hosted(seating.with_seat(seat, replace(person, stand_in=True)))

    def come_back(self) -> Seating:
        seating = self.seating
        seating.require_player(self.holder)
        seats = (
            replace(s, stand_in=False) if s.holder == self.holder else s for s in seating.seats
        )
        return replace(seating, seats=tuple(seats))

    def make_host(self, seat: int) -> Seating:
        self.seating.require_host(self.holder)
        person = self.seating.person_in(seat)
        if person.stand_in:
            name = person.player.name
            raise Refusal(Why.ILLEGAL, tr("A bot is playing for {name} just now.", name=name))
        return replace(self.seating, host=person.holder)

    def _lobby(self) -> Seating:
        if self.seating.started:
            raise Refusal(Why.ILLEGAL, tr("The game has started already."))
        return self.seating

    def _add_bot(self, bot: str = DEFAULT_BOT) -> Seating:
        taken = [player.name for player in self.seating.players]
        free = (n for n in map(tr, BOT_NAMES) if not any(look_alike(n, each) for each in taken))
        return self._add(Player(next(free, ""), ShipColor.RED, bot), None)

    def _add(self, wanted: Player, holder: str | None) -> Seating:
        seating = self._lobby()
        if len(seating.seats) >= MAX_PLAYERS:
            raise Refusal(Why.ILLEGAL, tr("All the seats are taken. You can watch."))
        taken = {player.color for player in seating.players}
        free = (color for color in (wanted.color, *ShipColor) if color not in taken)
        player = replace(wanted, color=next(free))
        check_newcomer(player, seating.players)
        return replace(seating, seats=(*seating.seats, Seat(player, holder)))


def _hosted(seating: Seating) -> Seating:
    """Once the game has started, the host is always someone who is playing."""
    people = [seat.holder for seat in seating.seats if not seat.bot]
    return seating if seating.host in people else replace(seating, host=people[0])


COMMANDS = {
    name.replace("_", "-"): method
    for name, method in vars(Commands).items()
    if callable(method) and not name.startswith("_")
}
