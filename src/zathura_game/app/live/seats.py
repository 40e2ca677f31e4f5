"""A live game's seating, from what is stored and back."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from zathura_game.presenter.presenter import player_message
from zathura_game.rules.edition import Edition
from zathura_game.shelf.bounds import MOST_GUESTS
from zathura_game.shelf.games import edition_field, edition_of, make_live, players_of
from zathura_game.shelf.items import HelpAnswer, LiveSeat, SavedGame
from zathura_game.table.seating import Seat, Seating

# A holder that gives way to any other.
_UNKNOWN = "0"


def live_seating(saved: SavedGame, edition: Edition | None = None) -> Seating:
    """After Start it has no host, since no device is needed more than another."""
    live, lobby = saved["live"], saved.get("lobby")
    seats = [
        Seat(player, s["holder"], len(s["stood_in"]) % 2 == 1, stood_in=tuple(s["stood_in"]))
        for player, s in zip(players_of(saved), live["seats"], strict=True)
    ]
    # Two who could not hear each other may each have let a bot play for the other.
    if all(seat.bot for seat in seats):
        seats = [replace(seat, stand_in=False) for seat in seats]
    return Seating(
        edition or edition_of(saved),
        tuple(saved["house_rules"]),
        tuple(seats),
        host=lobby["host"] if lobby else None,
        started=lobby is None,
        next_table=saved["next_table"],
        version=lobby["version"] if lobby else sum(seat["changes"] for seat in live["seats"]),
        barred=frozenset(live["barred"]),
    )


def reseated(saved: SavedGame, seating: Seating) -> SavedGame:
    after = deepcopy(saved)
    live, lobby, by_message = after["live"], after.get("lobby"), after["by_message"]
    if lobby is None:
        seats = seating.as_of(len(saved["moves"])).seats
        for kept, seat in zip(live["seats"], seats, strict=True):
            kept["changes"] += kept["stood_in"] != list(seat.stood_in)
            kept["stood_in"] = list(seat.stood_in)
    elif by_message:
        after["edition"] = edition_field(seating.edition)
        after["house_rules"] = sorted(set(seating.house_rules))
        after["players"] = list(map(player_message, seating.players))
        by_message["help_answers"] = [HelpAnswer.ASK] * len(seating.seats)
        live["seats"] = fresh_seats([seat.holder for seat in seating.seats], changes=1)
        live["barred"] = sorted(seating.barred)[:MOST_GUESTS]
        lobby["host"], lobby["version"] = seating.host or "", lobby["version"] + 1
        if seating.started:
            del after["lobby"]
    make_live(after, live)
    return after


def fresh_seats(holders: Sequence[str | None], changes: int) -> list[LiveSeat]:
    return [{"holder": each, "claims": 0, "changes": changes, "stood_in": []} for each in holders]


def started_by_link(lobby: SavedGame, game: SavedGame) -> SavedGame:
    """A Turn link has come before the relays' news. Any seats that they tell of will stand."""
    seated = zip(lobby["players"], lobby["live"]["seats"], strict=True)
    holders = {player["name"]: seat["holder"] for player, seat in seated}
    guessed = [None if p["bot"] else holders.get(p["name"]) or _UNKNOWN for p in game["players"]]
    after = deepcopy(game)
    make_live(after, {**lobby["live"], "seats": fresh_seats(guessed, changes=0)})
    return after
