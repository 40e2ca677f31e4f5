"""What the operator's commands print."""

from datetime import datetime

from zathura_game.server.store.reading import Listing
from zathura_game.terminal.screen import Screen
from zathura_game.words.phrases import count


def show_games(games: list[Listing]) -> None:
    screen = Screen()
    for game in games:
        state = "finished" if game.finished else "playing" if game.started else "lobby"
        when = f"{datetime.fromtimestamp(game.last_played):%Y-%m-%d %H:%M}"
        seats = ", ".join(
            f"{seat} {player.name}{' (bot)' if player.bot else ''}"
            for seat, player in enumerate(game.players)
        )
        screen.say(
            f"{game.id}  {when}  {state:8}  {count(game.moves, 'move'):>11}  {seats}", wrap=False
        )
    if not games:
        screen.say("There are no games yet.")


def show_ticket(ticket: str) -> None:
    screen = Screen()
    screen.say(f"Code: {ticket[:4]} {ticket[4:8]} {ticket[8:]}", "bold")
    screen.say("On the start page, choose Enter a code and type it. It works once, for an hour.")
