"""Taking in a game from a link or a backup, without ever losing a move that this device has."""

from copy import deepcopy
from itertools import takewhile
from operator import eq
from typing import Literal

from zathura_game.app.by_message import digest
from zathura_game.app.protocol import Arrival, SavedGame
from zathura_game.app.saved import leads_to


def merge(incoming: SavedGame, kin: list[SavedGame]) -> Arrival:
    """`kin` are the stored games whose id is the same as far as any hyphen."""
    moves = incoming["moves"]
    alike = [game for game in kin if _opening(game) == _opening(incoming)]
    for game in alike:
        if game["moves"] == moves:
            return _arrival("same", _updated(game, incoming), game)
    for game in alike:
        if leads_to(moves, game["moves"]):
            return _arrival("older", game, game)
    for game in alike:
        if leads_to(game["moves"], moves):
            return _arrival("newer", _updated(game, incoming), game)
    if not kin:
        return {"outcome": "new", "game": incoming, "known_moves": 0, "other": None}
    nearest = max(kin, key=lambda game: _shared_moves(game, incoming))
    fork = deepcopy(incoming)
    fork["id"] = f"{incoming['id'].partition('-')[0]}-{digest(_opening(incoming), moves)}"
    if nearest in alike and fork["by_message"] and nearest["by_message"]:
        fork["by_message"]["yours"] = nearest["by_message"]["yours"]
    known = _shared_moves(nearest, incoming)
    return {"outcome": "fork", "game": fork, "known_moves": known, "other": nearest["id"]}


def _opening(game: SavedGame) -> list[object]:
    seed = game["by_message"] and game["by_message"]["seed"]
    return [game["edition"], game["house_rules"], game["players"], seed]


def _shared_moves(one: SavedGame, other: SavedGame) -> int:
    return sum(takewhile(bool, map(eq, one["moves"], other["moves"])))


def _arrival(
    outcome: Literal["newer", "same", "older"], game: SavedGame, before: SavedGame
) -> Arrival:
    return {"outcome": outcome, "game": game, "known_moves": len(before["moves"]), "other": None}


def _updated(known: SavedGame, incoming: SavedGame) -> SavedGame:
    game = deepcopy(known)
    if incoming["moves"] != known["moves"]:
        game["moves"], game["finished"] = incoming["moves"], incoming["finished"]
        game["last_played"], game["abandoned"] = incoming["last_played"], incoming["abandoned"]
    ours, theirs = game["by_message"], incoming["by_message"]
    if ours and theirs:
        ours["yours"] = ours["yours"] or theirs["yours"]
        for seat, answer in enumerate(theirs["help_answers"]):
            if seat not in ours["yours"]:
                ours["help_answers"][seat] = answer
    return game
