"""Running the command, and real servers."""

import asyncio
import contextvars
import io
import json
import os
import resource
import socket
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import patch

from zathura_game.cli import main

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "zathura_game"]


def run(*arguments, stdin="", env=None):
    """The command, in this process."""
    given, out, err = (
        io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True)
        for text in (stdin, "", "")
    )
    argv, status = ["zathura-game", *map(str, arguments)], 0
    with (
        patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err),
        patch.dict(os.environ, env or {}),
    ):
        playwrights_loop = asyncio._get_running_loop()  # which it leaves running in this thread
        asyncio._set_running_loop(None)
        try:
            contextvars.copy_context().run(main)
        except SystemExit as leaving:
            status = leaving.code or 0
        finally:
            asyncio._set_running_loop(playwrights_loop)
    said = (each.buffer.getvalue().decode(errors="replace") for each in (out, err))
    return subprocess.CompletedProcess(argv, status, *said)


def run_apart(*arguments, stdin="", env=None):
    """In a process of its own, for a server and for whatever is about the process itself."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=120,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


class Server:
    """See scripted_server.py for its options."""

    def __init__(self, folder, database=None, port=0, **options):
        folder.mkdir(exist_ok=True)
        self.database = database or folder / "games.sqlite3"
        self.port = port
        self.log = folder / "server.log"
        self._options = options
        self._script = folder / "script.json"
        self.script([])

    def script(self, moves):
        self._script.write_text(json.dumps(moves))

    def start(self):
        program = Path(__file__).with_name("scripted_server.py")
        fixed = {"port": self.port, "database": str(self.database), "script": str(self._script)}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, program, json.dumps(fixed | self._options, default=str)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        announcement = self.process.stdout.readline()
        assert announcement, self.log.read_text()
        self.url = announcement.split()[-1]
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def leave_room(self, size):
        """As a full disk does, let no file grow past this size. -1 lifts the limit."""
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size, -1))

    def kill(self):
        self.process.kill()
        if not self.process.stdout.closed:  # as it is once it has been killed
            self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()[-3000:]
