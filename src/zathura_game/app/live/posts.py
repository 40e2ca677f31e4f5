"""A table as a device posts it. The page seals it, so no relay sees any of this."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import Any

from zathura_game.app.links import pack_moves
from zathura_game.app.protocol import Bundle, Post
from zathura_game.editions import MAX_JSON_BYTES
from zathura_game.presenter.protocol import Edition
from zathura_game.shelf.games import record_of
from zathura_game.shelf.items import SavedGame, digest
from zathura_game.validation.files import parse_json

VERSION = 1
MOST_PARTS = 60
# Sealed and spelled, a part is still well within the 64 kB that relays commonly take.
_PART = 32_000


def post_of(saved: SavedGame) -> Post:
    """Devices that agree write the same text."""
    by_message, lobby, live = saved["by_message"], saved.get("lobby"), saved["live"]
    assert by_message is not None
    game = None if lobby else record_of(saved).game
    table = {
        "version": VERSION,
        "seed": by_message["seed"],
        **opening_of(saved),
        "seats": live["seats"],
        "barred": live["barred"],
        "help_answers": by_message["help_answers"],
        "answers_given": by_message.get("answers_given", [0] * len(saved["players"])),
        "lobby": lobby and {**lobby, "requests": []},
        "count": len(saved["moves"]),
        "moves": b64encode(pack_moves(game)).decode() if game else "",
        "again": saved["next_table"] is not None,
    }
    box = table["edition"]
    return {
        "table": _spelled(table),
        "passes": game is None or game.actor not in by_message["yours"],
        "bundle": box["digest"] if isinstance(box, dict) else None,
    }


def opening_of(saved: SavedGame) -> dict[str, object]:
    box = saved["edition"]
    return {
        "edition": box if isinstance(box, str) else _bundle_of(box),
        "house_rules": sorted(saved["house_rules"]),
        "players": saved["players"],
    }


def parts_of(saved: SavedGame) -> list[str]:
    """An edition of one's own goes apart, and only to a device that lacks it."""
    text = b64encode(zlib.compress(_spelled(saved["edition"]).encode(), 9)).decode()
    return [f"{len(text)} {text[at : at + _PART]}" for at in range(0, len(text), _PART)]


def edition_in(parts: list[str | None], bundle: Bundle) -> Any:
    """None until they have all come. It is yet to be validated."""
    pieces = [part.partition(" ") for part in parts[:MOST_PARTS] if part]
    text = "".join(piece for _, _, piece in pieces)
    if not pieces or len(text) != int(pieces[0][0]):
        return None
    edition: Any = parse_json(zlib.decompressobj().decompress(b64decode(text), MAX_JSON_BYTES))
    if _bundle_of(edition) != bundle:
        raise ValueError(bundle)
    return edition


def _bundle_of(edition: Edition) -> Bundle:
    return {"digest": digest(_spelled(edition))}


def _spelled(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
