"""Taking in what other devices have posted, in any order and however often."""

import time
import zlib
from base64 import b64decode
from contextlib import suppress
from copy import deepcopy
from typing import Any

from zathura_game.app.by_message import id_for
from zathura_game.app.links import unpack_moves
from zathura_game.app.live import posts
from zathura_game.app.live.lobby import blank_table, with_answers
from zathura_game.app.protocol import Heard, News
from zathura_game.editions import BUILT_IN, edition_from_request
from zathura_game.errors import RecordError
from zathura_game.presenter.answers import Source
from zathura_game.presenter.presenter import edition_message
from zathura_game.rules.game import MOVE_CAP
from zathura_game.shelf.bounds import is_game, is_lobby
from zathura_game.shelf.checks import checked_player
from zathura_game.shelf.games import (
    before_any_move,
    leads_to,
    make_live,
    played_on,
    too_new,
)
from zathura_game.shelf.items import SavedGame, digest, family_of
from zathura_game.shelf.merging import merge
from zathura_game.table.setups import seating_for
from zathura_game.validation.files import parse_json


class _Lacking(Exception):
    """The table's edition has yet to come."""


def hear(kept: SavedGame | None, news: News) -> Heard:
    """`kept` is the table as this device has it, if it does. A faulty post changes nothing."""
    heard: Heard = {"game": kept, "other_way": None, "lacks": None, "again": False, "problem": None}
    for text in news["tables"]:
        with suppress(
            ValueError, TypeError, LookupError, AttributeError, OverflowError, zlib.error
        ):
            try:
                _take_in(parse_json(text.encode()), news, heard)
            except _Lacking as lacking:
                heard["lacks"] = str(lacking)
            except RecordError as error:
                heard["problem"] = str(error)
    if (game := heard["game"]) and "lobby" in game:
        heard["game"] = with_answers(game, news["requests"])
    return heard


def _take_in(table: Any, news: News, heard: Heard) -> None:
    if table["version"] > posts.VERSION:
        raise too_new()
    kept = heard["game"]
    if kept and kept["by_message"] and kept["by_message"]["seed"] != table["seed"]:
        return
    if not table["lobby"]:
        _take_in_game(table, _as_saved(table, kept, news), heard)
        heard["again"] |= table["again"] is True
    elif kept is None or table["lobby"]["version"] > _version_of(kept):
        heard["game"] = lobby = _as_saved(table, kept, news)
        lobby["lobby"]["requests"] = kept["lobby"]["requests"] if kept else []


def _version_of(kept: SavedGame) -> float:
    return kept["lobby"]["version"] if "lobby" in kept else float("inf")


def _as_saved(table: Any, kept: SavedGame | None, news: News) -> SavedGame:
    """All of it but the moves."""
    saved = blank_table(news["secret"], news["holder"], table["seed"])
    saved["house_rules"], saved["players"] = table["house_rules"], table["players"]
    if by_message := saved["by_message"]:
        by_message["help_answers"] = table["help_answers"]
        if any(table["answers_given"]):
            by_message["answers_given"] = table["answers_given"]
    make_live(saved, {**saved["live"], "seats": table["seats"], "barred": table["barred"]})
    if table["lobby"]:
        saved["lobby"] = table["lobby"]
    for player in saved["players"]:
        checked_player(player)
    is_sound = is_lobby(saved) if table["lobby"] else is_game(saved)
    if not is_sound or len(table["help_answers"]) != len(table["players"]):
        raise ValueError(table)
    saved["edition"] = _edition_of(table["edition"], kept, news)
    if kept:
        saved["id"], saved["revision"] = kept["id"], kept["revision"]
    return saved


def _edition_of(box: Any, kept: SavedGame | None, news: News) -> Any:
    if isinstance(box, str):
        if box not in BUILT_IN:
            raise too_new()
        return box
    if kept and posts.opening_of(kept)["edition"] == box:
        return kept["edition"]
    if (edition := posts.edition_in(news["parts"].get(box["digest"], []), box)) is None:
        raise _Lacking(box["digest"])
    return edition_message(edition_from_request(edition))


def _take_in_game(table: Any, theirs: SavedGame, heard: Heard) -> None:
    kept = heard["game"] if heard["game"] and "lobby" not in heard["game"] else None
    is_same_game = kept is not None and posts.opening_of(kept) == posts.opening_of(theirs)
    if kept and is_same_game and table["count"] < len(kept["moves"]):
        theirs["moves"] = kept["moves"]  # only its seats can be news
    else:
        theirs = _with_moves(theirs, table, is_new=heard["game"] is None)
    if kept and not (is_same_game and leads_to(kept["moves"], theirs["moves"])):
        # Every device must follow the same way. The longer one is the one that people went on with.
        if _standing(theirs) > _standing(kept):
            heard["other_way"] = _as_other_way(kept)
            kept = {**kept, "moves": [], "finished": False} if is_same_game else None
        elif is_same_game:
            theirs["moves"] = kept["moves"]
        else:
            return
    merged: Any = merge(theirs, [kept], Source.LINK)["item"] if kept else theirs
    heard["game"] = merged


def _with_moves(saved: SavedGame, table: Any, *, is_new: bool) -> SavedGame:
    packed, record = b64decode(table["moves"]), before_any_move(saved)
    seating_for(record, "anyone")
    if table["count"] > MOVE_CAP or len(packed) > 2 * MOVE_CAP:
        raise ValueError(table["count"])
    unpack_moves(packed, table["count"], record.game)
    if is_new:
        saved["id"] = id_for(record, table["seed"])
    return played_on(saved, record.game, time.time())


def _standing(game: SavedGame) -> tuple[int, list[str], str]:
    return len(game["moves"]), game["moves"], digest(posts.opening_of(game))


def _as_other_way(game: SavedGame) -> SavedGame:
    other = deepcopy(game)
    other.pop("live", None)
    other["id"] = f"{family_of(game['id'])}-{digest(game['moves'], game['players'])}"
    other["revision"], other["came_from"] = 0, Source.HERE
    return other
