"""Reading a backup, and saying what it adds.

The page writes one itself, so that the app can even when Python will not start. It sends one to
its host a few items at a time, and each such part is a backup too.
"""

from collections.abc import Iterable
from typing import Any, Literal, TypedDict

from zathura_game.errors import RecordError
from zathura_game.shelf.checks import checked, refused_as, set_aside
from zathura_game.shelf.games import too_new
from zathura_game.shelf.items import FORMATS, Item, Mark, SetAside
from zathura_game.shelf.merging import Arrival, Outcome
from zathura_game.validation.files import parse_json
from zathura_game.validation.mistakes import value_at
from zathura_game.words.catalogue import tr

FORMAT = 2
MAX_ITEMS_A_PART = 100


class Backup(TypedDict):
    items: list[Item]
    set_aside: list[SetAside]


class Addition(TypedDict):
    """What became of one item, or would."""

    kind: Literal["game", "edition", "setting"]
    # Its id on the shelf.
    id: str
    outcome: Outcome
    brings_back: bool


class Restored(TypedDict):
    additions: list[Addition]
    set_aside: list[SetAside]
    # Why a server has left some sound items out.
    refusals: list[str]


def read_backup(data: bytes) -> Backup:
    """One item that cannot be read does not cost the others."""
    refusal = tr("That file is not a Zathura backup, or not all of one. Check the file.")
    with refused_as(refusal):
        entries = _entries(parse_json(data))
    if len(entries) > MAX_ITEMS_A_PART:
        raise RecordError(refusal)
    backup: Backup = {"items": [], "set_aside": []}
    for entry in entries:
        try:
            backup["items"].append(checked(entry))
        except (ValueError, OverflowError):
            backup["set_aside"].append(set_aside(entry))
    return backup


def restored(backup: Backup, arrivals: Iterable[Arrival]) -> Restored:
    return {
        "additions": [
            {
                "kind": each["item"]["kind"],
                "id": each["item"]["id"],
                "outcome": each["outcome"],
                "brings_back": each["brings_back"],
            }
            for each in arrivals
        ],
        "set_aside": backup["set_aside"],
        "refusals": [],
    }


def _entries(document: object) -> list[object]:
    match document:
        case {"kind": "zathura-backup", "format": int(version)} if version > FORMAT:
            raise too_new()
        case {"kind": "zathura-backup", "format": 2, "items": [*items]}:
            return list(items)
        case {"kind": "zathura-backup", "format": 1, "games": [*games]}:
            drafts = value_at(document, "drafts")
            drafts = drafts if isinstance(drafts, list) else []
            return [*map(_game_of_format_1, games), *map(_draft_of_format_1, drafts)]
    raise ValueError(type(document))


def _game_of_format_1(game: Any) -> object:
    """One flag stood for both Abandon and the Logbook's Remove."""
    if value_at(game, "format") != 1:
        return game
    item = game | _head("game")
    mark = Mark.REMOVED if item.get("finished") else Mark.ABANDONED
    item["hidden"] = [mark] if item.pop("abandoned", False) else []
    item["changed"] = item.pop("last_played", None)
    return item


def _draft_of_format_1(draft: Any) -> object:
    match draft:
        case {"version": 1, "revision": str(last), "changed": int() | float() as ms} if (
            abs(ms) < 2**53
        ):
            own = {"changed": ms / 1000, "is_draft": True, "edits": {last or "first": 1}}
            item = dict(draft) | _head("edition") | own
            del item["version"]
            return item
    return draft


def _head(kind: str) -> dict[str, object]:
    return {"kind": kind, "format": FORMATS[kind], "revision": 0, "hidden": [], "came_from": None}
