"""The commands for whoever runs a server. They import it late, so that the rest start quickly."""

from typing import Annotated

import typer

from zathura_game.web import DEFAULT_HOST, DEFAULT_PORT


def open_in_browser() -> None:
    from zathura_game.web import server

    server.open_in_browser()


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    db: Annotated[str | None, typer.Option(help="A SQLite file, by path or URL.")] = None,
) -> None:
    """Run the server alone."""
    from zathura_game.web import server

    server.serve(host, port, db)


COMMANDS = (serve,)
