"""What waits to be sent to one screen, so that a table never waits for a slow reader."""

import asyncio
from collections import deque
from typing import Any

from starlette.types import Message, Receive, Send
from starlette.websockets import WebSocketDisconnect

from zathura_game.server.limits import MAX_UNSENT_BYTES


class Outbox:
    def __init__(self, send: Send) -> None:
        self._send = send
        # None stands for the end.
        self._waiting: deque[str | None] = deque()
        self._size = 0
        # Of the messages that have come since nothing was waiting.
        self._largest = 0
        self._wake = asyncio.Event()
        self._sender = asyncio.create_task(self._send_all())
        self._sender.add_done_callback(self._interrupt)
        # The task that is waiting for the screen to say something, if one is.
        self._listener: asyncio.Task[Any] | None = None

    async def unless_ended(self, receive: Receive) -> Message | None:
        """The screen's next message, or None as soon as nothing more can be sent to it."""
        if self._sender.done():
            return None
        listener = self._listener = asyncio.current_task()
        try:
            return await receive()
        except asyncio.CancelledError:
            if listener is None or not self._sender.done() or listener.uncancel():
                raise
            return None
        finally:
            self._listener = None

    def _interrupt(self, _: object) -> None:
        if self._listener:
            self._listener.cancel()

    def write(self, text: str) -> None:
        # A long game's story is no backlog, and nor is its retelling after one stale act.
        if self._size > MAX_UNSENT_BYTES + 2 * self._largest:
            return self.drop()
        self._largest = max(len(text), self._largest if self._size else 0)
        self._size += len(text)
        self._waiting.append(text)
        return self._wake.set()

    def end(self) -> None:
        """Once all that is waiting has been sent."""
        self._waiting.append(None)
        self._wake.set()

    def drop(self) -> None:
        self._sender.cancel()

    async def _send_all(self) -> None:
        while await self._wake.wait():
            while self._waiting:
                if (text := self._waiting.popleft()) is None:
                    return
                try:
                    await self._send({"type": "websocket.send", "text": text})
                except (OSError, RuntimeError, WebSocketDisconnect):
                    return  # the screen has gone
                self._size -= len(text)
            self._wake.clear()
