"""Where everything stands (S), and the questions that are still to be asked."""

from enum import StrEnum
from typing import ClassVar, Final, Literal

from zathura_game.rules.edition import EARTH, Card, Edition, Token
from zathura_game.rules.events import AnyEvent, Event, NothingHappened, Reason
from zathura_game.rules.house_rules import HouseRule

SEATS: Final = (0, 1, 2, 3)

Winner = int | Literal["zorgons"] | None

# Worked out once, since playouts need them all the time. Nothing may change them.
_OTHERS: Final = [
    [[(turn + step) % players for step in range(1, players)] for turn in range(players)]
    for players in range(len(SEATS) + 1)
]
_PICKS: Final = [f"pick {seat}" for seat in SEATS]
_TOKEN_IN: Final = {
    f"{verb} {token}": token for verb in ("token", "play", "offer", "take") for token in Token
}


class State:
    def __init__(self, edition: Edition, players: int, house_rules: tuple[HouseRule, ...]) -> None:
        self.edition = edition
        self.players = players
        self.house_rules = house_rules

        self.turn = players - 1  # so that the first turn to begin is seat 0's
        # The rules' "you": whose turn it is, but for another ship that is obeying a step (K3).
        self.you = self.turn
        self.turns = 0
        self.ships = [EARTH] * players
        self.held = [False] * players
        self.owes_turn = [False] * players
        self.tokens: list[list[Token]] = [[] for _ in range(players)]
        self.robot = edition.robot_start
        self.house = edition.house_pieces
        self.orb_open = False
        self.winner: int | None = None

        # Drawn from at random and never shuffled, so these hold moves and keep no secret.
        self.console = list(edition.card_moves)
        self.face_down = list(edition.token_moves)
        self.token_spaces = list(edition.z_spaces)
        self.used_cards: list[Card] = []
        self.used_tokens: list[Token] = []

        self.star_spent = False
        # In format 2, the step being done: (step,) or (step, option, its step), counting from 1.
        self.place: tuple[int, ...] = ()
        # The last one is asked first. When none is left, the next turn begins.
        self.pending: list[Question] = []
        # Where the move being played tells what happens. None when nobody is listening.
        self.events: list[Event] | None = None
        # If it is a list, it gets a copy of the state as each event leaves it.
        self.trail: list[State] | None = None

    def copy(self) -> "State":
        twin = State(self.edition, self.players, self.house_rules)
        twin.turn = self.turn
        twin.you = self.you
        twin.turns = self.turns
        twin.ships = self.ships.copy()
        twin.held = self.held.copy()
        twin.owes_turn = self.owes_turn.copy()
        twin.tokens = [hand.copy() for hand in self.tokens]
        twin.robot = self.robot
        twin.house = self.house
        twin.orb_open = self.orb_open
        twin.winner = self.winner
        twin.console = self.console.copy()
        twin.face_down = self.face_down.copy()
        twin.token_spaces = self.token_spaces.copy()
        twin.used_cards = self.used_cards.copy()
        twin.used_tokens = self.used_tokens.copy()
        twin.star_spent = self.star_spent
        twin.place = self.place
        twin.pending = self.pending.copy()
        return twin

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.house == 0

    @property
    def winning_side(self) -> Winner:
        return "zorgons" if self.house == 0 else self.winner

    @property
    def here(self) -> int:
        """The position of your ship."""
        return self.ships[self.you]

    def others(self) -> list[int]:
        """The other seats, starting with the one after yours."""
        return _OTHERS[self.players][self.you]

    def on_tsouris(self, seat: int) -> bool:
        return self.ships[seat] == self.edition.tsouris

    def ask(self, question: "Question") -> None:
        """Put a question ahead of all that are pending."""
        self.pending.append(question)

    def tell(self, event: AnyEvent) -> None:
        """A rule changes the state first, and then tells of it."""
        if self.events is not None:
            self.events.append(event)
            if self.trail is not None:
                self.trail.append(self.copy())

    def nothing_happens(self, reason: Reason) -> None:
        self.tell(NothingHappened(self.you, reason))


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


class Question:
    """Something that the game waits on. It never changes once made, so copies share it."""

    kind: ClassVar[Ask]

    def __init__(self, actor: int) -> None:
        self.actor = actor

    def comes_up(self, state: State) -> bool:
        """Called when it reaches the top. False means that it settled itself, unasked."""
        return True

    def moves(self, state: State) -> list[str]:
        """The legal answers, in order. For chance, equally likely outcomes may repeat."""
        raise NotImplementedError

    def answer(self, state: State, move: str) -> None:
        raise NotImplementedError


class Chance(Question):
    """A question for luck. Unless a subclass weighs them, its moves are equally likely."""

    def odds(self, state: State) -> dict[str, float]:
        bag = self.moves(state)
        counts: dict[str, int] = {}
        for move in bag:
            counts[move] = counts.get(move, 0) + 1
        return {move: count / len(bag) for move, count in counts.items()}

    def outcome(self, state: State, luck: float) -> str:
        """The move that a random number, from 0 up to 1, stands for."""
        bag = self.moves(state)
        return bag[int(luck * float(len(bag)))]


class Toss(Chance):
    """Chance with a good outcome and a bad one."""

    good: ClassVar[str]
    bad: ClassVar[str]

    def good_odds(self, state: State) -> float:
        raise NotImplementedError

    def moves(self, state: State) -> list[str]:
        good = self.good_odds(state)
        if good == 0:
            return [self.bad]
        return [self.good] if good == 1 else [self.good, self.bad]

    def odds(self, state: State) -> dict[str, float]:
        good = self.good_odds(state)
        return {move: good if move == self.good else 1 - good for move in self.moves(state)}

    def outcome(self, state: State, luck: float) -> str:
        return self.good if luck < self.good_odds(state) else self.bad


class Choice(Question):
    """A question for a player. With one option, that option is taken without asking."""

    def comes_up(self, state: State) -> bool:
        moves = self.moves(state)
        if len(moves) > 1:
            return True
        state.pending.pop()
        self.answer(state, moves[0])
        return False


class Duty(Question):
    """Something that waits its turn among the questions, and is then done without asking."""

    def comes_up(self, state: State) -> bool:
        state.pending.pop()
        self.do(state)
        return False

    def do(self, state: State) -> None:
        raise NotImplementedError


def picks(seats: list[int]) -> list[str]:
    return [_PICKS[seat] for seat in seats]


def take_out(bag: list[str], move: str) -> None:
    """The same as `bag.remove(move)`, but compiled it compares strings much faster."""
    for index, each in enumerate(bag):
        if each == move:
            del bag[index]
            return


def number_in(move: str) -> int:
    """The 4 of `spin 4`, or the 2 of `pick 2`."""
    return int(move.partition(" ")[2])


def token_in(move: str) -> Token:
    """The FIRE of `token fire`, `play fire`, `offer fire` or `take fire`."""
    return _TOKEN_IN[move]
