"""The commands for whoever runs a server. They import it late, so that the rest start quickly."""

from typing import Annotated

import typer

from zathura_game.server import DEFAULT_PORT

Database = Annotated[
    str | None,
    typer.Option("--db", envvar="ZATHURA_DB", help="A SQLite file, or a postgresql:// URL."),
]
GameId = Annotated[str, typer.Argument(help="As the games command lists it.")]


def open_in_browser() -> None:
    from zathura_game.server import serving

    serving.open_in_browser()


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.  [default: this computer only]")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on this network.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players use, through a proxy.")
    ] = None,
    db: Database = None,
    passphrase: Annotated[
        str | None,
        typer.Option(
            envvar="ZATHURA_PASSPHRASE", help="Needed to open a table or to run a simulation."
        ),
    ] = None,
) -> None:
    """Run the server alone."""
    from zathura_game.server import serving

    serving.serve(host, port, db, lan=lan, public_url=public_url, passphrase=passphrase)


def games(db: Database = None) -> None:
    """List a server's games and their seats."""
    from zathura_game.cli.listing import show_games
    from zathura_game.server.tables.operator import list_games

    show_games(list_games(db))


def reissue(game: GameId, seat: int, db: Database = None) -> None:
    """Make a code that moves a seat to another browser."""
    from zathura_game.cli.listing import show_ticket
    from zathura_game.server.tables.operator import reissue_seat

    show_ticket(reissue_seat(db, game, seat))


def delete(
    game: GameId,
    db: Database = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a game for good."""
    from zathura_game.server.tables.operator import delete_game

    if not yes:
        typer.confirm("Delete this game for good?", abort=True)
    delete_game(db, game)
    print("Deleted.")


COMMANDS = (serve, games, reissue, delete)
