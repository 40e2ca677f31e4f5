"""A game looked back on: the race, its turning points, and its luck beside the true odds."""

from collections import Counter
from collections.abc import Iterable

from zathura_game.editions.missions import is_together
from zathura_game.presenter.answers import Outcome, Recap, Standing, Tally, TurningPoint
from zathura_game.records import Record, restarted
from zathura_game.rules import events as ev
from zathura_game.rules.game import Game
from zathura_game.words.catalogue import tr, trn
from zathura_game.words.story import Storyteller

_TURNING_POINTS = 6
_RESCUE = 0.2


def recap_of(record: Record) -> Recap:
    edition = record.game.edition
    game = restarted(record.game)
    teller = Storyteller(edition, record.names, is_together(edition))
    rounds, turn = [0], 0
    race = [_standing(game)]
    weighed: list[tuple[float, TurningPoint]] = []
    story: list[ev.Event] = []
    for number, move in enumerate(record.game.moves):
        events = game.play(move)
        story += events
        for event in events:
            if weight := _weight(event, edition.final, turn, game.live_position().house):
                text = teller.tell(event)
                is_its_own = isinstance(
                    event, ev.ShipMoved | ev.Caught | ev.Rolled | ev.TokenPlayed
                )
                seat = getattr(event, "seat", turn) if is_its_own else turn
                point = TurningPoint(number=number, round=len(rounds), seat=seat, text=text)
                weighed.append((weight, point))
            if isinstance(event, ev.TurnBegan):
                turn = event.seat
                if turn == 0:
                    rounds.append(game.move_count)
        turn_ended = any(isinstance(event, ev.TurnBegan) for event in events)
        if turn_ended or game.move_count == record.game.move_count:
            race.append(_standing(game))
    heaviest = sorted(range(len(weighed)), key=lambda index: weighed[index][0])
    return {
        "race": race,
        "rounds": rounds,
        "entered": game.winner if isinstance(game.winner, int) else None,
        "turning_points": [weighed[index][1] for index in sorted(heaviest[-_TURNING_POINTS:])],
        "luck": [_spinner(game, story), _die(game, story), _planet(game, story)],
    }


def _standing(game: Game) -> Standing:
    now = game.summary()
    return {"number": game.move_count, "ships": now["ships"], "house": now["house"]}


def _weight(event: ev.Event, final: int, turn: int, house: int) -> float:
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
            return _RESCUE + 0.3 / max(1, house)
        case ev.Rolled(safe=True) if event.seat != turn or house == 1:
            return _RESCUE + 0.3 / max(1, house)
        case ev.PieceRegained():
            return 0.3 / (event.left - 1)
        case ev.TokenStolen():
            return 0.1
        case ev.Caught() | ev.OrbSpun(opened=False):
            return 0.12
    return 0


def _spinner(game: Game, story: list[ev.Event]) -> Tally:
    seen = Counter((e.number, e.seat) for e in story if isinstance(e, ev.Spun))
    if not seen:
        return {"title": tr("The spinner was never used."), "outcomes": []}
    faces = Counter(sorted(game.edition.spinner))
    possible = [(face, str(face), times / faces.total()) for face, times in faces.items()]
    title = trn("The spinner, used once", "The spinner, used {count} times", seen.total())
    return {"title": title, "outcomes": _outcomes(game, possible, seen)}


def _die(game: Game, story: list[ev.Event]) -> Tally:
    seen = Counter((int(e.safe), e.seat) for e in story if isinstance(e, ev.Rolled))
    if not seen:
        return {"title": tr("The die was never used."), "outcomes": []}
    odds = game.edition.safe_odds
    # Translators: what the die can show.
    possible = [(True, tr("SAFE"), odds), (False, tr("Miss"), 1 - odds)]
    title = trn("The die, used once", "The die, used {count} times", seen.total())
    return {"title": title, "outcomes": _outcomes(game, possible, seen)}


def _planet(game: Game, story: list[ev.Event]) -> Tally:
    seen = Counter((int(e.opened), e.seat) for e in story if isinstance(e, ev.OrbSpun))
    if not seen:
        return {"title": tr("The planet was never used."), "outcomes": []}
    odds = game.edition.orb_odds
    # Translators: what the planet did when it was spun.
    possible = [(True, tr("Opened"), odds), (False, tr("Shut"), 1 - odds)]
    title = trn("The planet, used once", "The planet, used {count} times", seen.total())
    return {"title": title, "outcomes": _outcomes(game, possible, seen)}


def _outcomes(
    game: Game, possible: Iterable[tuple[int, str, float]], seen: Counter[tuple[int, int]]
) -> list[Outcome]:
    seats = range(game.players)
    return [
        {"label": label, "chance": chance, "by_seat": [seen[result, seat] for seat in seats]}
        for result, label, chance in possible
    ]
