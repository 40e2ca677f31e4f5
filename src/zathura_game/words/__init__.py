"""The game in words, the same on every screen."""

from zathura_game.words.house_rules import HOUSE_RULES
from zathura_game.words.prompts import Option, Prompt, prompt_for
from zathura_game.words.story import STOPPED, Storyteller

__all__ = ["HOUSE_RULES", "STOPPED", "Option", "Prompt", "Storyteller", "prompt_for"]
