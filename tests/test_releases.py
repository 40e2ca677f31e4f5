"""What users stored with each release must open, whole, for ever. Never edit these fixtures."""

import json
import pickle
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.script import ScriptDirectory

from tests.support.client import Client, play_together
from tests.support.processes import Server, run
from zathura_game import load_edition, load_record, simulate
from zathura_game.records import parse_record
from zathura_game.server.store.database import open_database
from zathura_game.server.store.migrating import alembic_config

RELEASES = sorted((Path(__file__).parent / "fixtures/releases").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def revision_of(release):
    uri = f"{(release / 'games.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as database:
        return database.execute("SELECT version_num FROM alembic_version").fetchone()[0]


@pytest.fixture(params=["sqlite", "postgresql"])
def upgraded(release, tmp_path, request):
    """Today's server, on the release's database."""
    database = shutil.copy(release / "games.sqlite3", tmp_path)
    if request.param == "postgresql":
        url = request.getfixturevalue("postgresql").new_database()
        copy_to_postgresql(database, url, revision_of(release))
        database = url
    with Server(tmp_path, database) as server:
        yield server


def copy_to_postgresql(path, url, revision):
    source, target = (
        sa.create_engine(each, poolclass=sa.NullPool)
        for each in (f"sqlite:///{path}", sa.make_url(url).set(drivername="postgresql+psycopg"))
    )
    with source.connect() as old, target.begin() as new:
        command.upgrade(alembic_config(new), revision)
        schema = sa.MetaData()
        schema.reflect(old, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            new.execute(table.insert(), old.execute(table.select()).mappings().all())


def browser(server, credential):
    client = Client(server)
    client.cookies.set("zathura_browser", credential, domain="127.0.0.1")
    return client


def test_a_database_of_the_latest_migration_is_kept():
    latest = ScriptDirectory.from_config(alembic_config()).get_current_head()
    assert latest in map(revision_of, RELEASES), "Keep one, with tests/support/keep_release.py."


def test_its_record_replays_to_the_same_end(release):
    done = run("replay", release / "record.json", "--json")
    assert json.loads(done.stdout) == expected(release)["record"]


def test_its_edition_is_the_one_in_its_record(release):
    assert (
        load_edition(release / "edition.toml") == load_record(release / "record.json").game.edition
    )


@pytest.mark.parametrize(
    "release",
    [each for each in RELEASES if (each / "library.pickle").exists()],
    ids=lambda folder: folder.name,
)
def test_its_pickles_load_and_play_on(release):
    kept = pickle.loads((release / "library.pickle").read_bytes())
    record = load_record(release / "record.json")
    assert (kept["record"], kept["events"]) == (record, list(record.events()))
    assert kept["figures"] == simulate(record.game.edition, games=20, seed=1)
    for game in kept["games"]:
        for move in record.game.moves[game.move_count :]:
            game.play(move)
        assert game == record.game
    rules, state, history = kept["openspiel"]
    assert (rules.num_players(), str(state)) == (3, history)
    state.apply_action(state.legal_actions()[0])
    assert len(state.history()) == 10


def test_its_database_opens_whole_and_its_games_can_be_finished(release, upgraded):
    stored = expected(release)
    with browser(upgraded, stored["credential"]) as client:
        assert client.unfinished() == stored["unfinished"]
        for table, was in stored["tables"].items():
            record = parse_record(client.get(f"api/tables/{table}/record").content, table)
            assert (record.names, record.game.moves) == (was["players"], was["moves"])
            with client.watch(table) as screen:
                assert screen.seating["yours"] == was["yours"]
                assert screen.seating["hosting"]
                assert was["summary"].items() <= screen.view.items()
                screen.play_to_the_end()
        assert client.unfinished() == []


@pytest.mark.parametrize(
    "release", [each for each in RELEASES if "together" in expected(each)], ids=lambda f: f.name
)
def test_its_lobbies_stand_ins_tickets_and_next_games_carry_on(release, upgraded):
    stored = expected(release)["together"]
    tables = stored["tables"]
    with (
        browser(upgraded, stored["host"]) as host,
        browser(upgraded, stored["guest"]) as guest,
        Client(upgraded) as tablet,
    ):
        assert {table: guest.moves(table) for table in stored["moves"]} == stored["moves"]
        for table, was in stored["seatings"].items():
            now = guest.seating(table)
            for player, before in zip(now["players"], was.pop("players"), strict=True):
                assert before.items() <= player.items()
            assert was.items() <= now.items()
            if was["code"]:
                leads_to = tablet.use_code(was["code"]).json().get("id")
                assert leads_to == (None if table == tables["finished"] else table)

        host.ask(tables["lobby"], "start").raise_for_status()
        assert host.ask(tables["finished"], "again").json() == {"id": tables["again"]}
        assert tablet.use_code(stored["ticket"]).json() == {"id": tables["handed_over"]}
        with host.watch(tables["handed_over"]) as ada, tablet.watch(tables["handed_over"]) as bo:
            play_together(ada, bo)
        with guest.watch(tables["stood_in"]) as bo:
            bo.play_to_the_end()


@pytest.mark.parametrize(
    "release", [each for each in RELEASES if "shelf" in expected(each)], ids=lambda f: f.name
)
def test_its_shelves_are_whole(release, upgraded):
    stored = expected(release)["shelf"]

    def undated(items):
        return {item["id"]: {**item, "changed": None, "revision": None} for item in items}

    for credential, items in zip(stored["browsers"], stored["items"], strict=True):
        with browser(upgraded, credential) as client:
            assert undated(client.get("api/shelf/items").json()["items"]) == undated(items)
            assert client.get("api/shelf/logbook").json()["pilots"] == stored["pilots"]


def test_an_interrupted_migration_loses_nothing(tmp_path):
    source = Path(__file__).parent / "fixtures/browsers/51079b8/games.sqlite3"
    path = shutil.copy(source, tmp_path)

    def dump():
        with closing(sqlite3.connect(path)) as database:
            return list(database.iterdump())

    def interrupt(_, cursor, statement, *rest):
        if statement.startswith("UPDATE alembic_version"):
            raise KeyboardInterrupt

    before = dump()
    sa.event.listen(sa.Engine, "before_cursor_execute", interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            open_database(path)
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", interrupt)
    assert dump() == before
    open_database(path).dispose()
    assert sum(line.startswith('INSERT INTO "shelves"') for line in dump()) == 2
