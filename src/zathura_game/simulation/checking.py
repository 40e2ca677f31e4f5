"""What `check` says about a valid edition, in the terminal and in the page."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from zathura_game.rules.edition import Color, Edition, Feature, Token
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP
from zathura_game.simulation.plan import make_plan
from zathura_game.simulation.running import Run, play_runs
from zathura_game.simulation.tally import Tally
from zathura_game.words.phrases import count, listing

_TRIAL_GAMES = 20


def facts_of(edition: Edition) -> dict[str, str]:
    colors = Counter(space.color for space in edition.track)
    effects = Counter(edition.card_by_move[move].effect for move in edition.card_moves)
    specials = [
        f"{feature} on {listing([str(space) for space in spaces])}"
        for feature in Feature
        if (spaces := edition.spaces_with(feature))
    ]
    return {
        "Track": f"{edition.final} spaces ({', '.join(f'{colors[c]} {c}' for c in Color)}); "
        f"the spiral starts at {edition.spiral_start}",
        "Special": "; ".join(specials) or "none",
        "Robot": f"starts on {edition.robot_start}, and sends a ship back {edition.robot_setback}",
        "House": count(edition.house_pieces, "piece"),
        "Spinner": " ".join(map(str, edition.spinner)),
        "Odds": f"SAFE {_odds(edition.safe_chance)}, the orb opens {_odds(edition.orb_chance)}",
        "Tokens": ", ".join(f"{edition.tokens.count(token)} {token}" for token in Token),
        "Cards": f"{effects.total()} ({', '.join(f'{n} {e}' for e, n in effects.most_common())})",
    }


def warning_for(edition: Edition) -> str | None:
    """Plays a few games, to find an edition that may never end."""
    trials = [
        Run(make_plan(edition, players, _TRIAL_GAMES, "random", (), seed=0))
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    ]
    play_runs(trials, jobs=1)
    return warning_about(trials, "trial games")


def warning_about(runs: Sequence[Run], games: str = "games") -> str | None:
    """If games of this one edition did not end: how many, and the likely cure."""
    tally = sum((run.tally for run in runs), Tally())
    unfinished = tally.winners[None]
    if not unfinished:
        return None
    cure = "Shorten the track, or send ships back less often."
    if 2 * tally.stuck_at_orb >= unfinished:
        chance = _odds(runs[0].plan.edition.orb_chance)
        cure = f"Ships reach the orb, but it stays shut. Raise orb_chance, which is {chance}."
    return (
        f"Warning: {unfinished:,} of {tally.games:,} {games} were stopped as "
        f"unfinished at {MOVE_CAP:,} moves. {cure}"
    )


def _odds(chance: Fraction) -> str:
    """As a fraction where a percentage would round it to never or always."""
    is_extreme = 0 < min(chance, 1 - chance) < Fraction(1, 100)
    return str(chance) if is_extreme else f"{float(chance):.0%}"
