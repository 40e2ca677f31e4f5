"""Where a user's files are kept."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where a user's games are kept, unless they say otherwise."""
    return user_data_path("zathura-game", appauthor=False)
