"""A game looked back on: the race, its turning points, and its luck beside the true odds."""

from collections import Counter
from dataclasses import dataclass

from zathura_game.records import Record
from zathura_game.rules import events as ev
from zathura_game.rules.game import Game
from zathura_game.words.story import Storyteller

_TURNING_POINTS = 6


@dataclass(frozen=True)
class Standing:
    """Where things stood after `number` moves."""

    number: int
    round: int
    ships: list[int]
    house: int


@dataclass(frozen=True)
class TurningPoint:
    """It happened in the move that follows `number` moves."""

    number: int
    round: int
    seat: int
    text: str


@dataclass(frozen=True)
class Outcome:
    label: str
    chance: float
    by_seat: list[int]


@dataclass(frozen=True)
class Recap:
    race: list[Standing]
    turning_points: list[TurningPoint]
    luck: dict[str, list[Outcome]]


def recap_of(record: Record) -> Recap:
    edition = record.game.edition
    game = Game(edition, record.game.players, record.game.house_rules)
    teller = Storyteller(edition, record.names)
    round_, turn = 1, 0
    race = [Standing(0, round_, game.summary()["ships"], edition.house_pieces)]
    weighed: list[tuple[float, TurningPoint]] = []
    story: list[ev.Event] = []
    for number, move in enumerate(record.game.moves):
        events = game.play(move)
        story += events
        now = game.summary()
        standing = Standing(number + 1, round_, now["ships"], now["house"])
        for event in events:
            if weight := _weight(event, edition.final):
                weighed.append((weight, TurningPoint(number, round_, turn, teller.tell(event))))
            if isinstance(event, ev.TurnBegan):
                turn = event.seat
                round_ += turn == 0
        turn_ended = any(isinstance(event, ev.TurnBegan) for event in events)
        if turn_ended or game.move_count == record.game.move_count:
            race.append(standing)
    heaviest = sorted(enumerate(weighed), key=lambda each: (each[1][0], each[0]))
    points = [point for _, (_, point) in sorted(heaviest[-_TURNING_POINTS:])]
    return Recap(race, points, _luck(game, story))


def _weight(event: ev.Event, final: int) -> float:
    """How much it changed, roughly as a share of the whole track."""
    match event:
        case ev.Won() | ev.ZorgonsWon():
            return 9
        case ev.PlacesTraded():
            return 1.5 * abs(event.end - event.start) / final
        case ev.ShipMoved() if event.cause is not ev.Cause.SPIN:
            return abs(event.end - event.start) / final
        case ev.PieceLost() if event.left:
            return 0.3 / event.left
        case ev.TokenPlayed() if event.seat != event.defended:
            return 0.15
        case ev.Caught() | ev.OrbSpun(opened=False):
            return 0.12
    return 0


def _luck(game: Game, story: list[ev.Event]) -> dict[str, list[Outcome]]:
    edition = game.edition
    seen: Counter[tuple[str, int]] = Counter()
    for event in story:
        match event:
            case ev.Spun():
                seen[str(event.number), event.seat] += 1
            case ev.Rolled():
                seen["SAFE" if event.safe else "Miss", event.seat] += 1
            case ev.OrbSpun():
                seen["Open" if event.opened else "Shut", event.seat] += 1

    faces = Counter(sorted(edition.spinner))
    odds = {
        "spinner": {str(face): times / faces.total() for face, times in faces.items()},
        "die": {"SAFE": edition.safe_odds, "Miss": 1 - edition.safe_odds},
        "planet": {"Open": edition.orb_odds, "Shut": 1 - edition.orb_odds},
    }
    seats = range(game.players)
    return {
        toy: [Outcome(label, p, [seen[label, s] for s in seats]) for label, p in chances.items()]
        for toy, chances in odds.items()
    }
