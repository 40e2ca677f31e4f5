"""The command line: arguments only.

A command imports its host when it runs, so that a server carries no terminal, nor the reverse.
"""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from zathura_game import ZathuraError
from zathura_game.cli import designing, hosting, playing, upkeep
from zathura_game.cli.streams import explain_failure, fail, prepare_streams
from zathura_game.rules.build import BUILD

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (*playing.COMMANDS, *hosting.COMMANDS, *upkeep.COMMANDS, *designing.COMMANDS):
    app.command()(command)


@app.callback(invoke_without_command=True)
def launch(
    context: typer.Context,
    show_version: Annotated[
        bool,
        typer.Option("--version", help="Print the version, and whether the rules are compiled."),
    ] = False,
) -> None:
    """Zathura, the space-race board game. With no command, it opens in your browser."""
    if show_version:
        print(f"zathura-game {version('zathura-game')} (rules: {BUILD})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from zathura_game.server import start

        start.open_in_browser()


def main() -> None:
    prepare_streams()
    try:
        try:
            app(prog_name="zathura-game")
        finally:
            sys.stdout.flush()
    except ZathuraError as error:
        fail(str(error))
    except OSError as error:
        fail(explain_failure(error))
