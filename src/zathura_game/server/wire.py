"""Writing to a WebSocket without waiting, and telling a slow reader from a stuck one.

ASGI's `send` waits for a slow reader, so each screen would need a queue and a task of its own, and
those cost more than the move itself. The transport has a buffer already, and says how full it is.
"""

import asyncio
import struct
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Close, Frame, Opcode

from zathura_game.server.limits import MAX_UNSENT_BYTES

Message = Mapping[str, Any]

_WHOLE_TEXT = 0x80 | Opcode.TEXT


class Inbox:
    """What uvicorn needs of an `asyncio.Queue`, for one reader and at a fraction of the cost."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._unread: list[Message] = []
        self._reader: asyncio.Future[Message] | None = None

    def empty(self) -> bool:
        return not self._unread

    def put_nowait(self, message: Message) -> None:
        if self._reader is None or self._reader.done():
            self._unread.append(message)
        else:
            self._reader.set_result(message)

    def get(self) -> asyncio.Future[Message]:
        self._reader = self._loop.create_future()
        if self._unread:
            self._reader.set_result(self._unread.pop(0))
        return self._reader


class Wire:
    """One connection, without the layers that ASGI puts round it."""

    def __init__(
        self, transport: asyncio.WriteTransport, receive: Callable[[], Awaitable[Message]]
    ) -> None:
        self.transport = transport
        self.receive = receive
        self._written = 0
        # Of the messages written since nothing was waiting.
        self._largest = 0

    @property
    def waiting(self) -> int:
        return self.transport.get_write_buffer_size()

    @property
    def sent(self) -> int:
        return self._written - self.waiting

    def write(self, frame: bytes) -> None:
        if self.transport.is_closing():
            return
        waiting = self.transport.get_write_buffer_size()
        # A long game's story is no backlog, and nor is its retelling after one stale act.
        if waiting > MAX_UNSENT_BYTES + 2 * self._largest:
            self.transport.abort()  # it has stopped reading, so it would not hear a farewell
            return
        size = len(frame)
        if not waiting or size > self._largest:
            self._largest = size
        self._written += size
        self.transport.write(frame)


class WireProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's own, which also gives the application a `Wire`, as `state.wire`."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue = Inbox(self.loop)  # type: ignore[assignment]
        self._wire = Wire(self.transport, self.receive)
        self.app_state = self.app_state | {"wire": self._wire}

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at each message, for two system calls. One may as well wait."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # so it sees no need to
            super().send_receive_event_to_app()
            self.read_paused = False

    def start_keepalive(self) -> None:
        del self.request, self.response  # the handshake is over, and its headers take room
        super().start_keepalive()

    def send_keepalive_ping(self) -> None:
        self._note_progress()
        super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        """A ping waits behind what was written before it, so more time goes to one who reads."""
        if self._was_behind and self._wire.sent > self._sent_before and self.ping_timeout:
            self._note_progress()
            self.pong_timer = self.loop.call_later(self.ping_timeout, self.keepalive_timeout)
        elif self._wire.waiting:
            self.transport.abort()  # closing would wait for it to read
        else:
            super().keepalive_timeout()

    def _note_progress(self) -> None:
        self._was_behind, self._sent_before = self._wire.waiting > 0, self._wire.sent


def text_frame(message: bytes) -> bytes:
    """The same bytes serve every screen, since a server's frames are not masked or compressed."""
    if 126 <= len(message) < 2**16:  # as a move's is, and the library takes ten times as long
        return struct.pack("!BBH", _WHOLE_TEXT, 126, len(message)) + message
    return Frame(Opcode.TEXT, message).serialize(mask=False)


def close_frame(code: int, reason: str) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, reason).serialize()).serialize(mask=False)
