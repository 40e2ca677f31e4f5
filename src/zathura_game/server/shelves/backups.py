"""A shelf's items for a backup, and taking in those of a backup or of another tab."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from hmac import compare_digest
from typing import Any, cast

import sqlalchemy as sa

from zathura_game.presenter.answers import Source
from zathura_game.server import codes
from zathura_game.server.passphrase import PassphraseNeeded
from zathura_game.server.shelves.shelf import Shelf
from zathura_game.server.store import changes, shelves
from zathura_game.server.store.changes import Change
from zathura_game.server.store.schema import shelves as shelf_rows
from zathura_game.server.store.schema import tables as table_rows
from zathura_game.server.store.shelves import Row, StoredGame
from zathura_game.shelf.backups import Backup, Restored, restored
from zathura_game.shelf.games import before_any_move, leads_to
from zathura_game.shelf.items import Item, SavedGame, family_of
from zathura_game.shelf.merging import Arrival, as_another_way, changes_of, free_id, merge_all
from zathura_game.table.refusals import Refusal
from zathura_game.table.setups import seating_for

# Runs a job, here or in a worker process.
Run = Callable[..., Awaitable[Any]]

_GAMES_A_PAGE = 25
_OWN_KEYS = ("hidden", "came_from", "by_message", "live")
# About what a table takes in the database, besides its moves and an edition of one's own.
_TABLE_BYTES = 10_000


def page_of_items(connection: sa.Connection, browser: str, after: str) -> dict[str, object]:
    """The first page has all but the games. `after` is None on the last."""
    ids = shelves.table_ids(connection, browser, table_rows.c.id > after, _GAMES_A_PAGE)
    others = [] if after else shelves.rows(connection, browser, shelf_rows.c.table_id.is_(None))
    games = [
        {**game.item, "seat_key": {"table": game.table_id, "key": _key(game, game.holder)}}
        for game in shelves.stored_games(connection, browser, ids)
        if game.holder
    ]
    last = ids[-1] if len(ids) == _GAMES_A_PAGE else None
    return {"items": [*(row.item for row in others), *games], "after": last}


def _key(game: StoredGame, holder: str) -> str:
    """No page is ever told a holder, so only the server can make this."""
    return codes.hashed(f"seat key {game.table_id} {holder} {game.holders[holder]}")


async def keep(shelf: Shelf, one: Backup, run: Run) -> Restored:
    """An edition or a setting, as a tab has changed it. A Conflict calls for another try."""
    kin = await shelf.tables.store.read(_Kin, shelf.browser, one["items"])
    arrivals = await run(merge_all, one["items"], kin.items(), Source.TAB)
    await _store(shelf, kin, changes_of(arrivals))
    return restored(one, arrivals)


async def restore(shelf: Shelf, backup: Backup, run: Run, for_real: bool) -> Restored:
    """As `keep`, but whatever this browser may not add is left out, and costs it nothing else."""
    kin = await shelf.tables.store.read(_Kin, shelf.browser, backup["items"])
    merged = await run(merge_all, backup["items"], kin.items(), Source.BACKUP)
    arrivals = list(map(kin.adjusted, merged))
    new_games = [each for each in arrivals if kin.needs_a_table(each["item"])]
    others = [each for each in arrivals if each["item"]["kind"] != "game"]
    refusals = []
    for some, require in (
        (new_games, shelf.require_leave_to_open_tables),
        (others, partial(shelf.require_room, _rows(changes_of(others)), kin.rows)),
    ):
        try:
            if some:
                await require()
        except (Refusal, PassphraseNeeded) as refusal:
            refusals.append(str(refusal))
            arrivals = [each for each in arrivals if each not in some]
    if for_real:
        await _store(shelf, kin, changes_of(arrivals))
    return {**restored(backup, arrivals), "refusals": refusals}


class _Kin:
    """What the shelf has of some items' families, and the tables that their seat keys open."""

    def __init__(self, connection: sa.Connection, browser: str, incoming: Sequence[Item]) -> None:
        families = {family_of(item["id"]) for item in incoming}
        self.rows = shelves.rows(connection, browser, shelves.in_families(families))
        # Each by the id of its item. The browser has no seat yet at those that are regained.
        self.games: dict[str, StoredGame] = {}
        self.regained: set[str] = set()
        games = [item for item in incoming if item["kind"] == "game"]
        if not games:
            return
        keyed = {game["seat_key"]["table"]: game for game in games if "seat_key" in game}
        ids = {*families, *keyed, *filter(None, (row.table_id for row in self.rows))}
        stored = shelves.stored_games(connection, browser, ids)
        self.games = {game.row.id: game for game in stored if game.holder}
        for game in (game for game in stored if not game.holder):
            if game.table_id not in keyed or not self._regain(game, keyed[game.table_id]):
                self.rows.append(game.row)

    def items(self) -> list[Item]:
        """The row of somebody else's table is no game, but its id is taken."""
        others = [
            cast(Item, row.item | {"id": row.id}) for row in self.rows if row.id not in self.games
        ]
        return [*others, *(game.item for game in self.games.values())]

    def needs_a_table(self, item: Item) -> bool:
        return item["kind"] == "game" and item["id"] not in self.games

    def adjusted(self, arrival: Arrival) -> Arrival:
        known = self.games.get(arrival["item"]["id"])
        # Moves that were made elsewhere are not forced on the others at a table.
        if known and arrival["outcome"] == "newer" and len(known.holders) > 1:
            return as_another_way(arrival, known.item, [each["id"] for each in self.items()])
        return {**arrival, "outcome": "new"} if arrival["item"]["id"] in self.regained else arrival

    def _regain(self, game: StoredGame, saved: SavedGame) -> bool:
        key = saved["seat_key"]["key"]
        holder = next((h for h in game.holders if compare_digest(_key(game, h), key)), None)
        copies = [
            g.item for key, g in self.games.items() if family_of(key) == family_of(saved["id"])
        ]
        has_it = any(leads_to(game.item["moves"], copy["moves"]) for copy in copies)
        if holder is None or (has_it and len(game.holders) == 1):
            return False
        taken = [row.id for row in self.rows]
        item_id = game.row.id if game.row.revision else free_id(saved, [*taken, *self.games])
        item: Any = {**game.item, **_own_part(saved), "id": item_id}
        item["came_from"] = Source.BACKUP if copies else item["came_from"]
        self.games[item_id] = replace(game, holder=holder, item=item)
        self.regained.add(item_id)
        return True


