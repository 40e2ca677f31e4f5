"""Try this card: one card played by itself, from a position in which it does something."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, takewhile
from random import Random

from zathura_game.presenter.answers import Replay
from zathura_game.presenter.explaining import guide
from zathura_game.presenter.presenter import Presenter, edition_message, player_message
from zathura_game.rules import events as ev
from zathura_game.rules.edition import Card, Edition, Effect, Step
from zathura_game.rules.game import MOVE_CAP, Game
from zathura_game.rules.playout import random_move
from zathura_game.rules.state import Ask
from zathura_game.validation.mistakes import Mistake
from zathura_game.validation.players import COLOR_NAMES, Player
from zathura_game.words.catalogue import current_language, tr

_PLAYERS = 3
_GAMES, _MOST_MOVES = 12, 150
# The ships get under way on cards that do nothing, and one that gives `repair` some work.
# No card of an edition can have these ids.
_IDLE = Card("(idle)", "…", (Step(Effect.NONE),), 30)
_DAMAGE = Card("(damage)", "…", (Step(Effect.DAMAGE),))
_NEXT_TURN = (ev.TurnBegan, ev.TurnPassed)


def showing_of(card: Card, edition: Edition, rng: Random) -> Replay:
    """Its opening is the position that the card is played from."""
    game, start = _game_that_shows(card, edition, rng)
    players = [Player(tr(name), color) for color, name in COLOR_NAMES.items()][:_PLAYERS]
    teller = Presenter(game.edition, players, (), current_language())
    opening = teller.opening
    opening.pop("tip")
    opening["text"] = tr("Here comes your card!")
    frames = [teller.tell(move)["lines"] for move in game.moves]
    for line in chain(*frames[:start]):
        opening["after"] |= line["after"]
    ends = [event.kind for event in _NEXT_TURN]
    lines = list(takewhile(lambda line: line["kind"] not in ends, chain(*frames[start:])))
    for line in lines:
        line["at"] -= start
    return {
        "players": list(map(player_message, players)),
        "edition": edition_message(edition),
        "guide": guide(edition, ()),
        "story": [opening, *lines],
    }


def _game_that_shows(card: Card, edition: Edition, rng: Random) -> tuple[Game, int]:
    """A game that ends as the first seat's turn with the card does, and the moves before it."""
    staged = edition.with_cards((replace(card, first=False, count=1), _IDLE, _DAMAGE))
    best: tuple[tuple[int, ...], Game, int] | None = None
    for before in _positions(staged, rng):
        game = before.copy()
        merit = _merit(card, _obey(game, f"card {card.id}", rng), before)
        if best is None or merit > best[0]:
            best = merit, game, before.move_count
    if best is None:
        raise Mistake(tr("No ship gets a card on this board. Change the board, or the spinner."))
    return best[1:]


def _positions(staged: Edition, rng: Random) -> Iterator[Game]:
    """Those in which the first seat is about to take an order."""
    _, idle, damage = (f"card {card.id}" for card in staged.cards)
    mends = any(step.effect is Effect.REPAIR for step in staged.cards[0].all_steps)
    for _ in range(_GAMES):
        game = Game(staged, _PLAYERS)
        while game.actor is not None and game.move_count < _MOST_MOVES:
            position, legal = game.live_position(), game.legal_moves()
            if not position.question or position.question.kind is not Ask.CARD:
                game.play(_any_move(game, rng))
                continue
            if game.actor == 0:
                yield game
            if idle not in legal:
                break
            game.play(damage if mends and damage in legal and position.house > 1 else idle)


def _obey(game: Game, move: str, rng: Random) -> list[ev.Event]:
    story = game.play(move)
    while game.actor is not None and not any(isinstance(each, _NEXT_TURN) for each in story):
        if game.move_count == MOVE_CAP:
            break
        story += game.play(_any_move(game, rng))
    return list(takewhile(lambda event: not isinstance(event, _NEXT_TURN), story))


def _any_move(game: Game, rng: Random) -> str:
    return game.sample(rng) if game.is_chance else random_move(game, rng)


def _merit(card: Card, story: list[ev.Event], before: Game) -> tuple[int, ...]:
    """Every step does something, ships fly as far as it says, and little else gets in the way."""
    idle = sum(isinstance(event, ev.NothingHappened) for event in story)
    ends = any(isinstance(event, ev.Won | ev.ZorgonsWon | ev.OrbSpun) for event in story)
    flights = [e for e in story if isinstance(e, ev.ShipMoved) and e.cause is ev.Cause.CARD]
    distances = {abs(step.spaces) for step in card.all_steps}
    is_jump = any(step.to or step.effect is Effect.SPIN_AGAIN for step in card.all_steps)
    cut_short = sum(not is_jump and abs(e.end - e.start) not in distances for e in flights)
    strays = sum(isinstance(e, ev.Caught | ev.TokenTaken) for e in story) * (not is_jump)
    is_under_way = min(before.live_position().ships) > 0
    return -idle, len(story) > 1, -cut_short, not ends, is_under_way, -strays
