"""Keeping other web sites out: Host and Origin checks, the security headers, and the sub-path."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zathura_game.server.http.problems import refuse, too_large
from zathura_game.server.limits import MAX_BODY_BYTES
from zathura_game.server.process.counters import COUNTERS
from zathura_game.server.site import Site
from zathura_game.table.refusals import Why
from zathura_game.words.catalogue import tr

_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; frame-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_FOR_SCRIPTS = [
    (b"x-content-type-options", b"nosniff"),
    # Always revalidate, so that an upgrade never mixes old scripts with new.
    (b"cache-control", b"no-cache"),
]
# These mean nothing on a script, and the page has so many that they would add a tenth to it.
_FOR_THE_REST = [
    *_FOR_SCRIPTS,
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
# What may follow the sub-path. It tells /games/games/ID from /games/ID when the sub-path is /games.
_IN_OUR_SITE = re.compile(
    "/($|games/|api/|static/|replays/|(healthz|workshop|missions|console)$)", re.IGNORECASE
)


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), *_missing_from(message)]
            await send(message)

        headers = Headers(scope=scope)
        objection = self._objection(headers)
        app = self._app
        # A proxy may pass the sub-path on, or take it off. Both work.
        prefix = self._site.public.prefix if self._site.public else ""
        if scope["path"].startswith(prefix) and _IN_OUR_SITE.match(scope["path"], len(prefix)):
            scope["root_path"] = prefix
        if scope["type"] == "http":
            if objection:
                app = refuse(objection, 403)
            elif int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
                app = too_large()
            elif scope["path"] == prefix:
                app = RedirectResponse(f"{prefix}/")
            await app(scope, receive, send_with_headers)
        elif objection:
            COUNTERS.refused(Why.NOT_YOURS)
            await send({"type": "websocket.close"})
        else:
            await app(scope, receive, send)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            name = ""
        if not self._site.answers_to(name):
            return tr("This server does not answer to that name. Use the address that it printed.")
        # Browsers send Origin with every write and every WebSocket; other programs need not.
        public = self._site.public
        if origin is not None and origin.lower() not in (
            f"http://{host}",
            public and public.origin,
        ):
            return tr("Other web sites may not use this server.")
        return None


def _missing_from(response: Message) -> list[tuple[bytes, bytes]]:
    given = dict(response.get("headers", []))
    is_script = given.get(b"content-type", b"").startswith(b"text/javascript")
    wanted = _FOR_SCRIPTS if is_script else _FOR_THE_REST
    return [header for header in wanted if header[0] not in given]
