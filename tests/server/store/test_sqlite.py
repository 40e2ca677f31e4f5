import sqlite3
from contextlib import closing

import pytest

from zathura_game.errors import StoreError
from zathura_game.server.store.database import open_database


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "my 100% games?" / "gämes #1.sqlite3"
    open_database(str(path)).dispose()
    return path


def test_every_commit_is_durable(path):
    engine = open_database(f"sqlite:///{path}")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda p: p.chmod(0o444), "read-only"),
        (lambda p: p.write_text("Dear diary" * 100), "damaged"),
        (lambda p: p.write_bytes(p.read_bytes()[:10_000]), "damaged"),
        (lambda p: p.write_bytes(p.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda p: execute(p, "DROP TABLE moves"), "damaged"),
        (lambda p: execute(p, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (foreign, "not a Zathura database"),
    ],
    ids=["read-only", "text", "cut short", "bad page", "lost table", "newer", "foreign"],
)
def test_a_database_that_cannot_be_used_is_explained_and_left_as_it_was(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=message):
        open_database(str(path))
    assert path.read_bytes() == before
