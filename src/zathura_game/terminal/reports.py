"""What `new`, `check` and `simulate` print."""

from pathlib import Path

from zathura_game.rules.edition import Edition
from zathura_game.simulation import Figures
from zathura_game.simulation.changes import Change
from zathura_game.simulation.checking import facts_of, warning_for
from zathura_game.simulation.study import Difference
from zathura_game.terminal.saving import command_line
from zathura_game.terminal.screen import Screen
from zathura_game.words.catalogue import tr
from zathura_game.words.phrases import count, one_line

_MOST_CHANGES = 10


def show_next_steps(file: Path, source: str) -> None:
    screen = Screen()
    screen.say(f"{file} is a copy of {source}. Edit it, then try:", "bold green", wrap=False)
    for step in (
        ["check", str(file)],
        ["simulate", "--edition", str(file), "--against", source, "--report", "report.html"],
        ["play", "--edition", str(file)],
    ):
        screen.say(f"  {command_line(*step)}", wrap=False)


def describe_edition(edition: Edition) -> None:
    screen = Screen()
    screen.say(tr("{name} is a valid edition.", name=one_line(edition.name)), "bold green")
    for title, text in facts_of(edition).items():
        screen.say(f"{title:8} {text}")
    if warning := warning_for(edition):
        screen.say(warning, "bold yellow")


def show_figures(label: str, figures: Figures, warning: str | None) -> None:
    screen = Screen()
    screen.say(
        f"{label}: {count(figures.games, 'game')} "
        f"of {figures.players} players, seed {figures.seed}",
        "bold",
    )
    rows = {
        f"Seat {seat} ({bot}) wins": figures.wins[seat] for seat, bot in enumerate(figures.bots)
    }
    rows |= {"Zorgons win": figures.zorgon_wins, "Unfinished": figures.unfinished}
    width = max(map(len, rows))
    for title, games in rows.items():
        screen.say(f"{title:{width}}{games:>10,}{games / figures.games:>8.1%}")
    screen.say(
        f"Median length: {figures.median_turns:g} turns a player. {figures.moves:,} moves in all."
    )
    if warning:
        screen.say(warning, "bold yellow")


def show_differences(differences: list[Difference], ours: str, theirs: str) -> None:
    screen = Screen()
    real = [difference for difference in differences if difference.real]
    screen.say()
    screen.say(
        f"{ours} against {theirs}: "
        f"{len(real)} of {len(differences)} figures differ by more than noise.",
        "bold",
    )
    for each in real:
        screen.say(f"{each.title:44}{each.ours!s:>7} against {each.theirs!s:>6}  {each.change}")
    if not real:
        screen.say("More --games would show smaller differences.")


def show_changes(changes: list[Change]) -> None:
    screen = Screen()
    screen.say()
    screen.say(f"The editions differ in {count(len(changes), 'place')}.", "bold")
    for change in changes[:_MOST_CHANGES]:
        screen.say(f"{change.place}: {one_line(change.ours)} against {one_line(change.theirs)}")
    if len(changes) > _MOST_CHANGES:
        screen.say("A --report lists them all.")
