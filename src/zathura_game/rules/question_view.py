"""The question that a position waits on, and what is at stake in it."""

from zathura_game.rules.defense import Accept, Danger, Defend, Offer
from zathura_game.rules.edition import Card, Option, Step, Token
from zathura_game.rules.events import Threat
from zathura_game.rules.movement import space_after_setback
from zathura_game.rules.navigation import Roll
from zathura_game.rules.questions import Chance, Duty
from zathura_game.rules.robot_attack import RobotAttack
from zathura_game.rules.state import NEXT_TURN, Ask, Question, State
from zathura_game.rules.stealing import PickHolder, TakeToken
from zathura_game.rules.steps import Choose, ObeyStep, PickShip
from zathura_game.rules.trading import PickTrade, obstacle_to_trade


class QuestionView:
    def __init__(self, state: State, question: Question) -> None:
        self._state = state
        self._question = question

    @property
    def kind(self) -> Ask:
        return self._question.kind

    @property
    def actor(self) -> int:
        return self._question.actor

    @property
    def seat(self) -> int:
        """Whose ship it is about. A helper or a roller is the actor for somebody else."""
        return self._state.you.seat

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._question.moves(self._state)))

    @property
    def acts(self) -> tuple[str, ...]:
        """What a player can do about it: for chance that is the bare verb, since luck answers."""
        return (str(self.kind),) if self.is_chance else self.moves

    @property
    def is_chance(self) -> bool:
        return self._question.is_chance()

    @property
    def odds(self) -> dict[str, float]:
        question = self._question
        return question.odds(self._state) if isinstance(question, Chance) else {}

    @property
    def threat(self) -> Threat | None:
        danger = self._danger()
        return None if danger is None else danger.threat

    @property
    def offers(self) -> dict[int, Token]:
        """The tokens offered so far, by seat."""
        question = self._question
        return dict(question.offers) if isinstance(question, (Offer, Accept)) else {}

    @property
    def in_line(self) -> tuple[int, ...]:
        """Who is still to be asked for help or to roll, or who can be traded with or robbed."""
        question = self._question
        if isinstance(question, (Offer, Roll)):
            return tuple(question.helpers[question.asked :])
        return tuple(question.seats) if isinstance(question, (PickTrade, PickHolder)) else ()

    def help_trades_places(self, helper: int) -> bool:
        """Whether the ships would change places, if this seat's token were taken."""
        danger = self._danger()
        if danger is None or not danger.help_trades_places(self._state):
            return False
        return obstacle_to_trade(self._state, self._state.ships[helper]) is None

    @property
    def chased_to(self) -> int:
        """Where the robot would send the ship."""
        return space_after_setback(self._state)

    @property
    def robot_came_from(self) -> int | None:
        danger = self._danger()
        return danger.came_from if isinstance(danger, RobotAttack) else None

    @property
    def still_due(self) -> tuple[Ask, ...]:
        """What else this turn is sure to ask."""
        waiting = reversed(self._waiting())
        return tuple([question.kind for question in waiting if not isinstance(question, Duty)])

    @property
    def options(self) -> tuple[Option, ...]:
        """Those of a `choose`, in the order of their moves."""
        question = self._question
        return question.options if isinstance(question, Choose) else ()

    @property
    def step(self) -> Step | None:
        """What the ship that is picked must do."""
        question = self._question
        return question.step if isinstance(question, PickShip) else None

    @property
    def holder(self) -> int | None:
        """Whose token is being taken."""
        question = self._question
        return question.holder if isinstance(question, TakeToken) else None

    @property
    def card(self) -> Card | None:
        """In format 2, the card that is being obeyed."""
        return self._state.used_cards[-1] if self._state.place else None

    @property
    def place(self) -> tuple[int, ...]:
        """How far that card has got: (step,) or (step, option, its step), counting from 1."""
        return self._state.place

    @property
    def still_to_obey(self) -> tuple[int, ...]:
        """The ships that this step has yet to reach."""
        return tuple([duty.actor for duty in self._waiting() if isinstance(duty, ObeyStep)])

    def _waiting(self) -> list[Question]:
        """What is pending after this question, the soonest first."""
        waiting, question = [], self._question.then
        while question is not NEXT_TURN:
            waiting.append(question)
            question = question.then
        return waiting

    def _danger(self) -> Danger | None:
        question = self._question
        return question.danger if isinstance(question, (Defend, Offer, Accept)) else None

    def __repr__(self) -> str:
        return f"<Question {self.kind.value!r} for seat {self.actor}>"
