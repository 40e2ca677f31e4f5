"""A mission's three stars: getting home, and its two aims."""

from collections.abc import Sequence

from zathura_game.editions import built_in_key
from zathura_game.editions.missions import ALL, Aim, Goal
from zathura_game.rules import events as ev
from zathura_game.rules.game import Game


def stars_of(game: Game, story: Sequence[ev.Event]) -> list[bool]:
    """Only a mission just as it is built in has any. Its aims count for a crew that is home."""
    key = built_in_key(game.edition)
    mission = next((each for each in ALL if each.key == key), None)
    if mission is None:
        return []
    is_home = isinstance(game.winner, int)
    return [is_home, *(is_home and _is_met(aim, game, story) for aim in mission.aims)]


def _is_met(aim: Aim, game: Game, story: Sequence[ev.Event]) -> bool:
    position = game.live_position()
    harms = [event.harm for event in story if isinstance(event, ev.PieceLost)]
    match aim.goal:
        case Goal.PIECES_LEFT:
            return position.house >= aim.number
        case Goal.TOKENS_FOUND:
            return sum(isinstance(event, ev.TokenTaken) for event in story) >= aim.number
        case Goal.NOBODY_CAUGHT:
            return not any(isinstance(event, ev.Caught) for event in story)
        case Goal.NOBODY_CHASED:
            return not any(isinstance(e, ev.ShipMoved) and e.cause is ev.Cause.ROBOT for e in story)
        case Goal.NOTHING_TO_ZORGONS:
            return ev.Harm.ZORGONS not in harms
        case Goal.NOTHING_TO_THE_DIE:
            return ev.Harm.NAVIGATION not in harms
