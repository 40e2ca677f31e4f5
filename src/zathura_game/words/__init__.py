"""The game in words, the same on every screen."""

from zathura_game.words.page import page_words
from zathura_game.words.story import Storyteller

__all__ = ["Storyteller", "page_words"]
