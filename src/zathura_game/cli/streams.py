"""Standard input and output, in whatever state the command finds them."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

from zathura_game.words.catalogue import tr


def prepare_streams() -> None:
    """A closed stream acts as an empty one, and a letter that a console lacks is no crash."""
    for name, mode in {"stdin": "r", "stdout": "w", "stderr": "w"}.items():
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until the end)
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def explain_failure(error: OSError) -> str:
    """Every file explains its own failures, so one that gets this far is a stream's."""
    if isinstance(error, BrokenPipeError):
        return ""  # whoever was reading has had enough
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return tr(
            "The output cannot be written ({reason}). Free some space, or send it elsewhere.",
            reason=error.strerror,
        )
    return tr("Zathura had to stop ({reason}).", reason=error)


def fail(message: str) -> NoReturn:
    from zathura_game.terminal.screen import Screen

    with suppress(OSError):
        if message:
            Screen(stderr=True).say(message, wrap=False)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python would try again as it exits, and complain in its own words.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(1)
