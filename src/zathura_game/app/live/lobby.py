"""A live table's commands. Until Start, the host's device carries out everyone's."""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from zathura_game.app.by_message import LOBBY_SEED_BYTES, lobby_id
from zathura_game.app.live.seats import live_seating, reseated
from zathura_game.editions import BUILT_IN
from zathura_game.errors import ZathuraError
from zathura_game.presenter import guide
from zathura_game.presenter.protocol import Guide
from zathura_game.shelf.bounds import MOST_GUESTS, MOST_REQUESTS, are_requests
from zathura_game.shelf.games import edition_of, record_of
from zathura_game.shelf.items import FORMATS, SavedGame
from zathura_game.table.arguments import ARGUMENTS
from zathura_game.table.commands import COMMANDS, Commands
from zathura_game.table.refusals import Refusal, Why
from zathura_game.table.seating import Seating
from zathura_game.words.catalogue import tr

SECRET_BYTES = 16


def blank_table(secret: str, holder: str, seed: str) -> SavedGame:
    return {
        "kind": "game",
        "format": FORMATS["game"],
        "id": lobby_id(seed),
        "revision": 0,
        "changed": time.time(),
        "hidden": [],
        "came_from": None,
        "edition": BUILT_IN[0],
        "house_rules": [],
        "players": [],
        "moves": [],
        "finished": False,
        "next_table": None,
        "by_message": {"seed": seed, "help_answers": [], "yours": []},
        "live": {"secret": secret, "holder": holder, "seats": [], "barred": []},
    }


def open_lobby(host: dict[str, object]) -> SavedGame:
    """With its host seated, who is given as to `join`."""
    secret, holder = secrets.token_hex(SECRET_BYTES), secrets.token_hex(8)
    saved = blank_table(secret, holder, secrets.token_hex(LOBBY_SEED_BYTES))
    saved["lobby"] = {"host": holder, "version": 0, "answered": {}, "requests": []}
    return command(saved, "join", host)


def command(saved: SavedGame, name: str, given: dict[str, object]) -> SavedGame:
    """A guest's is tried here first, so that a refusal comes at once and in their language."""
    holder, lobby = saved["live"]["holder"], saved.get("lobby")
    seating = _obeyed(saved, holder, name, given)
    if lobby is None or lobby["host"] == holder:
        return reseated(saved, seating)
    if len(lobby["requests"]) >= MOST_REQUESTS:
        raise Refusal(Why.TOO_FAST, tr("Too many messages. Slow down."))
    last = max([lobby["answered"].get(holder, (0,))[0], *(r["number"] for r in lobby["requests"])])
    after = deepcopy(saved)
    after["lobby"]["requests"].append({"number": last + 1, "command": name, "given": given})
    return after


def with_answers(saved: SavedGame, requests: Mapping[str, Any]) -> SavedGame:
    """`requests` are by holder. This device's own are kept until they have been answered."""
    holder, own = saved["live"]["holder"], saved["lobby"]["requests"]
    for guest, asked in {**requests, holder: own}.items():
        for request in asked if are_requests(asked) else []:
            lobby = saved.get("lobby")
            if not lobby or lobby["host"] != holder:
                break
            if request["number"] > lobby["answered"].get(guest, (0,))[0]:
                saved = _answered(saved, guest, request)
    if lobby := saved.get("lobby"):
        last = lobby["answered"].get(holder, (0,))[0]
        saved = {**saved, "lobby": {**lobby, "requests": [r for r in own if r["number"] > last]}}
    return saved


def _answered(saved: SavedGame, guest: str, request: Any) -> SavedGame:
    seating, is_granted = live_seating(saved), False
    with suppress(ZathuraError, TypeError):  # the second is for a missing argument
        seating, is_granted = _obeyed(saved, guest, request["command"], request["given"]), True
    after = reseated(saved, seating)
    if lobby := after.get("lobby"):
        others = [pair for pair in lobby["answered"].items() if pair[0] != guest]
        lobby["answered"] = dict(others[1 - MOST_GUESTS :])
        lobby["answered"][guest] = request["number"], is_granted
    return after


def _obeyed(saved: SavedGame, holder: str, name: str, given: dict[str, object]) -> Seating:
    seating = live_seating(saved)
    game = record_of(saved).game if seating.started else None
    commands = Commands(seating, seating.holder_for(holder), game)
    after: Seating = COMMANDS[name](commands, **{k: ARGUMENTS[k](v) for k, v in given.items()})
    return after


def guide_for(saved: SavedGame) -> Guide:
    return guide(edition_of(saved), saved["house_rules"])
