"""The bodies of requests. docs/routes.md describes them."""

from typing import Annotated, Self

from pydantic import Field, PlainValidator, StringConstraints, model_validator

from zathura_game.bots import BOTS, DEFAULT_BOT
from zathura_game.documents import KeptName, Name, Section, between, one_of, sized
from zathura_game.editions import BUILT_IN, edition_from_request, load_edition
from zathura_game.editions.limits import MAX_CARDS
from zathura_game.match.setups import new_record
from zathura_game.mistakes import Mistake, keyword
from zathura_game.players import DEFAULT_NAME, Player, ShipColor
from zathura_game.presenter.answers import Control
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS
from zathura_game.rules.house_rules import HouseRule
from zathura_game.shelf.items import Mark
from zathura_game.words.catalogue import tr


def _edition(value: object) -> Edition:
    """Never a path: a request must not make the server read a file."""
    if isinstance(value, dict):
        return edition_from_request(value)
    if (key := keyword(value)) not in BUILT_IN:
        names = ", ".join(BUILT_IN)
        raise Mistake(
            tr("That edition is not known. Give a whole one, or one of: {names}.", names=names)
        )
    return load_edition(str(key))


AnyEdition = Annotated[Edition, PlainValidator(_edition)]
BotName = Annotated[str, one_of(BOTS)]
Color = Annotated[ShipColor, one_of(ShipColor)]
SeatNumber = Annotated[int, between(0, MAX_PLAYERS - 1)]
HouseRules = Annotated[list[Annotated[str, one_of(HouseRule)]], sized(0, len(HouseRule))]


class SeatSetup(Section):
    name: Name
    color: Color
    bot: BotName | None = None


class Setup(Section):
    players: Annotated[list[SeatSetup], sized(MIN_PLAYERS, MAX_PLAYERS)]
    first: SeatNumber = 0
    edition: AnyEdition | None = None
    house_rules: HouseRules = []

    @model_validator(mode="after")
    def _first_is_a_player(self) -> Self:
        if self.first >= len(self.players):
            last = len(self.players) - 1
            raise Mistake(tr("That is not a seat. Write 0 to {last}.", last=last), "first")
        return self

    def to_record(self) -> Record:
        players = [Player(seat.name, seat.color, seat.bot) for seat in self.players]
        return new_record(players, self.first, self.edition or load_edition(), self.house_rules)


class Newcomer(Section):
    name: Name = Field(default_factory=lambda: tr(DEFAULT_NAME))


class NewBot(Section):
    bot: BotName = DEFAULT_BOT


class OneSeat(Section):
    seat: SeatNumber


class Removal(OneSeat):
    # Seats shift when one goes, so this says which seating was meant.
    version: int


class Style(OneSeat):
    # A name that the seat has already is kept, even if a new one could not be so.
    name: KeptName
    color: Color


class Rules(Section):
    edition: AnyEdition | None = None
    house_rules: HouseRules = []


class ShortText(Section):
    text: Annotated[str, StringConstraints(max_length=500)]


class SomeSeats(Section):
    seats: Annotated[list[SeatNumber], sized(1, MAX_PLAYERS)]


class OneEdition(Section):
    edition: AnyEdition


class Press(OneEdition):
    used: Annotated[list[str], sized(0, MAX_CARDS)] = []
    control: Annotated[Control, one_of(Control)]


class Marking(Section):
    ids: Annotated[list[Annotated[str, StringConstraints(pattern=r"^[\w-]+$")]], sized(1, 1000)]
    mark: Annotated[Mark, one_of(Mark)]
    on: bool


class NameMarking(Section):
    name: Annotated[str, StringConstraints(max_length=500)]
    on: bool
    # Only in the games that were finished by then.
    until: float | None = None
