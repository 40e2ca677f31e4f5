"""A simulation at the prompt: a progress bar, then whatever was played."""

import dataclasses
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from zathura_game.rules.edition import Edition
from zathura_game.simulation.changes import changes_between
from zathura_game.simulation.checking import warning_about
from zathura_game.simulation.figures import figures_of
from zathura_game.simulation.plan import Plan
from zathura_game.simulation.running import play_runs
from zathura_game.simulation.runs import Run
from zathura_game.simulation.study import Difference, Study, compare, runs_of
from zathura_game.terminal import reports
from zathura_game.terminal.screen import Screen
from zathura_game.words.phrases import count

_INTERRUPTED = 130


def simulate(
    plan: Plan,
    jobs: int,
    against: Edition | None,
    labels: list[str],
    page: Path | None,
    as_json: bool,
) -> int:
    """Returns the exit status. `labels` are what to call the editions."""
    if page:
        # Late, because it is slow to load and takes an extra.
        from zathura_game.simulation import report

        report.check_destination(page)
    plans = [plan, dataclasses.replace(plan, edition=against)] if against else [plan]
    studies = [Study(each) for each in plans] if page or against else []
    runs = runs_of(studies) or [Run(plan)]
    finished = _play(runs, jobs)
    if not all(run.tally.games for run in runs):
        return _INTERRUPTED

    shown = [study.main for study in studies] or runs
    differences = compare(*studies) if against else None
    try:
        if as_json:
            _print_json(shown, differences)
        else:
            _print_text(shown, labels, differences)
    finally:  # even if the figures went into a pipe that has closed
        if page:
            report.write_report(studies, labels, page)
    if page:
        Screen(stderr=as_json).say(f"The report is in {page}", wrap=False)
    return 0 if finished else _INTERRUPTED


def _play(runs: list[Run], jobs: int) -> bool:
    """False if Ctrl-C cut it short."""
    games = sum(run.plan.games for run in runs)
    try:
        with _progress_bar(games) as progress:
            play_runs(runs, jobs, progress=progress)
    except KeyboardInterrupt:
        played = sum(run.tally.games for run in runs)
        Screen(stderr=True).say(f"Stopped after {played:,} of {count(games, 'game')}.", "yellow")
        return False
    return True


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """It goes to standard error, and only to a terminal."""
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


def _print_text(runs: list[Run], labels: list[str], differences: list[Difference] | None) -> None:
    for run, label in zip(runs, labels, strict=True):
        reports.show_figures(label, figures_of(run), warning_about([run]))
    if differences is not None:
        reports.show_differences(differences, *labels)
        reports.show_changes(changes_between(*[run.plan.edition for run in runs]))


def _print_json(runs: list[Run], differences: list[Difference] | None) -> None:
    figures, *others = [dataclasses.asdict(figures_of(run)) for run in runs]
    if differences is not None:
        figures["against"] = others[0]
        figures["differences"] = [
            {"figure": d.title, "value": d.ours.value, "against": d.theirs.value, "real": d.real}
            for d in differences
        ]
    print(json.dumps(figures))
