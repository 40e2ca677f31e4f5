"""What each step of a card does (C), and cards of several steps (K1 to K4)."""

from typing import Final, assert_never

from mypy_extensions import i64, mypyc_attr

from zathura_game.rules.defense import face
from zathura_game.rules.edition import Effect, Option, Step, Who
from zathura_game.rules.ending import lose_piece, regain_piece
from zathura_game.rules.events import Harm, OptionChosen, Reason, ShipPicked
from zathura_game.rules.flights import destination, fly_to, lose_turn, spin_again
from zathura_game.rules.movement import space_after
from zathura_game.rules.navigation import navigate
from zathura_game.rules.questions import Choice, Duty, PickSeat
from zathura_game.rules.robot import guard_next_token
from zathura_game.rules.robot_attack import robot_attacks
from zathura_game.rules.state import Ask, State
from zathura_game.rules.stealing import steal
from zathura_game.rules.trading import order_trade
from zathura_game.rules.zorgons import ZORGONS

CHOOSE_MOVES: Final = ["choose 1", "choose 2", "choose 3"]


def obey(state: State, step: Step) -> None:  # noqa: C901 - a flat table
    effect = step.effect
    match effect:
        case Effect.MOVE:
            fly_to(state, space_after(state, step.spaces))
        case Effect.JUMP:
            fly_to(state, destination(state, step.to))
        case Effect.SPIN_AGAIN:
            spin_again(state)
        case Effect.LOSE_TURN:
            lose_turn(state)
        case Effect.TRADE:
            order_trade(state, step.partner)
        case Effect.DAMAGE:
            lose_piece(state, Harm.CARD)
        case Effect.NAVIGATE:
            navigate(state)
        case Effect.ZORGONS:
            face(state, ZORGONS)
        case Effect.ROBOT:
            robot_attacks(state)
        case Effect.ROBOT_GUARD:
            guard_next_token(state)
        case Effect.NONE:
            is_alone = len(state.place) < 2 and len(state.used_cards[-1].steps) == 1
            state.nothing_happens(Reason.QUIET_CARD if is_alone else Reason.QUIET_STEP)
        case Effect.CHOOSE:
            state.ask(Choose(state.you.seat, step.options))
        case Effect.STEAL:
            steal(state)
        case Effect.REPAIR:
            regain_piece(state)
        case _:
            assert_never(effect)


def do_in_order(state: State, steps: tuple[Step, ...], within: tuple[int, ...]) -> None:
    """K1. All that follows from a step is asked ahead of the steps that wait."""
    for number in range(len(steps), 0, -1):
        state.ask(BeginStep(state.turn, steps[number - 1], within + (number,)))  # noqa: RUF005


@mypyc_attr(acyclic=True, free_list_len=1)
class BeginStep(Duty):
    """K2: the list of ships is fixed now."""

    def __init__(self, actor: i64, step: Step, place: tuple[int, ...]) -> None:
        super().__init__(actor)
        self.step: Final = step
        self.place: Final = place

    def do(self, state: State) -> None:
        state.you = state.ships[self.actor]
        state.place = self.place
        if self.step.who is Who.YOU:
            state.ask(ObeyStep(self.actor, self.step))
        elif self.step.who is Who.PICK:
            state.ask(PickShip(self.actor, state.you.others, self.step))
        else:
            for seat in reversed(_ships_named(state, self.step.who)):
                state.ask(ObeyStep(seat, self.step))


def _ships_named(state: State, who: Who) -> list[int]:
    if who is Who.OTHERS:
        return state.you.others
    everyone: list[int] = [state.you.seat, *state.you.others]
    if who is Who.EVERYONE:
        return everyone
    spaces = [ship.space for ship in state.ships]
    space = max(spaces) if who is Who.LEADER else min(spaces)
    return [seat for seat in everyone if spaces[seat] == space]


@mypyc_attr(acyclic=True, free_list_len=1)
class PickShip(PickSeat):
    """K2: any of the others, even if the step can change nothing."""

    kind = Ask.SHIP

    def __init__(self, actor: i64, seats: list[int], step: Step) -> None:
        super().__init__(actor, seats)
        self.step: Final = step

    def answer(self, state: State, index: i64) -> None:
        seat = self.seats[index]
        state.tell(ShipPicked(self.actor, seat))
        state.ask(ObeyStep(seat, self.step))


@mypyc_attr(acyclic=True, free_list_len=1)
class ObeyStep(Duty):
    """K3: as if it were their own card, and in a chain of landings of its own."""

    def __init__(self, actor: i64, step: Step) -> None:
        super().__init__(actor)
        self.step: Final = step

    def do(self, state: State) -> None:
        state.you = state.ships[self.actor]
        state.star_spent = False
        obey(state, self.step)


@mypyc_attr(acyclic=True, free_list_len=1)
class Choose(Choice):
    """K4: every option is always offered."""

    kind = Ask.CHOOSE

    def __init__(self, actor: i64, options: tuple[Option, ...]) -> None:
        super().__init__(actor)
        self.options: Final = options

    def count(self, state: State) -> int:
        return len(self.options)

    def move(self, state: State, index: i64) -> str:
        return CHOOSE_MOVES[index]

    def answer(self, state: State, index: i64) -> None:
        number, step = int(index) + 1, state.place[0]
        state.tell(OptionChosen(self.actor, state.used_cards[-1].id, step, number))
        steps = self.options[index].steps
        if steps:
            do_in_order(state, steps, (step, number))
        else:
            state.nothing_happens(Reason.QUIET_STEP)
