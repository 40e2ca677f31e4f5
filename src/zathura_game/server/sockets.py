"""A screen's WebSocket: acts come in, and the table's messages go out."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from zathura_game.errors import StoreError, ZathuraError
from zathura_game.match.refusals import Refusal, Why, no_such_game
from zathura_game.server import limits, messages
from zathura_game.server.browsers import browser_of
from zathura_game.server.context import allowance, hall_of
from zathura_game.server.protocol import FROM_SCREEN, Act
from zathura_game.server.tables.audience import Update
from zathura_game.server.tables.table import Table
from zathura_game.server.wire import close_frame, text_frame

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
            browser = browser_of(socket)
            _require_room(table, browser)
            # In a task of its own, so that a message does not have to wake all the middleware.
            await asyncio.create_task(_Screen(socket, table, browser).serve())
        except ZathuraError as error:
            gone = isinstance(error, Refusal) and error.why is Why.NOT_FOUND
            reason = str(error).encode("ascii", "replace")[:_MAX_REASON_BYTES].decode()
            async with asyncio.timeout(_CLOSING_SECONDS):
                await socket.close(_NO_SUCH_TABLE if gone else _TRY_AGAIN_LATER, reason)


def _require_room(table: Table, browser: str) -> None:
    """Each player's screens are counted apart, so that watchers cannot crowd a player out."""
    players = {seat.holder for seat in table.seating.seats}
    browsers = [watcher.browser for watcher in table.audience]
    alike = (
        browsers.count(browser) if browser in players else sum(b not in players for b in browsers)
    )
    if alike >= limits.MAX_SCREENS_A_TABLE:
        raise Refusal(Why.TOO_FAST, "Too many screens are watching this game.")


@lru_cache(maxsize=1)  # encoded once for all of a table's screens
def _moves_frame(update: Update) -> bytes:
    return text_frame(messages.moves_message(update))


class _Screen:
    def __init__(self, socket: WebSocket, table: Table, browser: str) -> None:
        self.browser = browser
        self._socket = socket
        self._transport: asyncio.WriteTransport = socket.state.transport
        self._table = table
        self._allowance = limits.Allowance(limits.MESSAGES)

    def show_table(self) -> None:
        self._send(messages.table_message(self._table, self.browser))

    def show_seating(self) -> None:
        self._send(messages.seating_message(self._table, self.browser))

    def show_moves(self, update: Update) -> None:
        self._write(_moves_frame(update))

    def show_gone(self) -> None:
        self._write(close_frame(_NO_SUCH_TABLE, str(no_such_game())))
        self._transport.close()

    async def serve(self) -> None:
        try:
            await self._table.join(self)
            await self._receive_all()
        finally:
            self._table.leave(self)

    def _send(self, message: bytes) -> None:
        self._write(text_frame(message))

    def _write(self, frame: bytes) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.MAX_UNSENT_BYTES:
            self._transport.abort()  # it has stopped reading, so it would not hear a farewell
        else:
            self._transport.write(frame)

    async def _receive_all(self) -> None:
        while True:
            message = await self._socket.receive()
            if message["type"] == "websocket.disconnect" or self._transport.is_closing():
                return
            try:
                await self._obey(message.get("text") or message.get("bytes") or "")
            except Refusal as refusal:
                self._send(messages.refused_message(refusal))
                if refusal.why is Why.STALE:
                    self._allowance.charge(limits.MESSAGES_A_RETELLING)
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
