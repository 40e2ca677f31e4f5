"""Telling a game's story."""

from zathura_game.records import Record
from zathura_game.rules import events as ev
from zathura_game.terminal.board import show_board
from zathura_game.terminal.screen import SHIP_STYLES, Screen
from zathura_game.words import Storyteller

_STYLES = {
    ev.CardDrawn: "yellow",
    ev.PieceLost: "bold red",
    ev.Won: "bold green",
    ev.ZorgonsWon: "bold red",
}


def tell_event(screen: Screen, teller: Storyteller, record: Record, event: ev.Event) -> str:
    sentence = teller.tell(event)
    if isinstance(event, ev.TurnBegan):
        screen.say()
        screen.say(sentence, SHIP_STYLES[record.players[event.seat].color])
    else:
        screen.say(sentence, _STYLES.get(type(event), ""))
    return sentence


def tell_story(record: Record) -> None:
    screen, teller = Screen(), Storyteller(record.game.edition, record.names)
    screen.say(teller.opening())
    for event in record.events():
        tell_event(screen, teller, record, event)
    if record.game.winner is None:
        screen.say()
        show_board(screen, record)
        screen.say("This game is not finished yet.")
