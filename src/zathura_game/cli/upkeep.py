"""The commands that look after a server's games, whether or not it is running."""

import signal
import sys
from typing import Annotated

import typer

from zathura_game.cli.hosting import Database
from zathura_game.cli.options import require_text
from zathura_game.server.process.signals import stop_signals
from zathura_game.words.phrases import count

GameId = Annotated[str, typer.Argument(help="As the games command lists it.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]

# More than any database holds, and small enough for both of them.
_MOST = 10**9


def games(
    db: Database = None,
    limit: Annotated[
        int | None, typer.Option(min=1, max=_MOST, help="Only so many of the latest.")
    ] = None,
) -> None:
    """List a server's games and their seats, the latest first."""
    from zathura_game.cli.listing import show_games
    from zathura_game.server.tables.operator import list_games

    if not show_games(list_games(db, limit)):
        print("There are no games yet.")


def reissue(game: GameId, seat: int, db: Database = None) -> None:
    """Make a code that moves a seat to another browser."""
    import asyncio

    from zathura_game.cli.listing import show_ticket
    from zathura_game.server.tables.operator import reissue_seat

    require_text([game])
    show_ticket(asyncio.run(reissue_seat(db, game, seat)))


def delete(game: GameId, db: Database = None, yes: Yes = False) -> None:
    """Delete a game for good."""
    import asyncio

    from zathura_game.server.tables.operator import delete_game

    require_text([game])
    if not yes:
        typer.confirm("Delete this game for good?", abort=True)
    asyncio.run(delete_game(db, game))
    print("Deleted.")


def prune(
    older_than: Annotated[
        int, typer.Option(min=0, max=_MOST, metavar="DAYS", help="Days since a game's last move.")
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Games that were never finished go too.")
    ] = False,
    db: Database = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would go.")] = False,
    yes: Yes = False,
) -> None:
    """Delete old finished games, after showing which."""
    from zathura_game.cli.listing import show_games
    from zathura_game.server.tables.operator import old_games

    _stop_tidily()
    with old_games(db, older_than, unfinished_too=unfinished) as old:
        shown = show_games(old.listings())
        print(f"{count(shown, 'game')} would go.", flush=True)
        if dry_run or not shown:
            return
        if not yes:
            typer.confirm("Delete them for good?", abort=True)
        print(f"Deleted {count(old.delete(), 'game')}.")


def backup(
    file: Annotated[str, typer.Argument(help="A file that is not there yet.")], db: Database = None
) -> None:
    """Save every game and edition in one SQLite file, even during play."""
    from zathura_game.server.store.copying import back_up

    _stop_tidily()
    print(f"Backed up {count(back_up(db, file), 'game')}.")


def copy(
    source: Annotated[str, typer.Argument(help="A database, or a backup.")],
    target: Annotated[
        str,
        typer.Argument(
            envvar="ZATHURA_DB",
            help="A postgresql:// URL with no games, or a file that is not there yet.",
        ),
    ],
) -> None:
    """Copy every game into PostgreSQL, or restore a backup."""
    from zathura_game.server.store.copying import copy_games

    _stop_tidily()
    print(f"Copied {count(copy_games(source, target), 'game')}.")


def _stop_tidily() -> None:
    """A service manager's stop, or a closed terminal, then clears up as Ctrl-C does."""
    for stop in set(stop_signals()) - {signal.SIGINT}:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))


COMMANDS = (games, reissue, delete, prune, backup, copy)
