"""Telling a game's story."""

from collections.abc import Mapping
from typing import Any

from zathura_game.editions.missions import is_together
from zathura_game.editions.translating import translated
from zathura_game.records import Record
from zathura_game.rules import events as ev
from zathura_game.terminal.board import show_board
from zathura_game.terminal.screen import SHIP_STYLES, Screen
from zathura_game.words.catalogue import tr
from zathura_game.words.story import Storyteller

_STYLES = {
    ev.CardDrawn.kind: "yellow",
    ev.PieceLost.kind: "bold red",
    ev.PieceRegained.kind: "green",
    ev.Won.kind: "bold green",
    ev.ZorgonsWon.kind: "bold red",
}


def say_line(screen: Screen, record: Record, line: Mapping[str, Any]) -> None:
    if line["kind"] == ev.TurnBegan.kind:
        screen.say()
        screen.say(line["text"], SHIP_STYLES[record.players[line["seat"]].color])
    else:
        screen.say(line["text"], _STYLES.get(line["kind"], ""))


def tell_story(record: Record) -> None:
    """With no presenter, which would keep it all: a record can have any length."""
    screen, edition = Screen(), record.game.edition
    teller = Storyteller(translated(edition), record.names, is_together(edition))
    screen.say(teller.opening())
    for event in record.events():
        say_line(screen, record, event.as_dict() | {"text": teller.tell(event)})
    if record.game.winner is None:
        screen.say()
        show_board(screen, record)
        screen.say(tr("This game is not finished yet."))
