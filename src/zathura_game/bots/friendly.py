"""A sensible player, who likes to win but will not let the house fall for it."""

from zathura_game.rules.defense import Accept, Danger, Offer
from zathura_game.rules.events import Threat
from zathura_game.rules.game import Game
from zathura_game.rules.movement import space_after_setback
from zathura_game.rules.state import State
from zathura_game.rules.trading import PickTrade, obstacle_to_trade


def sensible_move(game: Game) -> str:
    """The answer to a choice. Screens offer it to people as their default, too."""
    state, question, moves = game.state, game.question, game.legal_moves()
    if isinstance(question, Offer):
        return moves[0] if _should_offer(state, question) else "refuse"
    if isinstance(question, Accept):
        danger = question.danger
        best = max(question.offers, key=lambda helper: gain(state, danger, helper))
        too_dear = -gain(state, danger, best) > _worth(state, danger)
        return "decline" if too_dear and "decline" in moves else f"pick {best}"
    if isinstance(question, PickTrade):
        return f"pick {max(question.seats, key=lambda seat: state.ships[seat])}"
    # The lever, playing a token of one's own, or asking the next player to roll.
    return moves[0]


def gain(state: State, danger: Danger, helper: int) -> int:
    """The spaces that this help would win the player in danger, and cost the helper."""
    if danger.help_trades_places(state) and obstacle_to_trade(state, helper) is None:
        return state.ships[helper] - state.here
    return 0


def _worth(state: State, danger: Danger) -> int:
    """The spaces that it is worth giving up to stop the danger."""
    if danger.threat is not Threat.ZORGONS:
        return state.here - space_after_setback(state)
    house_needs_it = state.house <= max(1, state.edition.house_pieces // 2)
    return state.edition.final if house_needs_it else max(state.edition.spinner) // 2


def _should_offer(state: State, offer: Offer) -> bool:
    cost = gain(state, offer.danger, offer.actor)
    if cost < 0:
        return True
    if offer.danger.threat is Threat.ZORGONS:
        return not offer.offers and cost <= _worth(state, offer.danger)
    # The robot cannot hurt the house, so this is only kindness to someone who is behind.
    return not offer.offers and cost == 0 and state.here < state.ships[offer.actor]
