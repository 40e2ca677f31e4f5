"""Starting the server."""

import errno
import http.client
import json
import socket
import threading
import webbrowser
from contextlib import closing, suppress

import uvicorn

from zathura_game.errors import ServerError
from zathura_game.tables.database import open_database
from zathura_game.tables.hall import Hall, fair_chance
from zathura_game.tables.store import Store
from zathura_game.tables.table import ChanceSource
from zathura_game.web import DEFAULT_HOST, DEFAULT_PORT
from zathura_game.web.app import create_app
from zathura_game.web.protocol import MAX_MESSAGE_BYTES
from zathura_game.web.routes import APP_NAME


def open_in_browser() -> None:
    """Start the server unless it is running already, and show the start page."""
    if _zathura_answers(DEFAULT_HOST, DEFAULT_PORT):
        url = _url(DEFAULT_HOST, DEFAULT_PORT)
        print(f"Zathura is running already, at {url}", flush=True)
        webbrowser.open(url)
    else:
        serve(DEFAULT_HOST, DEFAULT_PORT, None, open_browser=True)


def serve(
    host: str,
    port: int,
    database: str | None,
    *,
    open_browser: bool = False,
    chance: ChanceSource = fair_chance,
) -> None:
    # The port comes first, so that a server which cannot start leaves the database alone.
    with _listen(host, port) as listener, closing(Store(open_database(database))) as store:
        config = uvicorn.Config(
            create_app(Hall(store, chance), host),
            log_level="warning",
            lifespan="off",
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            # Compression costs far more memory and time than these small messages save.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        url = _url(host, listener.getsockname()[1])
        print(f"Zathura is at {url}")
        print(
            "Every move is saved. Keep this window open to play, and press Ctrl-C to stop.",
            flush=True,
        )
        if open_browser:
            # In a thread, because opening some browsers waits until they close.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int) -> socket.socket:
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
    # Connections inherit this. Without it, a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _zathura_answers(host: str, port: int) -> bool:
    # http.client, because urllib would send this through any proxy that is set.
    with closing(http.client.HTTPConnection(host, port, timeout=3)) as connection:
        try:
            connection.request("GET", "/healthz")
            return bool(json.loads(connection.getresponse().read(1000)) == {"app": APP_NAME})
        except (OSError, ValueError, http.client.HTTPException):
            return False
