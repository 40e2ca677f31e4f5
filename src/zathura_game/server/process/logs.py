"""The server's log: a line an event, on standard error, with no names or cookies in it."""

import logging
import os
import queue
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_MAX_WAITING_LINES = 10_000
_CLOSING_SECONDS = 1


@contextmanager
def logging_events(level: str) -> Iterator[None]:
    """`level` is for our own events. The libraries only ever warn."""
    log = _Log(sys.stderr.fileno())
    logging.getLogger("zathura_game").setLevel(level.upper())
    logging.getLogger().addHandler(log)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(log)
        log.finish()


def line_for(record: logging.LogRecord) -> str:
    when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
    error = record.exc_info[1] if record.exc_info else None
    what = where_it_failed(error) if error else record.getMessage().partition("\n")[0]
    return f"{when} {record.levelname} {what}\n"


def where_it_failed(error: BaseException) -> str:
    """Without the error's message, which may quote anything that a player typed."""
    places = [
        f"{'/'.join(Path(frame.f_code.co_filename).parts[-2:])}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return f"Traceback: {type(error).__name__} at {' < '.join(reversed(places))}"


class _Log(logging.Handler):
    """A thread writes, so that a pipe or a console which is not being read holds up no game."""

    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self._descriptor = descriptor
        self._waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._write_all, name="log", daemon=True)
        self._thread.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() < _MAX_WAITING_LINES:
            self._waiting.put(line_for(record))

    def finish(self) -> None:
        self._waiting.put("")
        self._thread.join(_CLOSING_SECONDS)

    def _write_all(self) -> None:
        while line := self._waiting.get():
            # Not through sys.stderr: Python cannot exit while a thread is stuck in that.
            with suppress(OSError):
                os.write(self._descriptor, line.encode("ascii", "backslashreplace"))
