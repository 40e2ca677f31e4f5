"""What `check` says about a valid edition, in the terminal and in the page."""

from collections import Counter

from zathura_game.narration.words import count, listing
from zathura_game.rules.edition import Color, Edition, Feature, Token
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP
from zathura_game.simulation import simulate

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
        "Odds": f"SAFE {edition.safe_odds:.0%}, the orb opens {edition.orb_odds:.0%}",
        "Tokens": ", ".join(f"{edition.tokens.count(token)} {token}" for token in Token),
        "Cards": f"{effects.total()} ({', '.join(f'{n} {e}' for e, n in effects.most_common())})",
    }


def warning_for(edition: Edition) -> str | None:
    """Plays a few games, to find an edition that may never end."""
    trials = [
        simulate(edition, players=players, games=_TRIAL_GAMES, seed=0, jobs=1)
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    ]
    unfinished = sum(trial.unfinished for trial in trials)
    if not unfinished:
        return None
    return (
        f"Warning: {unfinished} of {len(trials) * _TRIAL_GAMES} trial games were stopped as "
        f"unfinished at {MOVE_CAP:,} moves. Shorten the track, or send ships back less often."
    )
