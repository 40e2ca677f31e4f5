"""Opening a port."""

import errno
import socket

from zathura_game.errors import ServerError

_UNACKNOWLEDGED_MS = 60_000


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
    # before; without the second, a client that never reads could keep its socket for ever.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listener