def _own_part(game: SavedGame) -> dict[str, object]:
    """What its table does not hold."""
    return {key: value for key, value in game.items() if key in _OWN_KEYS}


def _rows(items: Sequence[Item]) -> list[Row]:
    return [Row(item["id"], item["kind"], None, item["revision"], dict(item)) for item in items]


async def _store(shelf: Shelf, kin: _Kin, changed: list[Item]) -> None:
    if others := [item for item in changed if item["kind"] != "game"]:
        await shelf.put(_rows(others), kin.rows)
    games = {item_id: kin.games[item_id].item for item_id in kin.regained}
    for item in (games | {item["id"]: item for item in changed if item["kind"] == "game"}).values():
        if known := kin.games.get(item["id"]):
            await _update_table(shelf, known, item, is_regained=item["id"] in kin.regained)
        else:
            await _open_table(shelf, item)


async def _update_table(
    shelf: Shelf, known: StoredGame, item: SavedGame, *, is_regained: bool
) -> None:
    table_id, further = known.table_id, item["moves"][known.progress[1] :]
    row = Row(item["id"], "game", table_id, known.row.revision, _own_part(item))
    statements = shelves.put(shelf.browser, [row])
    if is_regained and known.holder:
        statements += shelves.share(table_id, shelf.browser, known.holder)
    if further:
        statements += changes.note_stand_ins(table_id, item.get("stood_in", []))
    if further and item["finished"]:
        statements += changes.finish(table_id)
    change = Change(table_id, known.progress, statements, further, item["changed"])
    await shelf.tables.store.write(change)
    if table := shelf.tables.live.get(table_id):
        await table.refresh()


async def _open_table(shelf: Shelf, item: SavedGame) -> None:
    """The game has been checked, so it is stored without a replay."""
    table_id, box = codes.new_table_id(), item["edition"]
    async with shelf.tables.pacer.turn():
        shelf.room().spend(_TABLE_BYTES + len(str(box)) + len(str(item["moves"])))
        seating = seating_for(before_any_move(item), shelf.browser)
        statements = [
            *changes.create(table_id, seating, item["finished"], item["changed"]),
            *changes.note_stand_ins(table_id, item.get("stood_in", [])),
            *shelves.put(shelf.browser, [Row(item["id"], "game", table_id, 0, _own_part(item))]),
        ]
    await shelf.tables.store.write(
        Change(table_id, None, statements, item["moves"], item["changed"])
    )
