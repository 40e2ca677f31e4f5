"""Serving HTTP on ports that are open already. This computer and the phones each get one."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

# In case the cause lasts, as when the process has no files to spare.
_PAUSE_SECONDS = 0.05


class HttpServer(uvicorn.Server):
    """It accepts connections by itself, on every system alike.

    On Windows, asyncio closes a listening socket after one failed accept (CPython issue 93821), so
    a phone that gave up while connecting would end the game for everyone.
    """

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # there may be two servers, and a signal must stop both

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._accepting = [asyncio.create_task(self._accept(each)) for each in sockets or []]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        await super().shutdown(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        listener.listen(self.config.backlog)
        while True:
            connection = None
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(self._new_protocol, connection)
            except OSError:
                if connection:
                    connection.close()
                await asyncio.sleep(_PAUSE_SECONDS)

    def _new_protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
