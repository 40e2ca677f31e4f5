"""Answering a card's own questions, by previewing each answer to the end of the card."""

import math
from collections.abc import Callable
from statistics import fmean

from zathura_game.rules.edition import Effect, Step
from zathura_game.rules.events import TurnLost
from zathura_game.rules.position import Position
from zathura_game.rules.question_view import QuestionView
from zathura_game.rules.state import Ask

CARDS_OWN = (Ask.CHOOSE, Ask.SHIP, Ask.STEAL)

Habit = Callable[[Position, QuestionView], str]

# The most ways for a card to go that are followed up, and how far, so that no card takes long.
_BRANCHES = 100
_DEPTH = 12
# Rough guesses at a well-made game: what things are worth, in turns...
_TOKEN = 0.4
_BEING_HELD = 0.6
# ...and how much of the house goes in a whole race.
_WEAR = 0.75
HARM = {Effect.DAMAGE: 1, Effect.NAVIGATE: 0.4, Effect.ZORGONS: 0.4}


class Foresight:
    """`care` is what a game that somebody else wins is worth, if one's own win is 1 more.

    `habit` answers every other question on the way, whoever it is put to.
    """

    def __init__(self, position: Position, care: float, habit: Habit) -> None:
        self._start = position
        self._seat = position.turn
        self._care = care
        self._habit = habit
        self._stride = fmean(position.edition.spinner)

    def best(self, question: QuestionView) -> str:
        branches = _BRANCHES // len(question.moves)
        return max(question.moves, key=lambda m: self._after(self._start, m, branches, _DEPTH, ()))

    def _after(
        self, position: Position, move: str, branches: int, depth: int, naps: tuple[int, ...]
    ) -> float:
        """`naps` are the seats that lose a turn, which may be paid before a preview stops."""
        while True:
            events, position = position.preview(move)
            naps += tuple(event.seat for event in events if isinstance(event, TurnLost))
            question, depth = position.question, depth - 1
            if question is None or question.card is None or depth == 0:
                return self._worth(position, naps)
            moves = question.moves
            if question.is_chance or question.kind in CARDS_OWN:
                if len(moves) <= branches and question.kind is not Ask.TOKEN:
                    break
                move = moves[len(moves) // 2]
            else:
                move = self._habit(position, question)
        worths = {m: self._after(position, m, branches // len(moves), depth, naps) for m in moves}
        if question.is_chance:
            return sum(chance * worths[m] for m, chance in question.odds.items())
        return max(worths.values())

    def _worth(self, position: Position, naps: tuple[int, ...]) -> float:
        """The chance that the house lasts, times the chance of being first."""
        edition, to_go = position.edition, self._turns_to_go(position, naps)
        # The clock is read before the choice, or every option would seem to stop it or hurry it.
        wait = min(1 / edition.orb_odds, 5)
        turns_left = (edition.final - max(self._start.ships)) / self._stride + wait
        share_left = turns_left / (edition.final / self._stride + wait)
        lasts = _fewer_than(position.house, _WEAR * edition.house_pieces * share_left)
        spread, best = 0.7 * math.sqrt(turns_left), min(to_go)
        strengths = [math.exp((best - turns) / spread) for turns in to_go]
        return lasts * (strengths[self._seat] / sum(strengths) + self._care)

    def _turns_to_go(self, position: Position, naps: tuple[int, ...]) -> list[float]:
        final = position.edition.final
        return [
            (final - ship) / self._stride
            - _TOKEN * len(hand) * (final - ship) / final
            + _BEING_HELD * held
            + naps.count(seat)
            for seat, (ship, hand, held) in enumerate(
                zip(position.ships, position.tokens, position.held, strict=True)
            )
        ]


class CrewsForesight(Foresight):
    """For a game that is played together, where any ship will do."""

    def __init__(self, position: Position, habit: Habit) -> None:
        super().__init__(position, 1, habit)
        cards = position.edition.cards
        wear = [_least_harm(card.steps) for card in cards]
        self._wear_a_card = fmean(wear, [card.count for card in cards])

    def _worth(self, position: Position, naps: tuple[int, ...]) -> float:
        """The chance that the house lasts. Then a piece, a token or a straggler tips the scales."""
        to_go, tokens = self._turns_to_go(position, naps), sum(map(len, position.tokens))
        cards_to_come = len(to_go) * (min(to_go) + min(1 / position.edition.orb_odds, 5))
        lasts = _fewer_than(position.house, self._wear_a_card * cards_to_come)
        spare = 0.05 * position.house + 0.015 * tokens - 0.04 * sum(position.held)
        return lasts + spare - 0.006 * (max(to_go) + fmean(to_go))


def _least_harm(steps: tuple[Step, ...]) -> float:
    """Roughly how many pieces they cost someone who is careful."""
    return sum(
        min(_least_harm(option.steps) for option in step.options)
        if step.options
        else HARM.get(step.effect, 0)
        for step in steps
    )


def _fewer_than(limit: int, expected: float) -> float:
    """The chance that fewer than `limit` rare things happen."""
    chance, total = math.exp(-expected), 0.0
    for number in range(limit):
        total += chance
        chance *= expected / (number + 1)
    return total
