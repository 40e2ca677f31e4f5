"""One true award for each player, from what they did in a game."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from zathura_game.presenter.answers import Award, Feat, Honors
from zathura_game.presenter.stars import stars_of
from zathura_game.records import Record, restarted
from zathura_game.rules import events as ev
from zathura_game.rules.game import Game
from zathura_game.words.catalogue import marked_plural, trn


class _Kind(NamedTuple):
    words: tuple[str, str]
    # How much one more of it is worth. Helping counts for most.
    worth: float
    least: int = 1


_KINDS = {
    Feat.RESCUES: _Kind(
        marked_plural("{name} came to the rescue!", "{name} came to the rescue {count} times!"), 4
    ),
    Feat.SAVES: _Kind(
        marked_plural("{name} saved the house!", "{name} saved the house {count} times!"), 3
    ),
    Feat.COMEBACK: _Kind(
        marked_plural(
            "{name} caught up from {count} space behind!",
            "{name} caught up from {count} spaces behind!",
        ),
        0.45,
        8,
    ),
    Feat.FREEING: _Kind(
        marked_plural("{name} set a ship free!", "{name} set a ship free {count} times!"), 3
    ),
    Feat.TOKENS: _Kind(
        marked_plural("{name} found {count} token!", "{name} found {count} tokens!"), 1.5
    ),
    Feat.GRIT: _Kind(
        marked_plural(
            "{name} was sent back {count} space, and kept going!",
            "{name} was sent back {count} spaces, and kept going!",
        ),
        0.25,
        5,
    ),
    Feat.LEAP: _Kind(
        marked_plural(
            "{name} flew {count} space in one turn!", "{name} flew {count} spaces in one turn!"
        ),
        0.2,
    ),
    Feat.CREW: _Kind(
        marked_plural(
            "{name} stayed with the crew for {count} move!",
            "{name} stayed with the crew for all {count} moves!",
        ),
        0,
        0,
    ),
}

# For each feat, how much of it there was, and the number of moves before its moment.
_Deeds = dict[Feat, tuple[int, int]]


def honors_of(record: Record) -> Honors:
    deeds, story = _deeds_of(record.game)
    open_to = [[f for f, (count, _) in own.items() if count >= _KINDS[f].least] for own in deeds]

    def merit(feats: tuple[Feat, ...]) -> tuple[int, float]:
        """Different awards, if that can be, and each for something worth telling."""
        own = (_KINDS[feat].worth * deeds[seat][feat][0] for seat, feat in enumerate(feats))
        return len(set(feats) - {Feat.CREW}), sum(each**0.5 for each in own)

    awards: list[Award] = []
    for seat, feat in enumerate(max(product(*open_to), key=merit)):
        count, number = deeds[seat][feat]
        text = trn(*_KINDS[feat].words, count, name=record.names[seat])
        awards.append({"feat": feat, "text": text, "number": number})
    return {"awards": awards, "stars": stars_of(record.game, story)}


def _deeds_of(played: Game) -> tuple[list[_Deeds], list[ev.Event]]:
    game, seats, story = restarted(played), range(played.players), list[ev.Event]()
    deeds: list[_Deeds] = [{Feat.CREW: (played.move_count, 0)} for _ in seats]
    turn, began, start, behind = 0, 0, 0, [0] * played.players

    def best(seat: int, feat: Feat, count: int, number: int) -> None:
        deeds[seat][feat] = max(deeds[seat].get(feat, (0, 0)), (count, number))

    for number, move in enumerate(played.moves):
        events = game.play(move)
        story += events
        for seat, feat, more in (each for event in events for each in _counted(event, turn)):
            deeds[seat][feat] = deeds[seat].get(feat, (0, 0))[0] + more, number
        ships = game.live_position().ships
        for seat in seats:
            if ships[seat] == max(ships):
                best(seat, Feat.COMEBACK, behind[seat], began)
            behind[seat] = (
                0 if ships[seat] == max(ships) else max(behind[seat], max(ships) - ships[seat])
            )
        turns = [event.seat for event in events if isinstance(event, ev.TurnBegan)]
        if turns or game.actor is None:
            best(turn, Feat.LEAP, ships[turn] - start, began)
        if turns:
            turn, began, start = turns[-1], number + 1, ships[turns[-1]]
    return deeds, story


def _counted(event: ev.Event, turn: int) -> Iterator[tuple[int, Feat, int]]:
    match event:
        case ev.Rolled(safe=True):
            yield event.seat, Feat.SAVES, 1
            if event.seat != turn:
                yield event.seat, Feat.RESCUES, 1
        case ev.TokenPlayed():
            if event.threat is ev.Threat.ZORGONS:
                yield event.seat, Feat.SAVES, 1
            if event.seat != event.defended:
                yield event.seat, Feat.RESCUES, 1
        case ev.Freed():
            yield event.by, Feat.FREEING, 1
        case ev.TokenTaken():
            yield event.seat, Feat.TOKENS, 1
        case ev.ShipMoved() if event.end < event.start:
            yield event.seat, Feat.GRIT, event.start - event.end
