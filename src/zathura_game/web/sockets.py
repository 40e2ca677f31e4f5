"""A screen's WebSocket: acts come in, and the table's messages go out."""

import asyncio
from contextlib import suppress

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from zathura_game.errors import StoreError, ZathuraError
from zathura_game.tables.audience import Update
from zathura_game.tables.refusals import Refusal, Why, no_such_game
from zathura_game.tables.table import Table
from zathura_game.web import limits, messages
from zathura_game.web.browsers import browser_of
from zathura_game.web.context import allowance, hall_of
from zathura_game.web.protocol import FROM_SCREEN, Act

PATH = "/api/tables/{table_id}/socket"

_NO_SUCH_TABLE = 4404
_TRY_AGAIN_LATER = 1013
_MAX_REASON_BYTES = 120
_CLOSING_SECONDS = 2


async def watch_table(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            allowance(socket, limits.REQUESTS).spend()
            hall = await hall_of(socket)
            table = await hall.find(socket.path_params["table_id"])
            _require_room(table, browser_of(socket))
            await _Screen(socket, table).serve()
        except ZathuraError as error:
            gone = isinstance(error, Refusal) and error.why is Why.NOT_FOUND
            reason = str(error).encode("ascii", "replace")[:_MAX_REASON_BYTES].decode()
            async with asyncio.timeout(_CLOSING_SECONDS):
                await socket.close(_NO_SUCH_TABLE if gone else _TRY_AGAIN_LATER, reason)


def _require_room(table: Table, browser: str) -> None:
    """Each player's screens are counted apart, so that watchers cannot crowd a player out."""
    players = {seat.browser for seat in table.seating.seats}
    browsers = [watcher.browser for watcher in table.audience]
    alike = (
        browsers.count(browser) if browser in players else sum(b not in players for b in browsers)
    )
    if alike >= limits.MAX_SCREENS_A_TABLE:
        raise Refusal(Why.TOO_FAST, "Too many screens are watching this game.")


class _Screen:
    def __init__(self, socket: WebSocket, table: Table) -> None:
        self.browser = browser_of(socket)
        self._socket = socket
        self._table = table
        self._allowance = limits.Allowance(limits.MESSAGES)
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._unsent_bytes = 0
        self._farewell: ZathuraError | None = None
        # Expires only while this screen is waiting to receive, never in the middle of a move.
        self._interruption = asyncio.timeout(None)
        self._busy = True

    def show_table(self) -> None:
        self._send(messages.table_message(self._table, self.browser))

    def show_seating(self) -> None:
        self._send(messages.seating_message(self._table, self.browser))

    def show_moves(self, update: Update) -> None:
        self._send(messages.moves_message(update))

    def show_gone(self) -> None:
        self._drop(no_such_game())

    async def serve(self) -> None:
        sender = asyncio.create_task(self._send_all())
        try:
            with suppress(TimeoutError):
                async with self._interruption:
                    await self._table.join(self)
                    await self._receive_all()
        finally:
            self._busy = True
            sender.cancel()
            self._table.leave(self)
        if self._farewell:
            raise self._farewell

    def _send(self, message: str) -> None:
        if self._unsent_bytes > limits.MAX_UNSENT_BYTES:
            self._drop(ZathuraError("This screen fell too far behind."))
        else:
            self._unsent_bytes += len(message)
            self._outbox.put_nowait(message)

    def _drop(self, farewell: ZathuraError) -> None:
        if self._farewell is None:
            self._farewell = farewell
            if not self._busy:
                self._interruption.reschedule(0)

    async def _send_all(self) -> None:
        # RuntimeError is the server's word for a socket that has just closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                message = await self._outbox.get()
                self._unsent_bytes -= len(message)
                await self._socket.send({"type": "websocket.send", "text": message})

    async def _receive_all(self) -> None:
        while self._farewell is None:
            self._busy = False
            message = await self._socket.receive()
            self._busy = True
            if message["type"] == "websocket.disconnect" or self._farewell:
                return
            try:
                await self._obey(message.get("text") or message.get("bytes") or "")
            except Refusal as refusal:
                self._send(messages.refused_message(refusal))
                if refusal.why is Why.STALE:
                    self.show_table()

    async def _obey(self, text: str | bytes) -> None:
        self._allowance.spend()
        try:
            request = FROM_SCREEN.validate_json(text)
            if isinstance(request, Act):
                await self._table.act(self.browser, request.number, request.act)
            else:
                self._send(messages.PONG)
        except ValidationError:
            example = '{"type": "act", "number": 0, "act": "spin"}'
            raise Refusal(Why.MALFORMED, f"A message looks like this: {example}") from None
        except StoreError as error:
            raise Refusal(Why.NOT_SAVED, str(error)) from error
