"""Writing to a WebSocket without waiting.

ASGI's `send` waits for a slow reader, so each screen would need a queue and a task of its own, and
those cost more than the move itself. The transport has a buffer already, and says how full it is.
"""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Close, Frame, Opcode


class WireProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's own, which also gives the application its transport as `state.transport`."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = self.app_state | {"transport": transport}
        super().connection_made(transport)


def text_frame(message: bytes) -> bytes:
    """The same bytes serve every screen, since a server's frames are not masked or compressed."""
    return Frame(Opcode.TEXT, message).serialize(mask=False)


def close_frame(code: int, reason: str) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, reason).serialize()).serialize(mask=False)
