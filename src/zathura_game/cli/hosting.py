"""The commands that run a server. They import it late, so that the rest start quickly."""

from typing import Annotated, Any, Literal

import typer

from zathura_game.cli.options import require_text
from zathura_game.server import DEFAULT_HOST, DEFAULT_PORT


def _setting(flag: str, explanation: str, **limits: Any) -> Any:
    """An option that also comes from the environment: --public-url is ZATHURA_PUBLIC_URL."""
    variable = f"ZATHURA_{flag.removeprefix('--').replace('-', '_').upper()}"
    return typer.Option(flag, envvar=variable, help=explanation, **limits)


_PORTS = {"min": 0, "max": 65535}

Database = Annotated[str | None, _setting("--db", "A SQLite file, or a postgresql:// URL.")]


def serve(
    host: Annotated[
        str | None, _setting("--host", "The address to listen on; by default, this computer only.")
    ] = None,
    port: Annotated[int, _setting("--port", "0 picks a free one.", **_PORTS)] = DEFAULT_PORT,
    lan: Annotated[bool, _setting("--lan", "Let in phones on this network.")] = False,
    public_url: Annotated[
        str | None, _setting("--public-url", "The address that players use, through a proxy.")
    ] = None,
    db: Database = None,
    passphrase: Annotated[
        str | None, _setting("--passphrase", "Needed to open a table or to run a simulation.")
    ] = None,
    log_level: Annotated[
        Literal["info", "warning"] | None,
        _setting("--log-level", "By default, info; with --lan, warning."),
    ] = None,
    metrics_port: Annotated[
        int | None, _setting("--metrics-port", "Serve Prometheus metrics there.", **_PORTS)
    ] = None,
    metrics_host: Annotated[
        str, _setting("--metrics-host", "The address for the metrics.")
    ] = DEFAULT_HOST,
) -> None:
    """Run the server alone."""
    from zathura_game.server import start

    require_text(filter(None, [host, public_url, passphrase, metrics_host]))
    start.serve(
        host,
        port,
        db,
        lan=lan,
        public_url=public_url,
        passphrase=passphrase,
        # Events would soon push the QR code off the screen.
        log_level=log_level or ("warning" if lan else "info"),
        metrics_at=None if metrics_port is None else (metrics_host, metrics_port),
    )


COMMANDS = (serve,)
