"""Mistakes that a user can make. Each message is fit to show as it is."""

from collections.abc import Iterator
from contextlib import contextmanager


class ZathuraError(Exception):
    """Bad input of any kind."""


class IllegalMove(ZathuraError, ValueError):
    """The move does not answer the game's question."""


class SetupError(ZathuraError, ValueError):
    """The players, bots or house rules asked for cannot make a game."""


class WrongType(SetupError, TypeError):
    """A program passed the wrong kind of thing."""


class EditionError(ZathuraError, ValueError):
    """An edition cannot be read, or breaks a limit."""


class RecordError(ZathuraError, ValueError):
    """A record cannot be read, written or replayed."""


class StoreError(ZathuraError):
    """The database cannot be opened, read or written."""


class ServerError(ZathuraError):
    """The server cannot start."""


class SimulationError(ZathuraError):
    """A bot or a worker failed, or the report cannot be written."""


class MissingExtra(ZathuraError, ImportError):
    """A feature needs packages that are not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Goes around the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs the {extra} extra, since {error.name} is not installed. "
            f'In your clone of the project, run: python -m pip install ".[{extra}]"'
        ) from None
