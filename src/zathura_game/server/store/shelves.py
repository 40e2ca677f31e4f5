"""The queries and changes of a browser's shelf."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from zathura_game.editions import edition_from_checked
from zathura_game.presenter.answers import Listing, Source
from zathura_game.server.store import queries
from zathura_game.server.store.schema import entries, moves, seats, sharers, shelves, tables
from zathura_game.shelf.bounds import MARKS, is_edition
from zathura_game.shelf.games import edition_field
from zathura_game.shelf.items import FORMATS, SavedGame

Wanted = sa.ColumnElement[bool]

_AS_TEXT = sa.select(
    tables.c.version, tables.c.edition, sa.cast(tables.c.house_rules, sa.Text).label("rules")
)


@dataclass(frozen=True)
class Row:
    id: str
    kind: str
    table_id: str | None
    # 0 for one that is yet to be stored.
    revision: int
    # It has not been checked. For a game, only the keys that its table does not hold.
    item: dict[str, Any]

    @property
    def hidden(self) -> list[str]:
        marks = self.item.get("hidden")
        return [mark for mark in MARKS if mark in marks] if isinstance(marks, list) else []


@dataclass(frozen=True)
class StoredGame:
    table_id: str
    progress: queries.Progress
    # Of the people's seats, each with how often its seats have been handed over.
    holders: dict[str, int]
    # Whom the browser stands for there, if anyone.
    holder: str | None
    row: Row
    item: SavedGame


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def rows(connection: sa.Connection, browser: str, wanted: Wanted) -> list[Row]:
    found = []
    for row in connection.execute(shelves.select().where(shelves.c.browser == browser, wanted)):
        item = item if isinstance(item := _parsed(row.item), dict) else {"unreadable": item}
        item |= {"id": row.id, "revision": row.revision}
        found.append(Row(row.id, row.kind, row.table_id, row.revision, item))
    return found


def in_families(families: Collection[str]) -> Wanted:
    forks = (shelves.c.id.like(f"{family}-%") for family in families)
    return sa.or_(shelves.c.id.in_(families), *forks)


def room_taken(connection: sa.Connection, browser: str) -> tuple[int, int]:
    """By its editions and settings: how many there are, and their bytes."""
    totals = sa.select(sa.func.count(), sa.func.coalesce(sa.func.sum(shelves.c.size), 0))
    ours = (shelves.c.browser == browser) & shelves.c.table_id.is_(None)
    count, size = connection.execute(totals.where(ours)).one()
    return count, size


def game_rows(connection: sa.Connection, browser: str, ids: Collection[str]) -> dict[str, Row]:
    """By table. One that has none gets a blank one."""
    wanted = shelves.c.table_id.in_(ids) if len(ids) < 500 else shelves.c.table_id.is_not(None)
    stored = {row.table_id: row for row in rows(connection, browser, wanted)}
    return {each: stored.get(each) or Row(each, "game", each, 0, {}) for each in ids}


def listings(connection: sa.Connection, browser: str, wanted: Wanted) -> list[Listing]:
    """The latest first."""
    games = queries.listings(connection, queries.is_kept_by(browser) & wanted)
    own = game_rows(connection, browser, [game["id"] for game in games])
    for game in games:
        row = own[game["id"]]
        game["hidden"] = row.hidden
        game["came_from"] = next((s for s in Source if s == row.item.get("came_from")), None)
    return games


def table_ids(connection: sa.Connection, browser: str, wanted: Wanted, limit: int) -> list[str]:
    """Of its games that have started, in order."""
    ids = sa.select(tables.c.id).where(queries.is_kept_by(browser), tables.c.started, wanted)
    return list(connection.scalars(ids.order_by(tables.c.id).limit(limit)))


def stored_games(connection: sa.Connection, browser: str, ids: Collection[str]) -> list[StoredGame]:
    """Whether or not they are the browser's. Nothing of them is checked."""
    own, found = game_rows(connection, browser, ids), []
    for game in queries.listings(connection, tables.c.id.in_(ids) & tables.c.started):
        table_id = game["id"]
        table = connection.execute(_AS_TEXT.where(tables.c.id == table_id)).one()
        claims = sa.select(seats.c.browser, sa.func.sum(seats.c.claims)).group_by(seats.c.browser)
        holders = {h: n for h, n in connection.execute(claims.filter_by(table_id=table_id)) if h}
        shared = sa.select(sharers.c.holder).filter_by(table_id=table_id, browser=browser)
        holder = browser if browser in holders else connection.scalar(shared)
        played = sa.select(moves.c.move).filter_by(table_id=table_id).order_by(moves.c.number)
        row = own[table_id]
        item: SavedGame = {
            "kind": "game",
            "format": FORMATS["game"],
            "id": row.id,
            "revision": row.revision,
            "changed": game["last_played"],
            "hidden": row.hidden,
            "came_from": row.item.get("came_from"),
            "edition": _edition_field(table.edition),
            "house_rules": _parsed(table.rules),
            "players": game["players"],
            "moves": list(connection.scalars(played)),
            "finished": game["finished"],
            "next_table": None,
            "by_message": row.item.get("by_message"),
        }
        if "live" in row.item:
            item["live"] = row.item["live"]
        noted = sa.select(sa.cast(seats.c.stood_in, sa.Text)).filter_by(table_id=table_id)
        if any(stood_in := list(map(_parsed, connection.scalars(noted.order_by(seats.c.seat))))):
            item["stood_in"] = stood_in
        progress = table.version, game["moves"]
        found.append(StoredGame(table_id, progress, holders, holder, row, item))
    return found


