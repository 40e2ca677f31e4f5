"""A screen's WebSocket: acts come in, and the table's messages go out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from zathura_game.errors import ZathuraError
from zathura_game.tables.table import Refusal, Table, Update, Why
from zathura_game.web.browsers import browser_of
from zathura_game.web.messages import moves_message, refused_message, table_message
from zathura_game.web.protocol import Act
from zathura_game.web.routes import NO_SUCH_GAME, TheHall

router = APIRouter()

_NO_SUCH_TABLE = 4404
_TRY_AGAIN_LATER = 1013
_MAX_UNSENT = 256


class _Screen:
    def __init__(self, socket: WebSocket) -> None:
        self.browser = browser_of(socket)
        self._socket = socket
        self._outbox: asyncio.Queue[str] = asyncio.Queue(_MAX_UNSENT)
        self._sender = asyncio.create_task(self._send_all())

    def show_table(self, table: Table) -> None:
        self.send(table_message(table, self.browser))

    def show_moves(self, update: Update) -> None:
        self.send(moves_message(update))

    def send(self, message: str) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull:
            self.stop()  # it has stopped reading, and nobody should wait for it

    def stop(self) -> None:
        self._sender.cancel()

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await self._socket.send_text(await self._outbox.get())

    async def serve(self, table: Table) -> None:
        await table.join(self)
        while not self._sender.done():
            message = await self._socket.receive()
            if message["type"] == "websocket.disconnect":
                return
            try:
                act = _parse(message.get("text") or message.get("bytes") or "")
                await table.act(self.browser, act.number, act.act)
            except Refusal as refusal:
                self.send(refused_message(refusal))
                if refusal.why is Why.STALE:
                    self.show_table(table)


def _parse(text: str | bytes) -> Act:
    try:
        return Act.model_validate_json(text)
    except ValidationError:
        example = '{"type": "act", "number": 0, "act": "spin"}'
        raise Refusal(Why.MALFORMED, f"A message looks like this: {example}") from None


@router.websocket("/api/tables/{table_id}/socket")
async def watch_table(socket: WebSocket, table_id: str, hall: TheHall) -> None:
    await socket.accept()
    screen, table = _Screen(socket), None
    with suppress(WebSocketDisconnect):
        try:
            table = await hall.find(table_id)
            if table is None:
                await socket.close(_NO_SUCH_TABLE, NO_SUCH_GAME)
            else:
                await screen.serve(table)
        except ZathuraError as error:
            await socket.close(
                _TRY_AGAIN_LATER, str(error).encode("ascii", "replace")[:120].decode()
            )
        finally:
            screen.stop()
            if table is not None:
                table.leave(screen)
