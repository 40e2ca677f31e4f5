"""A sensible player, who likes to win but will not let the house fall for it."""

from zathura_game.bots.foresight import CARDS_OWN, CrewsForesight, Foresight
from zathura_game.editions.missions import is_together
from zathura_game.rules.events import Threat
from zathura_game.rules.game import Game
from zathura_game.rules.position import Position
from zathura_game.rules.question_view import QuestionView
from zathura_game.rules.state import Ask

# A race that a friend wins is still much better than a lost house.
_CARE = 0.5


def sensible_move(game: Game) -> str:
    """The answer to a choice. Screens offer it to people as their default, too."""
    position = game.live_position()
    question = position.question
    assert question is not None
    return sensible_choice(position, question)


def sensible_choice(position: Position, question: QuestionView) -> str:
    kind, moves = question.kind, question.moves
    if is_together(position.edition):
        return _for_the_crew(position, question)
    if kind is Ask.OFFER:
        return moves[0] if _should_offer(position, question) else "refuse"
    if kind is Ask.ACCEPT:
        best = max(question.offers, key=lambda helper: gain(position, question, helper))
        too_dear = -gain(position, question, best) > _worth(position, question)
        return "decline" if too_dear and "decline" in moves else f"pick {best}"
    if kind is Ask.TRADE:
        return f"pick {max(question.in_line, key=position.ships.__getitem__)}"
    if kind in CARDS_OWN:
        return Foresight(position, _CARE, sensible_choice).best(question)
    # The lever, playing or taking a token, or asking the next player to roll.
    return moves[0]


def _for_the_crew(position: Position, question: QuestionView) -> str:
    """It cannot matter who is in front, so help is always given, though never twice."""
    if question.kind in CARDS_OWN:
        return CrewsForesight(position, _for_the_crew).best(question)
    return "refuse" if question.kind is Ask.OFFER and question.offers else question.moves[0]


def gain(position: Position, question: QuestionView, helper: int) -> int:
    """The spaces that this help would win the player in danger, and cost the helper."""
    ships = position.ships
    return ships[helper] - ships[question.seat] if question.help_trades_places(helper) else 0


def _worth(position: Position, question: QuestionView) -> int:
    """The spaces that it is worth giving up to stop the danger."""
    if question.threat is not Threat.ZORGONS:
        return position.ships[question.seat] - question.chased_to
    edition = position.edition
    house_needs_it = position.house <= max(1, edition.house_pieces // 2)
    return edition.final if house_needs_it else max(edition.spinner) // 2


def _should_offer(position: Position, question: QuestionView) -> bool:
    cost = gain(position, question, question.actor)
    if cost < 0:
        return True
    if question.offers:
        return False
    if question.threat is Threat.ZORGONS:
        return cost <= _worth(position, question)
    # The robot cannot hurt the house, so this is only kindness to someone who is behind.
    return cost == 0 and position.ships[question.seat] < position.ships[question.actor]
