"""Where everything stands (S), and the stack of questions that are still to be asked."""

from enum import StrEnum
from typing import ClassVar, Final, Literal

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.edition import EARTH, Card, Edition, Order, Token
from zathura_game.rules.events import AnyEvent, Event, NothingHappened, Reason
from zathura_game.rules.house_rules import HouseRule

SEATS: Final = (0, 1, 2, 3)
# The index of a move that is not legal.
ILLEGAL: Final = -1

Winner = int | Literal["zorgons"] | None

# Worked out once, since every game needs them. Nothing may change them.
_OTHERS: Final = [
    [[(seat + step) % players for step in range(1, players)] for seat in range(players)]
    for players in range(len(SEATS) + 1)
]


@mypyc_attr(acyclic=True)
class Ship:
    """A player's ship, and all else that is theirs."""

    def __init__(self, seat: i64, others: list[int], tokens: list[Token]) -> None:
        self.seat: Final = seat
        # The other seats, starting with the one after this.
        self.others: Final = others
        self.tokens: Final = tokens
        self.space: i64 = EARTH
        self.held = False
        self.owes_turn = False

    def copy(self) -> "Ship":
        twin = Ship(self.seat, self.others, self.tokens.copy())
        twin.space = self.space
        twin.held = self.held
        twin.owes_turn = self.owes_turn
        return twin

    def holds(self, kind: Token) -> bool:
        return any(token is kind for token in self.tokens)


@mypyc_attr(acyclic=True)
class State:
    def __init__(
        self,
        edition: Edition,
        house_rules: tuple[HouseRule, ...],
        ships: list[Ship],
        console: list[Order],
        face_down: list[Token],
        token_spaces: list[int],
        used_cards: list[Card],
        used_tokens: list[Token],
    ) -> None:
        self.edition: Final = edition
        self.house_rules: Final = house_rules
        self.ships: Final = ships
        # These two are drawn from at random and never shuffled, so they keep no secret.
        self.console: Final = console
        self.face_down: Final = face_down
        self.token_spaces: Final = token_spaces
        self.used_cards: Final = used_cards
        self.used_tokens: Final = used_tokens

        self.players: Final[i64] = len(ships)
        self.turn: i64 = len(ships) - 1  # so that the first turn to begin is seat 0's
        # The rules' "you": whose turn it is, but for another ship that is obeying a step (K3).
        self.you = ships[-1]
        self.robot: i64 = edition.robot_start
        self.house: i64 = edition.house_pieces
        self.orb_open = False
        self.is_over = False
        self.star_spent = False
        # In format 2, the step being done: (step,) or (step, option, its step), counting from 1.
        self.place: tuple[int, ...] = ()
        # The top of the stack, which is asked first.
        self.pending = NEXT_TURN

        self.turns: i64 = 0
        self.shut_orbs: i64 = 0

        # Whether anybody is told what happens. If not, the commonest events are not even made.
        self.watched = False
        self.events: list[Event] | None = None
        # If it is a list, it gets a copy of the state as each event leaves it.
        self.trail: list[State] | None = None

    def copy(self) -> "State":
        twin = State(
            self.edition,
            self.house_rules,
            [ship.copy() for ship in self.ships],
            self.console.copy(),
            self.face_down.copy(),
            self.token_spaces.copy(),
            self.used_cards.copy(),
            self.used_tokens.copy(),
        )
        twin.turn = self.turn
        twin.you = twin.ships[self.you.seat]
        twin.robot = self.robot
        twin.house = self.house
        twin.orb_open = self.orb_open
        twin.is_over = self.is_over
        twin.star_spent = self.star_spent
        twin.place = self.place
        twin.pending = self.pending
        twin.turns = self.turns
        twin.shut_orbs = self.shut_orbs
        return twin

    @property
    def winner(self) -> Winner:
        if not self.is_over:
            return None
        return "zorgons" if self.house == 0 else int(self.turn)

    def on_tsouris(self, ship: Ship) -> bool:
        return ship.space == self.edition.tsouris_or_nowhere

    def ask(self, question: "Question") -> None:
        """Put a new question ahead of all that are pending."""
        question.then = self.pending
        self.pending = question

    def tell_to(self, events: list[Event] | None) -> None:
        self.events = events
        self.watched = events is not None

    def tell(self, event: AnyEvent) -> None:
        """A rule changes the state first, and then tells of it."""
        events = self.events
        if events is not None:
            events.append(event)
            if self.trail is not None:
                self.trail.append(self.copy())

    def nothing_happens(self, reason: Reason) -> None:
        if self.watched:
            self.tell(NothingHappened(self.you.seat, reason))


def set_up(edition: Edition, players: int, house_rules: tuple[HouseRule, ...]) -> State:
    """S1."""
    return State(
        edition,
        house_rules,
        ships=[Ship(seat, _OTHERS[players][seat], []) for seat in range(players)],
        console=edition.orders.copy(),
        face_down=list(edition.tokens),
        token_spaces=edition.z_spaces.copy(),
        used_cards=[],
        used_tokens=[],
    )


class Ask(StrEnum):
    """The kinds of question."""

    SPIN = "spin"
    CARD = "card"
    TOKEN = "token"
    ROLL = "roll"
    ORB = "orb"
    LEVER = "lever"
    DEFEND = "defend"
    OFFER = "offer"
    ACCEPT = "accept"
    ROLLER = "roller"
    TRADE = "trade"
    CHOOSE = "choose"
    SHIP = "ship"
    STEAL = "steal"
    TAKE = "take"


@mypyc_attr(acyclic=True)
class Question:
    """Something that the game waits on. It never changes once asked, so copies share it.

    It is answered by the index of a move, so that a playout need not spell any.
    """

    kind: ClassVar[Ask]
    # The one below it on the stack.
    then: "Question"

    def __init__(self, actor: i64) -> None:
        self.actor: Final = actor

    def comes_up(self, state: State) -> bool:
        """Called when it reaches the top. False means that it settled itself, unasked."""
        return True

    def count(self, state: State) -> int:
        """How many moves there are. For chance, equally likely outcomes may repeat."""
        raise NotImplementedError

    def move(self, state: State, index: i64) -> str:
        """As a record spells it."""
        raise NotImplementedError

    def answer(self, state: State, index: i64) -> None:
        raise NotImplementedError

    def is_chance(self) -> bool:
        return False

    def draw(self, state: State, luck: float) -> i64:
        """The move that a random number, from 0 up to 1, stands for."""
        return int(luck * float(self.count(state)))

    def moves(self, state: State) -> list[str]:
        return [self.move(state, index) for index in range(self.count(state))]

    def index_of(self, state: State, move: str) -> i64:
        for index in range(self.count(state)):
            if self.move(state, index) == move:
                return index
        return ILLEGAL


# The bottom of the stack.
NEXT_TURN: Final = Question(0)


def number_in(move: str) -> int:
    """The 4 of `spin 4`, or the 2 of `pick 2`."""
    return int(move.partition(" ")[2])


def token_in(move: str) -> Token:
    """The FIRE of `token fire`, `play fire`, `offer fire` or `take fire`."""
    return Token(move.partition(" ")[2])
