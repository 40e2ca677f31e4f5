"""All that a screen is told, in one language."""

from zathura_game.presenter.explaining import guide
from zathura_game.presenter.files import chances_of, checked_edition, replay_of
from zathura_game.presenter.messages import problem, refused_message, seating_message
from zathura_game.presenter.offerings import options
from zathura_game.presenter.presenter import Presenter, compact_json
from zathura_game.presenter.recap import recap_of

__all__ = [
    "Presenter",
    "chances_of",
    "checked_edition",
    "compact_json",
    "guide",
    "options",
    "problem",
    "recap_of",
    "refused_message",
    "replay_of",
    "seating_message",
]
