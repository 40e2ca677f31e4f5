"""A position, as a screen is shown it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, cast

from zathura_game.bots.friendly import sensible_choice
from zathura_game.editions.dictionaries import step_to_dict
from zathura_game.editions.missions import is_together
from zathura_game.presenter.protocol import Board, Option, Prompt, Step, View
from zathura_game.rules.game import MOVE_CAP
from zathura_game.rules.position import Position
from zathura_game.rules.question_view import QuestionView
from zathura_game.words.prompts import Prompter
from zathura_game.words.steps import describe_steps


def spelled(member: StrEnum) -> Any:
    """Its text, which equals it and is encoded ten times as fast. So compare with ==, not `is`."""
    return str(member)


def board_of(position: Position) -> Board:
    return {
        "ships": list(position.ships),
        "held": list(position.held),
        "tokens": [[spelled(token) for token in hand] for hand in position.tokens],
        "robot": position.robot,
        "house": position.house,
        "house_shown": position.house_shown,
        "orb_open": position.orb_open,
        "winner": position.winner,
        "turn": position.turn,
        "owes_turn": list(position.owes_turn),
        "token_spaces": list(position.token_spaces),
        "cards_left": position.cards_left,
        "used_cards": len(position.used_cards),
        "used_tokens": len(position.used_tokens),
    }


def view_of(position: Position, number: int, names: Sequence[str], board: Board) -> View:
    stopped = position.winner is None and number >= MOVE_CAP
    question = None if stopped else position.question
    view = cast(View, board.copy())
    view["number"] = number
    view["stopped"] = stopped
    view["prompt"] = None if question is None else _prompt(position, question, names)
    view["suggested"] = None if question is None else _suggested(position, question)
    return view


def _prompt(position: Position, question: QuestionView, names: Sequence[str]) -> Prompt:
    prompter = Prompter(position, question, names, is_together(position.edition))
    options: list[Option] = [{"act": act, "label": prompter.label(act)} for act in question.acts]
    for option, own in zip(options, question.options, strict=False):
        option["detail"] = describe_steps(own.steps, position.edition)
        option["steps"] = [cast(Step, step_to_dict(step)) for step in own.steps]
    return {
        "kind": spelled(question.kind),
        "actor": question.actor,
        "out_of_turn": question.actor != position.turn,
        "is_chance": question.is_chance,
        "text": prompter.text(),
        "options": options,
    }


def _suggested(position: Position, question: QuestionView) -> str:
    return question.acts[0] if question.is_chance else sensible_choice(position, question)
