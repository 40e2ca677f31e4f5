"""Which database `--db` means."""

import os
from pathlib import Path

import sqlalchemy as sa

from zathura_game.errors import StoreError
from zathura_game.folders import data_folder
from zathura_game.server.store.postgresql import open_postgresql
from zathura_game.server.store.sqlite import open_sqlite


def open_database(location: str | None, *, create: bool = True) -> sa.Engine:
    """`location` is a path or a URL; by default, a file in the user's data folder."""
    if location and is_postgresql(location):
        return open_postgresql(location)
    return open_sqlite(sqlite_path(location) if create else existing_path(location))


def is_postgresql(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://", "postgresql+psycopg://"))


def sqlite_path(location: str | None) -> Path:
    if location is None:
        location = str(data_folder() / "games.sqlite3")
    name = location.removeprefix("sqlite:///")
    if "://" in name or name in ("", ":memory:"):
        raise StoreError("--db takes the path of a SQLite file, or a postgresql:// URL.")
    try:
        return Path(name).expanduser().absolute()
    except RuntimeError:
        raise StoreError(f"{name}: that home folder is not known. Give the whole path.") from None


def existing_path(location: str | None) -> Path:
    if not os.path.exists(path := sqlite_path(location)):
        raise StoreError(f"There is no database at {path}. Give the same --db as the server has.")
    return path
