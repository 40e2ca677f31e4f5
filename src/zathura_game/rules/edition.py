"""What the rulebook does not fix: track, deck and odds. `zathura_game.editions` validates it."""

from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction
from typing import Any, Final

from mypy_extensions import i64

EARTH: Final = 0
# The position of what is not on the track.
NOWHERE: Final = -1


class Color(StrEnum):
    RED = "red"
    BLUE = "blue"
    WHITE = "white"


class Feature(StrEnum):
    Z = "z"
    STAR = "star"
    TSOURIS = "tsouris"
    METEOR = "meteor"
    ROCKET = "rocket"


class Token(StrEnum):
    FIRE = "fire"
    ASTRONAUT = "astronaut"
    REPROGRAM = "reprogram"


TOKENS: Final = list(Token)


class Effect(StrEnum):
    MOVE = "move"
    JUMP = "jump"
    SPIN_AGAIN = "spin_again"
    LOSE_TURN = "lose_turn"
    TRADE = "trade"
    DAMAGE = "damage"
    NAVIGATE = "navigate"
    ZORGONS = "zorgons"
    ROBOT = "robot"
    ROBOT_GUARD = "robot_guard"
    NONE = "none"
    CHOOSE = "choose"
    STEAL = "steal"
    REPAIR = "repair"


class Destination(StrEnum):
    EARTH = "earth"
    TSOURIS = "tsouris"
    NEXT_TOKEN = "next_token"


class Partner(StrEnum):
    ANY = "any"
    LEADER = "leader"
    LAST = "last"


class Who(StrEnum):
    YOU = "you"
    EVERYONE = "everyone"
    OTHERS = "others"
    LEADER = "leader"
    LAST = "last"
    PICK = "pick"


@dataclass(frozen=True)
class Space:
    color: Color
    feature: Feature | None = None


@dataclass(frozen=True)
class Step:
    effect: Effect
    spaces: int = 0
    to: Destination | int | None = None
    partner: Partner | None = None
    who: Who = Who.YOU
    options: tuple["Option", ...] = ()


@dataclass(frozen=True)
class Option:
    text: str
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Card:
    id: str
    text: str
    steps: tuple[Step, ...]
    count: int = 1
    picture: str | None = None
    first: bool = False
    # No rule reads it. `editions/drawings.py` has its form.
    drawing: str | None = None

    @property
    def effect(self) -> Effect:
        """That of its first step, which in format 1 is its only one."""
        return self.steps[0].effect

    @property
    def all_steps(self) -> list[Step]:
        """Those of its options too."""
        steps = self.steps
        return [*steps, *[each for step in steps for o in step.options for each in o.steps]]

    def __reduce__(self) -> tuple[object, ...]:
        return Card, tuple([getattr(self, field.name) for field in fields(self)])

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Only a release's pickle has a state. Its card had the fields of its first step."""
        first = Step(
            **{field.name: state[field.name] for field in fields(Step) if field.name in state}
        )
        state["steps"] = (first, *state.get("later_steps", ()))
        for field in fields(self):
            object.__setattr__(self, field.name, state.get(field.name, field.default))


class Order:
    """A card as the console holds it, with what a game needs of it worked out."""

    def __init__(self, card: Card, number: i64) -> None:
        self.card: Final = card
        # Its card's place in the edition.
        self.number: Final = number
        self.comes_first: Final = card.first
        self.move: Final = f"card {card.id}"
        self.steps: Final = card.steps
        self.first_step: Final = self.steps[0]


class Edition:
    """A track, a deck and the odds. It never changes, so games share one."""

    def __init__(
        self,
        name: str,
        spinner: tuple[int, ...],
        safe_chance: Fraction,
        orb_chance: Fraction,
        house_pieces: int,
        robot_setback: int,
        robot_start: int,
        spiral_start: int,
        track: tuple[Space, ...],
        tokens: tuple[Token, ...],
        cards: tuple[Card, ...],
        format: int = 1,  # noqa: A002 - the file's key
        language: str | None = None,
        author: str | None = None,
    ) -> None:
        self.name: Final = name
        self.spinner: Final = spinner
        self.safe_chance: Final = safe_chance
        self.orb_chance: Final = orb_chance
        self.house_pieces: Final = house_pieces
        self.robot_setback: Final = robot_setback
        self.robot_start: Final = robot_start
        self.spiral_start: Final = spiral_start
        self.track: Final = track
        self.tokens: Final = tokens
        self.cards: Final = cards
        self.format: Final = format
        self.language: Final = language
        self.author: Final = author

        self.final: Final = len(track)
        # Indexed by position. Earth counts as white (N2).
        self.spaces: Final = (Space(Color.WHITE), *track)
        self.colors: Final = [space.color for space in self.spaces]
        self.features: Final = [space.feature for space in self.spaces]
        self.z_spaces: Final = self.spaces_with(Feature.Z)
        self.tsouris: Final = next(iter(self.spaces_with(Feature.TSOURIS)), None)
        self.tsouris_or_nowhere: Final[i64] = self.tsouris or NOWHERE

        # What each kind of chance can answer, spelled once and not at every question.
        self.faces: Final = sorted(spinner)
        self.spin_moves: Final = [f"spin {face}" for face in self.faces]
        self.token_moves: Final = [f"token {token}" for token in tokens]
        orders = [Order(card, number) for number, card in enumerate(cards)]
        self.card_by_move: Final = {order.move: order.card for order in orders}
        self.steps_by_move: Final = {order.move: order.steps for order in orders}
        # The console is loaded with those that come first on top (C3).
        orders.sort(key=lambda order: not order.comes_first)
        self.orders: Final = [order for order in orders for _ in range(order.card.count)]
        self.card_moves: Final = [order.move for order in self.orders]
        self.safe_odds: Final = float(safe_chance)
        self.orb_odds: Final = float(orb_chance)

    def with_cards(self, cards: tuple[Card, ...]) -> "Edition":
        return Edition(
            self.name,
            self.spinner,
            self.safe_chance,
            self.orb_chance,
            self.house_pieces,
            self.robot_setback,
            self.robot_start,
            self.spiral_start,
            self.track,
            self.tokens,
            cards,
            self.format,
            self.language,
            self.author,
        )

    def spaces_with(self, feature: Feature) -> list[int]:
        return [number for number, space in enumerate(self.track, 1) if space.feature is feature]

    def all_steps(self) -> list[Step]:
        return [step for card in self.cards for step in card.all_steps]

    def _parts(self) -> tuple[object, ...]:
        return (
            self.name,
            self.spinner,
            self.safe_chance,
            self.orb_chance,
            self.house_pieces,
            self.robot_setback,
            self.robot_start,
            self.spiral_start,
            self.track,
            self.tokens,
            self.cards,
            self.format,
            self.language,
            self.author,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Edition) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        return f"<Edition {self.name!r}>"
