"""What `new`, `check` and `simulate` print."""

from collections import Counter
from pathlib import Path

from zathura_game.narration.words import count, listing, one_line
from zathura_game.rules.edition import Color, Edition, Feature, Token
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP
from zathura_game.simulation import Figures, simulate
from zathura_game.simulation.study import Difference
from zathura_game.terminal.saving import command_line
from zathura_game.terminal.screen import Screen

_TRIAL_GAMES = 20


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
    colors = Counter(space.color for space in edition.track)
    effects = Counter(edition.card_by_move[move].effect for move in edition.card_moves)
    specials = [
        f"{feature} on {listing([str(space) for space in spaces])}"
        for feature in Feature
        if (spaces := edition.spaces_with(feature))
    ]
    rows = {
        "Track": f"{edition.final} spaces ({', '.join(f'{colors[c]} {c}' for c in Color)}); "
        f"the spiral starts at {edition.spiral_start}",
        "Special": "; ".join(specials) or "none",
        "Robot": f"starts on {edition.robot_start}, and sends a ship back {edition.robot_setback}",
        "House": count(edition.house_pieces, "piece"),
        "Spinner": " ".join(map(str, edition.spinner)),
        "Odds": f"SAFE {edition.safe_odds:.0%}, the orb opens {edition.orb_odds:.0%}",
        "Tokens": ", ".join(f"{edition.tokens.count(token)} {token}" for token in Token),
        "Cards": f"{effects.total()} ({', '.join(f'{n} {e}' for e, n in effects.most_common())})",
    }
    screen.say(f"{one_line(edition.name)} is a valid edition.", "bold green")
    for title, text in rows.items():
        screen.say(f"{title:8} {text}")

    trials = [
        simulate(edition, players=players, games=_TRIAL_GAMES, seed=0)
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    ]
    if unfinished := sum(trial.unfinished for trial in trials):
        screen.say(
            f"Warning: {unfinished} of {len(trials) * _TRIAL_GAMES} trial games were stopped as "
            f"unfinished at {MOVE_CAP:,} moves. Shorten the track, or send ships back less often.",
            "bold yellow",
        )


def show_figures(figures: Figures) -> None:
    screen = Screen()
    screen.say(
        f"{one_line(figures.edition)}: {count(figures.games, 'game')} "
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


def show_differences(differences: list[Difference]) -> None:
    screen = Screen()
    real = [difference for difference in differences if difference.real]
    screen.say(f"{len(real)} of {len(differences)} figures differ by more than noise.", "bold")
    for each in real:
        screen.say(f"{each.title:44}{each.ours!s:>7} against {each.theirs!s:>6}  {each.change}")
