"""Starting the server."""

import asyncio
import gc
import http.client
import json
import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress

import segno
import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from zathura_game.errors import ServerError
from zathura_game.server import APP_NAME, DEFAULT_HOST, DEFAULT_PORT
from zathura_game.server.app import create_app
from zathura_game.server.http.phones import NO_NETWORK, Phones
from zathura_game.server.limits import MAX_MESSAGE_BYTES
from zathura_game.server.passphrase import Passphrase
from zathura_game.server.process.http_server import HttpServer
from zathura_game.server.process.lan import lan_addresses
from zathura_game.server.process.logs import logging_events
from zathura_game.server.process.ports import allow_many_connections, listen
from zathura_game.server.process.signals import holding_the_console, stop_signals
from zathura_game.server.site import PublicUrl, Site, is_loopback, url_of
from zathura_game.server.store.database import open_database
from zathura_game.server.store.store import PATIENCE_SECONDS, Store
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.table.luck import Luck

PING_SECONDS = 20.0
_EVERYWHERE = ("0.0.0.0", "::")
# With the usual 700, every move that waits for its commit is walked and kept as long-lived. This
# and gc.freeze are worth about an eighth of the server's speed.
_OBJECTS_A_COLLECTION = 10_000

_log = logging.getLogger(__name__)


def open_in_browser() -> None:
    """Start the server unless it is running already, and show the start page."""
    if is_zathura_at(DEFAULT_HOST, DEFAULT_PORT):
        url = url_of(DEFAULT_HOST, DEFAULT_PORT)
        print(f"Zathura is running already, at {url}", flush=True)
        webbrowser.open(url)
    else:
        serve(DEFAULT_HOST, DEFAULT_PORT, None, at_home=True)


def serve(
    host: str | None,
    port: int,
    database: str | None,
    *,
    lan: bool = False,
    public_url: str | None = None,
    passphrase: str | None = None,
    log_level: str = "warning",
    metrics_at: tuple[str, int] | None = None,
    at_home: bool = False,
    luck: Luck | None = None,
) -> None:
    """`at_home` opens the browser, and gives this computer's pages their extra powers."""
    host = host or (_EVERYWHERE[0] if lan else DEFAULT_HOST)
    site = Site(host, PublicUrl.parse(public_url) if public_url is not None else None)
    site.passphrase = Passphrase(passphrase) if passphrase is not None else None
    addresses = lan_addresses() if host in _EVERYWHERE else [] if is_loopback(host) else [host]
    if lan and not addresses:
        raise ServerError("Leave out --host with --lan." if is_loopback(host) else NO_NETWORK)
    # The port comes first, so that a server which cannot start leaves the database alone.
    with listen(host, port) as listener, logging_events(log_level), ExitStack() as running:
        running.enter_context(holding_the_console(lambda: signal.raise_signal(signal.SIGTERM)))
        store = running.enter_context(closing(Store(open_database(database))))
        port = listener.getsockname()[1]
        site.lan_urls = [url_of(address, port) for address in addresses]
        tables = TableRegistry(store, luck)
        metrics_url = _serve_metrics(running, tables, *metrics_at) if metrics_at else None
        app = create_app(tables, site)
        config = uvicorn.Config(
            _quiet_at_the_end(app),
            log_config=None,
            log_level="warning",
            lifespan="off",
            server_header=False,
            proxy_headers=not at_home,
            ws="websockets-sansio",
            ws_ping_interval=PING_SECONDS,
            # A ping waits behind a long game's story, which the page gives a minute.
            ws_ping_timeout=3 * PING_SECONDS,
            ws_max_size=MAX_MESSAGE_BYTES,
            # Compression costs far more memory and time than these small messages save.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        app.state.phones = Phones(config, site, port) if at_home else None
        url = url_of({"0.0.0.0": DEFAULT_HOST, "::": "::1"}.get(host, host), port)
        server = HttpServer(config)
        for stop in stop_signals():
            signal.signal(stop, server.handle_exit)
        _announce(url, site, metrics_url, with_qr=lan)
        asks = "yes" if site.passphrase else "no"
        _log.info("Started: port=%d database=%s passphrase=%s", port, store.engine.name, asks)
        if at_home:
            # In a thread, because opening some browsers waits until they close.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        gc.collect()
        gc.freeze()  # what is loaded so far lives for ever, so collections need not walk it
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        allow_many_connections()
        loops = config.get_loop_factory()
        with closing(tables.workers), asyncio.Runner(loop_factory=loops) as runner:
            runner.run(_run(server, listener, tables, app.state.phones))
        _log.info("Stopped")


def _serve_metrics(running: ExitStack, tables: TableRegistry, host: str, port: int) -> str:
    from zathura_game.server.metrics import serving_metrics  # it needs the metrics extra

    return running.enter_context(serving_metrics(tables, host, port))


async def _run(
    server: HttpServer, listener: socket.socket, tables: TableRegistry, phones: Phones | None
) -> None:
    tables.background.start(tables.sweep())
    tables.background.start(tables.keep_up())
    if tables.store.shared:
        from zathura_game.server.cluster import Cluster  # it needs the postgresql extra

        tables.background.start(Cluster(tables).run())
    if phones:
        await phones.resume()
    try:
        await server.serve([listener])
    finally:
        if phones:
            await phones.close()


def _quiet_at_the_end(app: ASGIApp) -> ASGIApp:
    """Stopping cancels whatever still waits, as on a stuck database. That is no error."""

    async def quiet(scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(asyncio.CancelledError):
            await app(scope, receive, send)

    return quiet


def _announce(url: str, site: Site, metrics_url: str | None, with_qr: bool) -> None:
    print(f"Zathura is at {url}")
    for number, invitation in enumerate(site.invitations()):
        print(f"{'Or try' if number else 'Other devices can join at'} {invitation}")
    if metrics_url:
        print(f"Metrics are at {metrics_url}")
    if with_qr:
        # The compact form needs half blocks, which a legacy console lacks.
        compact = sys.stdout.encoding.lower().startswith("utf")
        segno.make_qr(site.invitations()[0]).terminal(sys.stdout, border=2, compact=compact)
        print(
            "If a phone cannot connect: allow Python through the firewall, and avoid guest Wi-Fi."
        )
    print(
        "Every move is saved. Keep this window open to play, and press Ctrl-C to stop.", flush=True
    )


def is_zathura_at(host: str, port: int) -> bool:
    # http.client, because urllib would send this through any proxy that is set.
    with closing(
        http.client.HTTPConnection(host, port, timeout=2 * PATIENCE_SECONDS)
    ) as connection:
        try:
            connection.request("GET", "/healthz")
            answer = json.loads(connection.getresponse().read(1000))
        except (OSError, ValueError, http.client.HTTPException):
            return False
    return isinstance(answer, dict) and answer.get("app") == APP_NAME  # healthy or not
