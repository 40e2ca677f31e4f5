"""What the rulebook does not fix: track, deck and odds. `zathura_game.editions` validates it."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Final

EARTH: Final = 0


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


class Destination(StrEnum):
    EARTH = "earth"
    TSOURIS = "tsouris"
    NEXT_TOKEN = "next_token"


class Partner(StrEnum):
    ANY = "any"
    LEADER = "leader"
    LAST = "last"


@dataclass(frozen=True)
class Space:
    color: Color
    feature: Feature | None = None


@dataclass(frozen=True)
class Card:
    id: str
    text: str
    effect: Effect
    count: int = 1
    spaces: int = 0
    to: Destination | None = None
    partner: Partner | None = None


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

        self.final: Final = len(track)
        # Indexed by position. Earth counts as white (N2).
        self.spaces: Final = (Space(Color.WHITE), *track)
        self.z_spaces: Final = self.spaces_with(Feature.Z)
        self.tsouris: Final = next(iter(self.spaces_with(Feature.TSOURIS)), None)

        # What each kind of chance can answer, spelled once and not at every question.
        self.spin_moves: Final = [f"spin {face}" for face in sorted(spinner)]
        self.face_by_move: Final = {f"spin {face}": face for face in spinner}
        self.token_moves: Final = [f"token {token}" for token in tokens]
        self.card_by_move: Final = {f"card {card.id}": card for card in cards}
        self.card_moves: Final = [
            move for move, card in self.card_by_move.items() for _ in range(card.count)
        ]
        self.safe_odds: Final = float(safe_chance)
        self.orb_odds: Final = float(orb_chance)

    def spaces_with(self, feature: Feature) -> list[int]:
        return [number for number, space in enumerate(self.track, 1) if space.feature is feature]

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
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Edition) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return Edition, self._parts()

    def __repr__(self) -> str:
        return f"<Edition {self.name!r}>"
