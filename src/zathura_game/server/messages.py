"""Putting tables and moves into the messages of the protocol."""

from pydantic_core import to_json

from zathura_game.bots import sensible_move
from zathura_game.editions import edition_to_dict
from zathura_game.match.refusals import Refusal
from zathura_game.records import Record
from zathura_game.rules.events import CardDrawn, Event
from zathura_game.rules.game import Game
from zathura_game.server.protocol import (
    VERSION,
    Frame,
    Line,
    MovesMessage,
    RefusedMessage,
    SeatingMessage,
    TableMessage,
    View,
)
from zathura_game.server.tables.audience import Update
from zathura_game.server.tables.table import Table, is_finished
from zathura_game.words import STOPPED, Storyteller, prompt_for
from zathura_game.words.phrases import one_line

PONG = b'{"type":"pong"}'


def _seating(table: Table, browser: str) -> SeatingMessage:
    """No browser's hash is in it: only who is away, and which seats are yours."""
    seating = table.seating
    return {
        "type": "seating",
        "protocol": VERSION,
        "version": seating.version,
        "started": seating.started,
        "code": seating.code,
        "edition": one_line(seating.edition.name),
        "house_rules": list(seating.house_rules),
        "players": [
            {
                "name": seat.player.name,
                "color": seat.player.color,
                "bot": seat.player.bot,
                "stand_in": seat.stand_in,
                "away": seat.holder is not None and seat.holder not in table.present,
                "host": seat.holder is not None and seat.holder == seating.host,
            }
            for seat in seating.seats
        ],
        "yours": seating.seats_of(browser),
        "hosting": seating.host == browser,
        "next_table": seating.next_table,
    }


def seating_message(table: Table, browser: str) -> bytes:
    return to_json(_seating(table, browser))


def table_message(table: Table, browser: str) -> bytes:
    """All that there is to know. In a lobby, that is the seating."""
    if table.game is None:
        return seating_message(table, browser)
    record, game = table.record, table.record.game
    teller = Storyteller(game.edition, record.names)
    message: TableMessage = {
        "type": "table",
        "seating": _seating(table, browser),
        "edition": edition_to_dict(game.edition),
        "story": [
            {"kind": "opening", "text": teller.opening()},
            *_lines(teller, list(record.events()), game),
        ],
        "view": _view(game, record.names),
    }
    return to_json(message)


def moves_message(update: Update) -> bytes:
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
    return to_json(message)


def replay_message(record: Record) -> str:
    """A whole game for the replay viewer: its opening, and then a frame for each move."""
    names = record.names
    game = Game(record.game.edition, record.game.players, record.game.house_rules)
    teller = Storyteller(game.edition, names)
    frames = [
        {"lines": [{"kind": "opening", "text": teller.opening()}], "view": _view(game, names)}
    ]
    for move in record.game.moves:
        frames.append({"lines": _lines(teller, game.play(move), game), "view": _view(game, names)})
    edition = edition_to_dict(game.edition)
    return to_json({"players": record.players, "edition": edition, "frames": frames}).decode()


def refused_message(refusal: Refusal) -> bytes:
    message: RefusedMessage = {"type": "refused", "why": refusal.why, "message": str(refusal)}
    return to_json(message)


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
