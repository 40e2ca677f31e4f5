"""Opening a port."""

import errno
import socket
import sys
from contextlib import suppress

from zathura_game.errors import ServerError

_UNACKNOWLEDGED_MS = 60_000
_UNSENT_BYTES = 2**15
# The second is the most that macOS allows.
_OPEN_FILES = (2**16, 10_240)


def allow_many_connections() -> None:
    """The usual limit of 1,024 open files, or 256 on macOS, would cap the number of tables."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ServerError(
                f"Port {port} is in use by another program. Close that program, "
                "or choose another port with: serve --port NUMBER"
            ) from None
        raise ServerError(
            f"Cannot listen on {host}, port {port} ({error}). Check --host and --port."
        ) from None
    # Connections inherit these. Without the first, a small message can wait 40 ms for the one
    # before; without the last, a client that never reads could keep its socket for ever.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # The system would otherwise take megabytes at once, and hide how a slow reader is getting on.
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listener
