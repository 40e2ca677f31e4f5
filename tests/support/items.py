"""Items for a shelf, as a page would send them."""

import json
from random import Random

from tests.support.processes import ROOT
from zathura_game import Game, load_edition
from zathura_game.records import Record
from zathura_game.shelf.games import saved_game
from zathura_game.validation.players import Player, ShipColor

OLD_DRAFT = json.loads((ROOT / "tests/fixtures/drafts/1.json").read_bytes())
_HEAD = {"revision": 0, "changed": 1_700_000_000, "hidden": [], "came_from": None}


def game(item_id="a1", moves=5000, seeds=(0,), names=("Ada", "Bo"), **changes):
    """Each seed but the last plays four moves, so games go two ways where their seeds differ."""
    played, rngs = Game(load_edition("quick"), len(names)), [Random(seed) for seed in seeds]
    while played.actor is not None and played.move_count < moves:
        rng = rngs[min(played.move_count // 4, len(rngs) - 1)]
        played.play(rng.choice(played.legal_moves()))
    record = Record(played, tuple(map(Player, names, ShipColor)))
    return json.loads(json.dumps(saved_game(record, item_id, _HEAD["changed"]))) | changes


def edition(item_id="e1", edits=None, name="Socks", contents=None, **changes):
    draft = OLD_DRAFT["edition"] | {"name": name} | (contents or {})
    own = {"edits": edits or {"a": 1}, "is_draft": True, "origin": None, "source": ""}
    return {
        "kind": "edition",
        "format": 2,
        "id": item_id,
        **_HEAD,
        **own,
        "edition": draft,
    } | changes


def setting(name, value, **changes):
    own = {"kind": "setting", "format": 1, "id": f"setting.{name}", "value": value}
    return _HEAD | own | changes


def backup(*items):
    return {"kind": "zathura-backup", "format": 2, "items": list(items)}


def as_file(document):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return {"name": "backup.json", "mimeType": "application/json", "buffer": data}
