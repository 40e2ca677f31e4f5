"""The game in words, the same on every screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from zathura_game.rules.game import Game
from zathura_game.rules.house_rules import HouseRule
from zathura_game.rules.state import Ask
from zathura_game.words.house_rules import describe_house_rule
from zathura_game.words.page import page_words
from zathura_game.words.prompts import Prompter
from zathura_game.words.story import Storyteller

__all__ = ["HOUSE_RULES", "Prompt", "Storyteller", "page_words", "prompt_for"]

# Only tests use the rest of this file.
HOUSE_RULES = {rule: describe_house_rule(rule) for rule in HouseRule}


@dataclass(frozen=True)
class Option:
    act: str
    label: str


@dataclass(frozen=True)
class Prompt:
    kind: Ask
    actor: int
    out_of_turn: bool
    text: str
    options: list[Option]


def prompt_for(game: Game, names: Sequence[str]) -> Prompt | None:
    position = game.position()
    if (asked := position.question) is None:
        return None
    prompter = Prompter(position, asked, names)
    options = [Option(act, prompter.label(act)) for act in asked.acts]
    return Prompt(asked.kind, asked.actor, asked.actor != asked.seat, prompter.text(), options)
