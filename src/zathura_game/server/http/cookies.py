"""Who is asking. A seat's holder is the hash of the credential in a browser's cookie."""

import re
import secrets
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from zathura_game.server.codes import hashed

COOKIE = "zathura_browser"
# The longest that browsers allow. Every visit starts it again.
_LIFETIME = 400 * 24 * 60 * 60
# The first counts. Browsers put a sub-path's cookie before that of a server at the site's root.
_SENT = re.compile(rf"(?:^|;) *{COOKIE}=([\w-]{{43}}) *(?:;|$)", re.ASCII)


def _sent(connection: HTTPConnection) -> str | None:
    found = _SENT.search(";".join(connection.headers.getlist("cookie")))
    return found[1] if found else None


def _credential(connection: HTTPConnection) -> str:
    return _sent(connection) or secrets.token_urlsafe(32)


def has_cookie(connection: HTTPConnection) -> bool:
    return _sent(connection) is not None


def holder_of(connection: HTTPConnection) -> str:
    """Without the cookie, a stranger who holds no seat."""
    return hashed(_credential(connection))


async def remember_holder(request: Request, response: Response) -> str:
    """As `holder_of`, and gives or renews the cookie."""
    credential = _credential(request)
    set_cookie(request, response, COOKIE, credential)
    return hashed(credential)


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    public = request.app.state.site.public
    by_proxy = public is not None and request.url.hostname == public.host
    secure = (by_proxy and public.origin.startswith("https")) or request.url.scheme == "https"
    # Under a sub-path, the site's other programs must not be sent it, or they might log it.
    path = quote(f"{public.prefix}/") if by_proxy else "/"
    # Not Strict: a link from another site would arrive without the cookie, and replace it.
    response.set_cookie(
        name,
        value,
        max_age=_LIFETIME,
        path=path,
        httponly=True,
        samesite="lax",
        secure=secure,
    )


Holder = Annotated[str, Depends(remember_holder)]
