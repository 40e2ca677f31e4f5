"""Putting tables and moves into the messages of the protocol."""

from functools import lru_cache

from pydantic_core import to_json

from zathura_game.bots import sensible_move
from zathura_game.editions import edition_to_dict
from zathura_game.narration import STOPPED, Storyteller, prompt_for
from zathura_game.rules.events import CardDrawn, Event
from zathura_game.rules.game import Game
from zathura_game.tables.store import is_finished
from zathura_game.tables.table import Refusal, Table, Update
from zathura_game.web.protocol import (
    VERSION,
    Frame,
    Line,
    MovesMessage,
    RefusedMessage,
    TableMessage,
    View,
)


def table_message(table: Table, browser: str) -> str:
    record, game = table.record, table.record.game
    teller = Storyteller(game.edition, record.names)
    message: TableMessage = {
        "type": "table",
        "protocol": VERSION,
        "edition": edition_to_dict(game.edition),
        "house_rules": game.house_rules,
        "players": list(record.players),
        "yours": table.seats_of(browser),
        "story": [
            {"kind": "opening", "text": teller.opening()},
            *_lines(teller, list(record.events()), game),
        ],
        "view": _view(game, record.names),
    }
    return to_json(message).decode()


@lru_cache(maxsize=1)  # encoded once for all of a table's screens
def moves_message(update: Update) -> str:
    names = update.record.names
    teller = Storyteller(update.record.game.edition, names)
    frames: list[Frame] = [
        {
            "move": played.move,
            "actor": played.actor,
            "lines": _lines(teller, played.events, played.after),
            "view": _view(played.after, names),
        }
        for played in update.played
    ]
    message: MovesMessage = {"type": "moves", "frames": frames}
    return to_json(message).decode()


def refused_message(refusal: Refusal) -> str:
    message: RefusedMessage = {"type": "refused", "why": refusal.why, "message": str(refusal)}
    return to_json(message).decode()


def _is_stopped(game: Game) -> bool:
    return game.winner is None and is_finished(game)


def _lines(teller: Storyteller, events: list[Event], after: Game) -> list[Line]:
    lines = []
    for event in events:
        line = event.as_dict() | {"text": teller.tell(event)}
        if isinstance(event, CardDrawn):
            line["card_text"] = teller.card_text(event.card)
        lines.append(line)
    if _is_stopped(after):
        lines.append({"kind": "stopped", "text": STOPPED})
    return lines


def _view(game: Game, names: list[str]) -> View:
    state = game.state
    prompt = None if is_finished(game) else prompt_for(game, names)
    suggested = None
    if prompt is not None:
        suggested = prompt.options[0].act if game.is_chance else sensible_move(game)
    return {
        **game.summary(),
        "number": game.move_count,
        "turn": state.turn,
        "owes_turn": state.owes_turn,
        "token_spaces": state.token_spaces,
        "cards_left": len(state.console),
        "stopped": _is_stopped(game),
        "prompt": prompt,
        "suggested": suggested,
    }
