"""The question that the game waits on, in words, with what each answer will cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from zathura_game.rules.defense import Accept, Danger, Defend, Offer
from zathura_game.rules.events import Threat
from zathura_game.rules.game import Game
from zathura_game.rules.movement import space_after_setback
from zathura_game.rules.state import Ask, Question, State, number_in, token_in
from zathura_game.rules.trading import obstacle_to_trade
from zathura_game.words.phrases import count, journey, token_name


@dataclass(frozen=True)
class Option:
    """`act` is the move for a choice, and the bare verb (`spin`, `roll`) for chance."""

    act: str
    label: str


@dataclass(frozen=True)
class Prompt:
    kind: Ask
    actor: int
    out_of_turn: bool
    text: str
    options: list[Option]


_ONE_ACT = {
    Ask.SPIN: ("Spin the spinner!", "Spin"),
    Ask.CARD: ("Turn the key, then press GO for your card.", "GO"),
    Ask.TOKEN: ("Turn the token over.", "Turn it over"),
    Ask.ROLL: ("Roll the die. You need SAFE to save the house!", "Roll the die"),
    Ask.ORB: ("Spin the planet. If its orange face looks at you, you win!", "Spin the planet"),
    Ask.LEVER: ("Press the lever to escape from Tsouris-3!", "Press the lever"),
}


def prompt_for(game: Game, names: Sequence[str]) -> Prompt | None:
    state, question = game.state, game.question
    if question is None:
        return None
    out_of_turn = question.actor != state.turn
    if question.kind in _ONE_ACT:
        text, label = _ONE_ACT[question.kind]
        if out_of_turn:
            text = f"{names[state.turn]} needs your help. {text}"
        elif question.kind is Ask.SPIN and state.held[state.turn]:
            text = "Spin an even number to free the other ships!"
        options = [Option(question.kind.value, label)]
    else:
        text = _question(state, question, names)
        options = [
            Option(move, _label(state, question, move, names)) for move in game.legal_moves()
        ]
    return Prompt(question.kind, question.actor, out_of_turn, text, options)


def _enemy(danger: Danger) -> str:
    return "the Zorgons" if danger.threat is Threat.ZORGONS else "the robot"


def _question(state: State, question: Question, names: Sequence[str]) -> str:
    if isinstance(question, Defend):
        return f"What will you do about {_enemy(question.danger)}?"
    if isinstance(question, Offer):
        return (
            f"{names[state.turn]} needs a token to stop {_enemy(question.danger)}. Will you help?"
        )
    if isinstance(question, Accept):
        return f"Whose help will you take against {_enemy(question.danger)}?"
    if question.kind is Ask.ROLLER:
        return "Who should roll the die for you?"
    return "Who will you trade places with?"


def _label(state: State, question: Question, move: str, names: Sequence[str]) -> str:
    if isinstance(question, Defend):
        if move == "keep":
            return f"Keep your token: {_harm(state, question.danger, 'you go')}"
        return f"Play your {token_name(token_in(move))}, and stop {_enemy(question.danger)}"
    if isinstance(question, Offer):
        return _offer_label(state, question, move, names[state.turn])
    if isinstance(question, Accept) and move == "decline":
        return f"Say no, thank you: {_harm(state, question.danger, 'you go')}"
    other = number_in(move)
    trip = journey(state.here, state.ships[other])
    if isinstance(question, Accept):
        take = f"Take {names[other]}'s {token_name(question.offers[other])}"
        return take + _price(state, question.danger, other, trip)
    if question.kind is Ask.ROLLER:
        return f"Ask {names[other]} to roll: it costs nothing"
    return f"Trade with {names[other]}: you go {trip}"


def _offer_label(state: State, offer: Offer, move: str, asker: str) -> str:
    if move != "refuse":
        trip = journey(state.ships[offer.actor], state.here)
        play = f"Play your {token_name(token_in(move))} for {asker}"
        return play + _price(state, offer.danger, offer.actor, trip)
    if offer.offers:
        return "Don't help: someone else has offered already"
    unless = "unless someone else does, " if offer.unasked else ""
    return f"Don't help: {unless}{_harm(state, offer.danger, f'{asker} goes')}"


def _price(state: State, danger: Danger, helper: int, trip: str) -> str:
    if danger.help_trades_places(state) and obstacle_to_trade(state, helper) is None:
        return f", and trade places: you go {trip}"
    return ": you stay where you are"


def _harm(state: State, danger: Danger, who_goes: str) -> str:
    if danger.threat is not Threat.ZORGONS:
        return f"{who_goes} back {journey(state.here, space_after_setback(state))}"
    if state.house == 1:
        return "the house loses its last piece, and the Zorgons win"
    return f"the house loses a piece ({count(state.house - 1, 'piece')} left)"
