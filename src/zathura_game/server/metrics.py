"""Prometheus metrics. They have a port of their own, so that no proxy shows them by accident."""

from collections.abc import Iterator
from contextlib import contextmanager

from zathura_game.errors import ServerError, needs_extra
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.site import url_of
from zathura_game.server.tables.registry import TableRegistry
from zathura_game.table.refusals import Why

with needs_extra("metrics"):
    from prometheus_client import REGISTRY, Histogram, start_http_server
    from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

_COMMIT_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class _Figures:
    """Read when they are asked for, from another thread, so it copies what it walks."""

    def __init__(self, tables: TableRegistry) -> None:
        self._tables = tables

    def collect(self) -> Iterator[Metric]:
        live = [table for kept in self._tables.live.valuerefs() if (table := kept())]
        screens = sum(len(table.audience.watchers) for table in live)
        yield GaugeMetricFamily("zathura_tables", "Tables in memory.", len(live))
        yield GaugeMetricFamily("zathura_connections", "Screens at those tables.", screens)
        yield CounterMetricFamily("zathura_moves", "Moves played and saved.", COUNTERS.moves)
        refusals = CounterMetricFamily("zathura_refusals", "Refusals, by reason.", labels=["why"])
        for why, count in (dict.fromkeys(Why, 0) | dict(COUNTERS.refusals)).items():
            refusals.add_metric([why], count)
        yield refusals


@contextmanager
def serving_metrics(tables: TableRegistry, host: str, port: int) -> Iterator[str]:
    """Gives their address."""
    try:
        server, _ = start_http_server(port, host)
    except (OSError, UnicodeError) as error:
        raise ServerError(
            f"Cannot serve metrics on {host}, port {port} ({error}). "
            "Check --metrics-host and --metrics-port."
        ) from None
    REGISTRY.register(_Figures(tables))
    COUNTERS.on_commit = Histogram(
        "zathura_commit_seconds", "How long each commit took.", buckets=_COMMIT_SECONDS
    ).observe
    with server:
        try:
            yield f"{url_of(host, server.server_port)}metrics"
        finally:
            server.shutdown()
