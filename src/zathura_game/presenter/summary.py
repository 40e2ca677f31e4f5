"""A stored game in brief, for the list of games and the Logbook."""

from collections.abc import Iterable, Iterator

from zathura_game.editions.built_in_cards import picture_of
from zathura_game.editions.translating import translated
from zathura_game.match.match import is_finished
from zathura_game.presenter.answers import Badge, SeenCard, Summary
from zathura_game.presenter.presenter import edition_message
from zathura_game.rules import events as ev
from zathura_game.rules.edition import Edition
from zathura_game.rules.game import Game

_GUARDIAN_RESCUES = 3
# How far behind the leader a winner must have been, as a share of the track.
_COMEBACK = 1 / 3


class Summarizer:
    """It follows a game one move at a time, so that a host can take a long one in slices."""

    def __init__(self, edition: Edition, players: int, house_rules: Iterable[str]) -> None:
        self._game = Game(edition, players, house_rules)
        self._rescues = [0] * players
        self._badges: list[set[Badge]] = [set() for _ in range(players)]
        self._furthest_behind = [0] * players
        self._cards: set[str] = set()
        self._turn = 0
        self._house = edition.house_pieces
        self._is_unhurt = True
        self._helper: int | None = None

    def follow(self, move: str) -> None:
        for event in self._game.play(move):
            self._note(event)
        ships = self._game.live_position().ships
        for seat, space in enumerate(ships):
            self._furthest_behind[seat] = max(self._furthest_behind[seat], max(ships) - space)

    def summary(self) -> Summary:
        game, edition = self._game, self._game.edition
        position = game.position()
        cards = zip(edition.cards, edition_message(translated(edition))["cards"], strict=True)
        return {
            "ships": list(position.ships),
            "final": edition.final,
            "house": position.house,
            "house_pieces": edition.house_pieces,
            "waiting_for": None if is_finished(game) else game.actor,
            "winner": game.winner,
            "rescues": self._rescues.copy(),
            "badges": [
                sorted({*earned, *self._badges_at_the_end(seat)})
                for seat, earned in enumerate(self._badges)
            ],
            "cards": [
                SeenCard(card=written, picture=picture_of(card))
                for card, written in cards
                if card.id in self._cards
            ],
        }

    def _note(self, event: ev.Event) -> None:
        helper, self._helper = self._helper, None
        match event:
            case ev.TurnBegan():
                self._turn = event.seat
            case ev.CardDrawn():
                self._cards.add(event.card)
            case ev.Rolled(safe=True):
                self._defend(event.seat, self._turn, Badge.LIFESAVER, saves_house=True)
            case ev.TokenPlayed(threat=ev.Threat.ZORGONS):
                self._defend(event.seat, event.defended, Badge.NEIGHBOR, saves_house=True)
                self._helper = event.seat
            case ev.TokenPlayed():
                self._defend(event.seat, event.defended, Badge.MECHANIC, saves_house=False)
            case ev.PlacesTraded() if event.other == helper and event.start < event.end:
                self._badges[event.other].add(Badge.BIG_HEART)
            case ev.Freed():
                self._badges[event.by].add(Badge.LIBERATOR)
            case ev.ShipMoved(cause=ev.Cause.STAR):
                self._badges[event.seat].add(Badge.WISHER)
            case ev.PieceLost() | ev.PieceRegained():
                self._house, self._is_unhurt = event.left, False

    def _defend(self, seat: int, defended: int, badge: Badge, *, saves_house: bool) -> None:
        if saves_house and self._house == 1:
            self._badges[seat].add(Badge.LAST_PIECE)
        if seat != defended:
            self._rescues[seat] += 1
            self._badges[seat].add(badge)

    def _badges_at_the_end(self, seat: int) -> Iterator[Badge]:
        edition, winner = self._game.edition, self._game.winner
        if self._rescues[seat] >= _GUARDIAN_RESCUES:
            yield Badge.GUARDIAN
        if winner is not None:
            yield Badge.FIRST_FLIGHT
        if isinstance(winner, int) and self._is_unhurt:
            yield Badge.NO_SCRATCH
        if winner == seat:
            yield Badge.PATHFINDER
            if self._furthest_behind[seat] >= _COMEBACK * edition.final:
                yield Badge.COMEBACK


def summary_of(game: Game) -> Summary:
    summarizer = Summarizer(game.edition, game.players, game.house_rules)
    for move in game.moves:
        summarizer.follow(move)
    return summarizer.summary()
