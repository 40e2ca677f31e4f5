"""Write a release's fixtures: python -m tests.support.keep_release tests/fixtures/releases/NAME"""

import json
import pickle
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pyspiel

import zathura_game.adapters.openspiel  # noqa: F401
from tests.support.client import Client, play_together, start_together
from tests.support.processes import ROOT, Server
from zathura_game import Game, simulate
from zathura_game.records import parse_record
from zathura_game.rules.house_rules import HouseRule

# Everything is dated this far ahead, so that no lobby, code or ticket in the fixture expires.
CENTURY = 100 * 365 * 24 * 60 * 60


def together(host, guest):
    """Tables that two browsers share, in every state that the database can hold."""
    lobby = host.new_lobby("Ada")
    guest.ask(lobby, "join", name="Bo")
    guest.ask(lobby, "restyle", seat=1, name="Björk", color="pink")
    host.ask(lobby, "add-bot", bot="rival")
    host.ask(lobby, "rules", edition="quick", house_rules=["may_keep_tokens"])

    stood_in, handed_over, finished = (start_together(host, guest) for _ in range(3))
    for table, moves in {stood_in: 8, handed_over: 8, finished: 5000}.items():
        with host.watch(table) as ada, guest.watch(table) as bo:
            play_together(ada, bo, moves=moves)
    host.ask(stood_in, "stand-in", seat=0)
    ticket = host.ask(handed_over, "hand-over", seat=1).json()["ticket"]
    again = guest.ask(finished, "again").json()["id"]

    tables = {
        "lobby": lobby,
        "stood_in": stood_in,
        "handed_over": handed_over,
        "finished": finished,
        "again": again,
    }
    return {
        "host": host.cookies["zathura_browser"],
        "guest": guest.cookies["zathura_browser"],
        "ticket": ticket,
        "tables": tables,
        "seatings": {table: lasting(guest.seating(table)) for table in tables.values()},
        "moves": {table: guest.moves(table) for table in tables.values() if table != lobby},
    }


def shelved(owner, sharer):
    """A shelf with every kind of item, and a second browser that has restored its backup."""
    kept = json.loads((ROOT / "tests/fixtures/backups/2.json").read_bytes())
    for browser in (owner, sharer):
        browser.get("api/tables")
        browser.post("api/shelf/backups?for_real=true", json=kept).raise_for_status()
        kept |= {"items": browser.get("api/shelf/items").json()["items"]}
    owner.get("healthz")
    return {
        "browsers": [browser.cookies["zathura_browser"] for browser in (owner, sharer)],
        "items": [each.get("api/shelf/items").json()["items"] for each in (owner, sharer)],
        "pilots": owner.get("api/shelf/logbook").json()["pilots"],
    }


def lasting(seating):
    """Without what depends on the day, or on the protocol's version."""
    players = [{k: v for k, v in player.items() if k != "away"} for player in seating["players"]]
    return {k: v for k, v in seating.items() if k != "protocol"} | {"players": players}


def pickles(record):
    """All that the library lets a user pickle, with the game stopped at each question."""
    game = Game(record.game.edition, record.game.players, record.game.house_rules)
    games = []
    for move in record.game.moves:
        games.append(game.copy())
        game.play(move)
    state = pyspiel.load_game("zathura(players=3,edition=quick)").new_initial_state()
    for _ in range(9):
        state.apply_action(state.legal_actions()[0])
    return {
        "games": games,
        "record": record,
        "events": list(record.events()),
        "figures": simulate(game.edition, games=20, seed=1),
        "openspiel": (state.get_game(), state, str(state)),
    }


folder = Path(sys.argv[1])
folder.mkdir(parents=True)
shutil.copy(ROOT / "src/zathura_game/editions/standard.toml", folder / "edition.toml")

with tempfile.TemporaryDirectory() as work, Server(Path(work)) as server, Client(server) as client:
    finished = client.new_table("Zoë", "李雷", "bot", "Di", house_rules=list(HouseRule))
    abandoned = client.new_table("Ada", "bot", edition="quick")
    steps = {
        finished: 5000,
        abandoned: 4,
        client.new_table("Ada", "Bo", "bot"): 25,
        client.new_table("Ada", "Bo", edition="quick"): 0,
    }
    tables = {}
    for table, count in steps.items():
        with client.watch(table) as screen:
            while screen.view["prompt"] and (count := count - 1) >= 0:
                screen.act()
        saved = client.get(f"api/tables/{table}/record").content
        record = parse_record(saved, table)
        tables[table] = {
            "players": record.names,
            "yours": screen.seating["yours"],
            "moves": record.game.moves,
            "summary": record.game.summary(),
        }
        if table == finished:
            (folder / "record.json").write_bytes(saved)
            (folder / "library.pickle").write_bytes(pickle.dumps(pickles(record)))
    client.mark(abandoned, "abandoned")
    expected = {
        "record": tables[finished]["summary"],
        "credential": client.cookies["zathura_browser"],
        "unfinished": client.unfinished(),
        "tables": tables,
    }
    with Client(server) as host, Client(server) as guest:
        expected["together"] = together(host, guest)
    with Client(server) as owner, Client(server) as sharer:
        expected["shelf"] = shelved(owner, sharer)
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")
    with closing(sqlite3.connect(server.database)) as database:
        database.executescript(f"""
            UPDATE tables SET created_at = created_at + {CENTURY};
            UPDATE moves SET played_at = played_at + {CENTURY};
            UPDATE seats SET ticket_expires = ticket_expires + {CENTURY};
        """)
        database.execute("VACUUM INTO ?", [str(folder / "games.sqlite3")])
