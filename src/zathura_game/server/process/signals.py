"""Every ordinary end stops the server as Ctrl-C does, so that it closes its database."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# What Windows sends for a closed console window, a logout and a shutdown.
_CONSOLE_ENDS = (2, 5, 6)
# Windows may call them until the process ends.
_HANDLERS: list[object] = []


def stop_signals() -> list[signal.Signals]:
    """Not a closed terminal's, under nohup."""
    names = ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    return [s for s in known if s.name != "SIGHUP" or signal.getsignal(s) is not signal.SIG_IGN]


@contextmanager
def holding_the_console(stop: Callable[[], None]) -> Iterator[None]:
    """Windows ends a process as soon as its handler returns, so this one waits for the block."""
    stopped = threading.Event()
    if sys.platform == "win32":
        import ctypes

        def on_end(event: int) -> bool:
            if event in _CONSOLE_ENDS:
                stop()
                stopped.wait()
            return event in _CONSOLE_ENDS

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_end)
        _HANDLERS.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        stopped.set()
