"""A progress bar for simulations. It goes to standard error, and only to a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from zathura_game.terminal.screen import Screen


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    console = Screen(stderr=True).console
    with Progress(
        "Playing",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        disable=not console.is_terminal,
        transient=True,
        # Refreshing by itself takes a thread, and workers must not be forked beside one.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, completed=played, refresh=True)
