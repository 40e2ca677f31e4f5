"""Mistakes that a user can make. Each message is fit to show as it is."""


class ZathuraError(Exception):
    """Bad input of any kind."""


class IllegalMove(ZathuraError, ValueError):
    """The move does not answer the game's question."""


class SetupError(ZathuraError, ValueError):
    """The players, bots or house rules asked for cannot make a game."""


class EditionError(ZathuraError, ValueError):
    """An edition cannot be read, or breaks a limit."""


class RecordError(ZathuraError, ValueError):
    """A record cannot be read, written or replayed."""


class StoreError(ZathuraError):
    """The database cannot be opened, read or written."""


class ServerError(ZathuraError):
    """The server cannot start."""