@lru_cache(maxsize=16)
def _edition_field(document: str) -> Any:
    data = _parsed(document)
    return edition_field(edition_from_checked(data)) if is_edition(data) else data


def logbook_stamp(connection: sa.Connection, browser: str) -> tuple[object, ...]:
    """It changes whenever the Logbook would."""
    games = sa.select(sa.func.count(), sa.func.sum(tables.c.created_at))
    marks = sa.select(sa.func.sum(shelves.c.revision)).filter_by(browser=browser, kind="game")
    finished = connection.execute(games.where(queries.is_kept_by(browser), tables.c.finished))
    return *finished.one(), connection.scalar(marks)


def finished_games(connection: sa.Connection, browser: str) -> list[tuple[Listing, Any]]:
    """Each with the entry that has been kept for it, if any."""
    ours = entries.select().join(tables).where(queries.is_kept_by(browser))
    kept = {row.table_id: _parsed(row.entry) for row in connection.execute(ours)}
    return [
        (game, kept.get(game["id"])) for game in listings(connection, browser, tables.c.finished)
    ]


# Changes


def put(browser: str, changed: Sequence[Row]) -> list[sa.Executable]:
    """If a row's revision has moved on, it is not deleted, and so the new one conflicts."""
    values = [
        {
            "browser": browser,
            "id": row.id,
            "kind": row.kind,
            "table_id": row.table_id,
            "revision": row.revision + 1,
            "item": (text := json.dumps(row.item, separators=(",", ":"))),
            "size": len(text),
        }
        for row in changed
    ]
    before = [(row.id, row.revision) for row in changed]
    as_read = sa.tuple_(shelves.c.id, shelves.c.revision).in_(before)
    return [
        shelves.delete().where(shelves.c.browser == browser, as_read),
        shelves.insert().values(values),
    ]


def erase(browser: str, item_id: str) -> list[sa.Executable]:
    return [shelves.delete().filter_by(browser=browser, id=item_id, table_id=None)]


def share(table_id: str, browser: str, holder: str) -> list[sa.Executable]:
    return [
        sharers.delete().filter_by(table_id=table_id, browser=browser),
        sharers.insert().values(table_id=table_id, browser=browser, holder=holder),
        tables.update().filter_by(id=table_id).values(version=tables.c.version + 1),
    ]


def keep_entries(found: dict[str, object]) -> list[sa.Executable]:
    values = [{"table_id": table, "entry": json.dumps(entry)} for table, entry in found.items()]
    return [entries.delete().where(entries.c.table_id.in_(found)), entries.insert().values(values)]
