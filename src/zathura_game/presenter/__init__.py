"""All that a screen at a table is told, in one language."""

from zathura_game.presenter.explaining import guide
from zathura_game.presenter.messages import problem, refused_message, seating_message
from zathura_game.presenter.presenter import Presenter

__all__ = ["Presenter", "guide", "problem", "refused_message", "seating_message"]
