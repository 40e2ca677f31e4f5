"""Letting phones in to a running server, by listening on the home network as well."""

import asyncio
import time
from contextlib import suppress

import uvicorn

from zathura_game.errors import ServerError
from zathura_game.folders import data_folder
from zathura_game.server.process import lan
from zathura_game.server.process.http_server import HttpServer
from zathura_game.server.process.ports import listen
from zathura_game.server.site import Site, url_of
from zathura_game.words.catalogue import marked, tr

NO_NETWORK = marked("This computer is not on a network. Connect it to your Wi-Fi, then try again.")
_REMEMBERED_SECONDS = 24 * 60 * 60


class Phones:
    def __init__(self, config: uvicorn.Config, site: Site, port: int) -> None:
        self._config = config
        self._site = site
        self._port = port
        self._note = data_folder() / "phones"
        self._addresses: list[str] = []
        self._running: tuple[HttpServer, asyncio.Task[None]] | None = None

    async def let_in(self) -> None:
        addresses = lan.lan_addresses()
        if not addresses:
            raise ServerError(tr(NO_NETWORK))
        await self._open(addresses)
        with suppress(OSError):
            self._note.parent.mkdir(parents=True, exist_ok=True)
            self._note.write_text(" ".join(addresses))

    async def shut_out(self) -> None:
        self._note.unlink(missing_ok=True)
        await self.close()

    async def resume(self) -> None:
        """After a restart, phones carry on: but only that day, and only at the same address."""
        with suppress(OSError, ServerError):
            if time.time() - self._note.stat().st_mtime < _REMEMBERED_SECONDS:
                before = self._note.read_text().split()
                await self._open([each for each in lan.lan_addresses() if each in before])

    async def close(self) -> None:
        running, self._running, self._site.lan_urls = self._running, None, []
        if running:
            server, task = running
            server.should_exit = True
            await task

    async def _open(self, addresses: list[str]) -> None:
        if self._running and addresses == self._addresses:
            return
        await self.close()
        listeners = []
        for address in addresses:
            with suppress(ServerError):  # an adapter that is unplugged may still have an address
                listeners.append(listen(address, self._port))
        if not listeners:
            raise ServerError(tr(NO_NETWORK))
        server, self._addresses = HttpServer(self._config), addresses
        self._running = server, asyncio.create_task(server.serve(listeners))
        self._site.lan_urls = [url_of(*listener.getsockname()) for listener in listeners]
