"""A stored game in brief, for the list of games and the Logbook."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Self

from zathura_game.presenter.answers import Badge, Summary
from zathura_game.presenter.stars import stars_of
from zathura_game.records import restarted
from zathura_game.rules import events as ev
from zathura_game.rules.game import Game
from zathura_game.table.match import is_finished

_GUARDIAN_RESCUES = 3
# How far behind the leader a winner must have been, as a share of the track.
_COMEBACK = 1 / 3


class Summarizer:
    """It follows a game one move at a time, so that a host can take a long one in slices."""

    def __init__(self, start: Game, stood_in: Sequence[Sequence[int]] = ()) -> None:
        """`stood_in` is each seat's, as in `Seat`. What a stand-in does is not the person's."""
        self.game, players = start, start.players
        self._stood_in = dict(enumerate(stood_in))
        # The times that each seat rolled SAFE, or played a token, for somebody else.
        self.rescues = [0] * players
        self._badges: list[set[Badge]] = [set() for _ in range(players)]
        self._furthest_behind = [0] * players
        self.cards: set[str] = set()
        self._turn = 0
        self._house = start.edition.house_pieces
        self._is_unhurt = True
        self._helper: int | None = None
        self._story: list[ev.Event] = []

    @classmethod
    def of(cls, game: Game, stood_in: Sequence[Sequence[int]] = ()) -> Self:
        summarizer = cls(restarted(game), stood_in)
        for move in game.moves:
            summarizer.follow(move)
        return summarizer

    def follow(self, move: str) -> None:
        for event in self.game.play(move):
            self._note(event)
            self._story.append(event)
        ships = self.game.live_position().ships
        for seat, space in enumerate(ships):
            self._furthest_behind[seat] = max(self._furthest_behind[seat], max(ships) - space)

    def badges(self) -> list[list[Badge]]:
        return [
            sorted({*earned, *self._badges_at_the_end(seat)})
            for seat, earned in enumerate(self._badges)
        ]

    def stars(self) -> list[bool]:
        return stars_of(self.game, self._story)

    def _note(self, event: ev.Event) -> None:
        helper, self._helper = self._helper, None
        match event:
            case ev.TurnBegan():
                self._turn = event.seat
            case ev.CardDrawn():
                self.cards.add(event.card)
            case ev.Rolled() | ev.TokenPlayed() if self._is_stood_in_for(event.seat):
                pass
            case ev.Rolled(safe=True):
                self._defend(event.seat, self._turn, Badge.LIFESAVER, saves_house=True)
            case ev.TokenPlayed(threat=ev.Threat.ZORGONS):
                self._defend(event.seat, event.defended, Badge.NEIGHBOR, saves_house=True)
                self._helper = event.seat
            case ev.TokenPlayed():
                self._defend(event.seat, event.defended, Badge.MECHANIC, saves_house=False)
            case ev.PlacesTraded() if event.other == helper and event.start < event.end:
                self._badges[event.other].add(Badge.BIG_HEART)
            case ev.Freed() if not self._is_stood_in_for(event.by):
                self._badges[event.by].add(Badge.LIBERATOR)
            case ev.ShipMoved(cause=ev.Cause.STAR):
                self._badges[event.seat].add(Badge.WISHER)
            case ev.PieceLost() | ev.PieceRegained():
                self._house, self._is_unhurt = event.left, False

    def _is_stood_in_for(self, seat: int) -> bool:
        return bisect_left(self._stood_in.get(seat, ()), self.game.move_count) % 2 == 1

    def _defend(self, seat: int, defended: int, badge: Badge, *, saves_house: bool) -> None:
        if saves_house and self._house == 1:
            self._badges[seat].add(Badge.LAST_PIECE)
        if seat != defended:
            self.rescues[seat] += 1
            self._badges[seat].add(badge)

    def _badges_at_the_end(self, seat: int) -> Iterator[Badge]:
        edition, winner = self.game.edition, self.game.winner
        if self.rescues[seat] >= _GUARDIAN_RESCUES:
            yield Badge.GUARDIAN
        if winner is not None:
            yield Badge.FIRST_FLIGHT
        if isinstance(winner, int) and self._is_unhurt:
            yield Badge.NO_SCRATCH
        if winner == seat:
            yield Badge.PATHFINDER
            if self._furthest_behind[seat] >= _COMEBACK * edition.final:
                yield Badge.COMEBACK


def summary_of(game: Game, yours: list[int]) -> Summary:
    position = game.position()
    return {
        "ships": list(position.ships),
        "final": game.edition.final,
        "house": position.house,
        "house_pieces": game.edition.house_pieces,
        "waiting_for": None if is_finished(game) else game.actor,
        "yours": yours,
    }
