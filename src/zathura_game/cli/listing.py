"""What the operator's commands print."""

from collections.abc import Iterable
from datetime import datetime

from zathura_game.presenter.answers import Listing
from zathura_game.terminal.screen import Screen, plain
from zathura_game.words.phrases import count


def show_games(games: Iterable[Listing]) -> int:
    """Each as it comes, and not through Rich, which would take minutes. Returns how many."""
    shown = 0
    for game in games:
        state = "finished" if game["finished"] else "playing" if game["started"] else "lobby"
        when = f"{datetime.fromtimestamp(game['last_played']):%Y-%m-%d %H:%M}"
        seats = ", ".join(
            f"{seat} {player['name']}{' (bot)' if player['bot'] else ''}"
            for seat, player in enumerate(game["players"])
        )
        line = f"{game['id']}  {when}  {state:8}  {count(game['moves'], 'move'):>11}  {seats}"
        print(line if line.isprintable() else plain(line).plain)
        shown += 1
    return shown


def show_ticket(ticket: str) -> None:
    screen = Screen()
    screen.say(f"Code: {ticket[:4]} {ticket[4:8]} {ticket[8:]}", "bold")
    screen.say("On the start page, choose Enter a code and type it. It works once, for an hour.")
