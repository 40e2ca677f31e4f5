"""Keeping other web sites out: Host and Origin checks, and the security headers."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'self'; object-src 'none'; frame-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    # Always revalidate, so that an upgrade never mixes old scripts with new.
    (b"cache-control", b"no-cache"),
]


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, listening_on: str) -> None:
        self._app = app
        self._listening_on = listening_on.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), *_HEADERS]
            await send(message)

        objection = None if scope["type"] == "lifespan" else self._objection(Headers(scope=scope))
        if scope["type"] == "http":
            app = JSONResponse({"detail": objection}, 403) if objection else self._app
            await app(scope, receive, send_with_headers)
        elif objection:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_our_name(host):
            return "This server does not answer to that name. Use the address that it printed."
        # Browsers send Origin with every write and every WebSocket; other programs need not.
        if origin is not None and origin.lower() != f"http://{host}":
            return "Other web sites may not use this server."
        return None

    def _is_our_name(self, host: str) -> bool:
        """Any other name could be a stranger's, pointed at this computer (DNS rebinding)."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if is_loopback(name) or name == self._listening_on:
            return True
        return _address(name) is not None and not is_loopback(self._listening_on)
