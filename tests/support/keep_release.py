"""Write a release's fixtures: python -m tests.support.keep_release tests/fixtures/releases/NAME"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.client import Client
from tests.support.processes import ROOT, Server
from zathura_game.records import parse_record
from zathura_game.rules.house_rules import HouseRule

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
    client.put(f"api/tables/{abandoned}/abandoned")
    expected = {
        "record": tables[finished]["summary"],
        "credential": client.cookies["zathura_browser"],
        "unfinished": client.unfinished(),
        "tables": tables,
    }
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")
    with closing(sqlite3.connect(server.database)) as database:
        database.execute("VACUUM INTO ?", [str(folder / "games.sqlite3")])
