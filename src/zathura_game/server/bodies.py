"""The bodies of requests. docs/protocol.md describes them."""

from typing import Annotated, Self

from pydantic import PlainValidator, StringConstraints, model_validator

from zathura_game.bots import BOTS, DEFAULT_BOT
from zathura_game.documents import Mistake, Section, between, keyword, one_of, sized
from zathura_game.editions import BUILT_IN, edition_from_dict, load_edition
from zathura_game.players import DEFAULT_NAME, Name, Player, ShipColor, check_told_apart
from zathura_game.records import Record
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, Game
from zathura_game.rules.house_rules import HouseRule


def _edition(value: object) -> Edition:
    """Never a path: a request must not make the server read a file."""
    if isinstance(value, dict):
        return edition_from_dict(value)
    if keyword(value) not in BUILT_IN:
        raise Mistake(f"is not known. Give a whole edition, or one of: {', '.join(BUILT_IN)}.")
    return load_edition(str(value))


AnyEdition = Annotated[Edition, PlainValidator(_edition)]
BotName = Annotated[str, one_of(BOTS)]
Color = Annotated[ShipColor, one_of(ShipColor)]
SeatNumber = Annotated[int, between(0, MAX_PLAYERS - 1)]
HouseRules = Annotated[
    list[Annotated[str, one_of(HouseRule)]], sized(0, len(HouseRule), "house rules")
]


class SeatSetup(Section):
    name: Name
    color: Color
    bot: BotName | None = None


class Setup(Section):
    players: Annotated[list[SeatSetup], sized(MIN_PLAYERS, MAX_PLAYERS, "players")]
    first: SeatNumber = 0
    edition: AnyEdition | None = None
    house_rules: HouseRules = []

    @model_validator(mode="after")
    def _first_is_a_player(self) -> Self:
        if self.first >= len(self.players):
            raise Mistake(f"is not a seat. Write 0 to {len(self.players) - 1}.", "first")
        return self

    def to_record(self) -> Record:
        seats = self.players[self.first :] + self.players[: self.first]
        players = tuple(Player(seat.name, seat.color, seat.bot) for seat in seats)
        check_told_apart(players)
        return Record(Game(self.edition or load_edition(), len(players), self.house_rules), players)


class Newcomer(Section):
    name: Name = DEFAULT_NAME


class NewBot(Section):
    bot: BotName = DEFAULT_BOT


class OneSeat(Section):
    seat: SeatNumber


class Removal(OneSeat):
    # Seats shift when one goes, so this says which seating was meant.
    version: int


class Style(OneSeat):
    name: Name
    color: Color


class Rules(Section):
    edition: AnyEdition | None = None
    house_rules: HouseRules = []


class ShortText(Section):
    text: Annotated[str, StringConstraints(max_length=500)]


class SomeSeats(Section):
    seats: Annotated[list[SeatNumber], sized(1, MAX_PLAYERS, "seats")]
