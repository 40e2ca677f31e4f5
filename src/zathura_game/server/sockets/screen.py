"""A screen's WebSocket: acts come in, and the table's messages go out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from zathura_game.errors import StoreError
from zathura_game.presenter import refused_message
from zathura_game.presenter.protocol import PongMessage, Reaction
from zathura_game.rules.game import MOVE_CAP
from zathura_game.server import limits
from zathura_game.server.http.cookies import holder_of
from zathura_game.server.http.dependencies import address_of, allowance, tables_of
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.process.pacer import Pacer
from zathura_game.server.sockets.outbox import Outbox
from zathura_game.server.tables.table import ServerTable, encode
from zathura_game.table.refusals import Refusal, Why
from zathura_game.words.catalogue import current_language, speaking, tr

PATH = "/api/tables/{table_id}/socket"

_NO_SUCH_TABLE = 4404
_TRY_AGAIN_LATER = 1013
# A reason for closing has 123 bytes at most, so it is for programs and not for people.
_REASONS = {
    Why.NOT_FOUND: "There is no game at this address.",
    Why.TOO_FAST: "Too many screens or requests. Wait a minute.",
}
_CLOSING_SECONDS = 2
_PONG = encode(PongMessage(type="pong"))


async def watch_table(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            allowance(socket, limits.REQUESTS).spend()
            tables = await tables_of(socket)
            table = await tables.find(socket.path_params["table_id"])
            _require_room(table, table.seating.holder_for(holder_of(socket), address_of(socket)))
            await _Screen(socket, table, tables.pacer).serve()
        except StoreError as error:
            await _turn_away(socket, Refusal(Why.NOT_SAVED, str(error)))
        except Refusal as refusal:
            await _turn_away(socket, refusal)


async def _turn_away(socket: WebSocket, refusal: Refusal) -> None:
    COUNTERS.refused(refusal.why)
    code = _NO_SUCH_TABLE if refusal.why is Why.NOT_FOUND else _TRY_AGAIN_LATER
    with suppress(RuntimeError):  # it has gone already
        async with asyncio.timeout(_CLOSING_SECONDS):
            await socket.send_text(encode(refused_message(refusal)))
            await socket.close(code, _REASONS.get(refusal.why, "The saved game cannot be read."))


def _require_room(table: ServerTable, holder: str) -> None:
    """Each player's screens are counted apart, so that watchers cannot crowd a player out."""
    players = {seat.holder for seat in table.seating.seats}
    holders = [watcher.holder for watcher in table.audience]
    alike = holders.count(holder) if holder in players else sum(h not in players for h in holders)
    if alike >= limits.MAX_SCREENS_A_TABLE:
        raise Refusal(Why.TOO_FAST, tr("Too many screens are watching this game."))


class _Screen:
    def __init__(self, socket: WebSocket, table: ServerTable, pacer: Pacer) -> None:
        self.holder, self.address = holder_of(socket), address_of(socket)
        self.language = current_language()
        self._socket = socket
        self._outbox = Outbox(socket.send)
        self._table = table
        self._pacer = pacer
        self._allowance = limits.Allowance(limits.MESSAGES)
        self._farewell: Refusal | None = None

    def write(self, encoded: str) -> None:
        self._outbox.write(encoded)

    def show_gone(self, why: Callable[[], Refusal]) -> None:
        with speaking(self.language):
            self._farewell = why()
        self._outbox.end()

    async def serve(self) -> None:
        """Until it leaves, stops reading or is sent away. An act under way is never cut short."""
        try:
            await self._table.join(self)
            await self._receive_all()
        finally:
            self._outbox.drop()
            self._table.leave(self)
        if self._farewell:
            raise self._farewell

    async def _receive_all(self) -> None:
        while (message := await self._outbox.unless_ended(self._socket.receive)) is not None:
            if message["type"] == "websocket.disconnect":
                return
            try:
                await self._obey(message.get("text") or message.get("bytes") or "")
            except Refusal as refusal:
                COUNTERS.refused(refusal.why)
                async with self._pacer.turn():  # they may come by the thousand
                    self.write(encode(refused_message(refusal)))
                if refusal.why is Why.STALE:
                    self._allowance.charge(limits.MESSAGES_A_RETELLING)
                    await self._table.show_again(self)

    async def _obey(self, text: str | bytes) -> None:
        self._allowance.spend()
        match message := _parsed(text):
            case {"type": "act", "number": number, "act": str(act)} if (
                type(number) is int and len(message) == 3
            ):
                try:
                    await self._table.act(self.holder, number, act)
                except StoreError as error:
                    raise Refusal(Why.NOT_SAVED, str(error)) from error
            case {"type": "react", "seat": seat, "reaction": str(reaction)} if (
                type(seat) is int and reaction in list(Reaction) and len(message) == 3
            ):
                self._table.react(self, seat, Reaction(reaction))
            case {"type": "televise", "shown": int() | None as shown} if (
                -1 <= (shown or 0) <= MOVE_CAP and type(shown) is not bool and len(message) == 2
            ):
                self._allowance.charge(limits.MESSAGES_A_RETELLING)  # every screen is told
                self._table.televise(self, shown)
            case {"type": "ping"}:
                self.write(_PONG)
            case _:
                example = '{"type": "act", "number": 0, "act": "spin"}'
                hint = tr("A message looks like this: {example}", example=example)
                raise Refusal(Why.MALFORMED, hint)


def _parsed(text: str | bytes) -> dict[str, object]:
    """Empty, unless it is a JSON object."""
    try:
        message = from_json(text)
    except ValueError:
        return {}
    return message if isinstance(message, dict) else {}
