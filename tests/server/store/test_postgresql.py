import psycopg
import pytest
import sqlalchemy as sa

from zathura_game.server.store import postgresql as opening
from zathura_game.server.store.database import open_database


@pytest.mark.parametrize(("configured", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_a_commit_waits_for_the_disk_however_the_database_is_set(postgresql, configured, used):
    url = postgresql.new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET synchronous_commit = {configured}")
    engine = open_database(url)
    with engine.connect() as connection:
        assert connection.scalar(sa.text("SHOW synchronous_commit")) == used
    engine.dispose()


def test_a_process_that_freezes_in_mid_commit_loses_its_locks(postgresql, monkeypatch):
    url = postgresql.new_database()
    engine = open_database(url)
    engine.dispose()
    monkeypatch.setattr(opening, "_IDLE_TRANSACTION_MS", 1000)
    with engine.connect() as frozen, psycopg.connect(url) as other:
        frozen.execute(sa.text("LOCK TABLE moves"))
        other.execute("SET lock_timeout = '60s'")
        other.execute("LOCK TABLE moves")
        with pytest.raises(sa.exc.DBAPIError):
            frozen.commit()
    engine.dispose()
