"""For tests and benchmarks: real Nostr relays on loopback, each behind a door that misbehaves."""

import asyncio
import json
import socket
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Self

from nostr_sdk import LocalRelayBuilder, RateLimit
from websockets import ConnectionClosed
from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import serve

_JUNK = ["", "{", "[]", "null", '["EVENT"]', '["EVENT", 1, {"content": 2}]', '["OK"]']


class Door:
    """Its attributes may be changed at any time."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        # Every message that a device has sent it.
        self.heard: list[str] = []
        self.connections = self.refused = 0
        self._posted: list[float] = []
        self._lines: set[Connection] = set()
        self._relay: Any = None
        self.behave()

    def behave(
        self,
        *,
        delay: float = 0,
        reorder: float = 0,
        drop: float = 0,
        repeat: float = 0,
        refuse: float = 0,
        junk: float = 0,
        a_minute: int | None = None,
    ) -> None:
        """The first two are in seconds, and the next four are chances."""
        self.delay, self.reorder, self.drop, self.repeat = delay, reorder, drop, repeat
        self.refuse, self.junk, self.a_minute, self.dead = refuse, junk, a_minute, False

    async def start(self) -> None:
        await self.forget()
        self._server = await serve(self._serve, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def forget(self) -> None:
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        lavish = RateLimit(max_reqs=100, notes_per_minute=100_000)
        relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(lavish).build()
        await relay.run()
        before, self._relay, self._inside = self._relay, relay, f"ws://127.0.0.1:{port}"
        if before:
            before.shutdown()
        await self.hang_up()

    async def hang_up(self) -> None:
        for line in list(self._lines):
            line.transport.abort()

    async def stop(self) -> None:
        await self.hang_up()
        self._server.close()
        self._relay.shutdown()

    async def _serve(self, device: Connection) -> None:
        self.connections += 1
        if self.dead:
            return
        self._lines.add(device)
        with suppress(ConnectionClosed, OSError):
            async with connect(self._inside, proxy=None) as relay:
                answers = asyncio.create_task(self._answer(relay, device))
                try:
                    async for text in device:
                        await self._take(str(text), device, relay)
                finally:
                    answers.cancel()
                    self._lines.discard(device)

    async def _take(self, text: str, device: Connection, relay: Connection) -> None:
        self.heard.append(text)
        verb, event, *_ = json.loads(text)
        if self.dead:
            return
        if verb == "EVENT" and (why := self._refusal(event, len(text))):
            self.refused += 1
            self._pass(json.dumps(["OK", event["id"], False, why]), device)
        elif verb == "EVENT" and self.rng.random() < self.drop:
            self._pass(json.dumps(["OK", event["id"], True, ""]), device)
        else:
            self._pass(text, relay)

    def _refusal(self, event: Any, size: int) -> str | None:
        """All devices share an allowance, as they would behind one address."""
        self._posted = [at for at in self._posted if at > time.monotonic() - 60]
        if abs(event["created_at"] - time.time()) > 60:
            return "invalid: created_at is too far from now"
        if size > 65_536:
            return "invalid: too large"
        if self.a_minute is not None and len(self._posted) >= self.a_minute:
            return "rate-limited: slow down"
        if self.rng.random() < self.refuse:
            return "blocked: not today"
        self._posted.append(time.monotonic())
        return None

    async def _answer(self, relay: Connection, device: Connection) -> None:
        with suppress(ConnectionClosed):
            async for message in relay:
                text = str(message)
                is_event = text.startswith('["EVENT"')
                if self.dead or (is_event and self.rng.random() < self.drop):
                    continue
                if self.rng.random() < self.junk:
                    self._pass(self.rng.choice([*_JUNK, text.replace("A", "B")]), device)
                for _ in range(1 + (is_event and self.rng.random() < self.repeat)):
                    self._pass(text, device, self.rng.random() * self.reorder if is_event else 0)

    def _pass(self, text: str, line: Connection, more: float = 0) -> None:
        async def send() -> None:
            with suppress(ConnectionClosed):
                await line.send(text)

        asyncio.get_running_loop().call_later(
            self.delay + more, lambda: asyncio.create_task(send())
        )


class Relays:
    def __init__(self, count: int) -> None:
        self.doors = [Door(seed) for seed in range(count)]
        self._loop = asyncio.new_event_loop()

    @property
    def urls(self) -> list[str]:
        return [door.url for door in self.doors]

    @property
    def heard(self) -> list[str]:
        return [text for door in self.doors for text in door.heard]

    def behave(self, **faults: Any) -> None:
        for door in self.doors:
            door.behave(**faults)

    def do(
        self, job: Callable[[Door], Coroutine[Any, Any, None]], doors: Sequence[Door] = ()
    ) -> None:
        """Calls one of the doors' async methods."""
        for door in doors or self.doors:
            asyncio.run_coroutine_threadsafe(job(door), self._loop).result(30)

    def kill(self, doors: Sequence[Door] = ()) -> None:
        for door in doors or self.doors:
            door.dead = True
        self.do(Door.hang_up, doors)

    def __enter__(self) -> Self:
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.do(Door.start)
        return self

    def __exit__(self, *_: object) -> None:
        self.do(Door.stop)
        self._loop.call_soon_threadsafe(self._loop.stop)
