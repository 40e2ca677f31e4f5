"""Telling browsers apart. A seat belongs to whoever holds the credential in this cookie."""

import re
import secrets
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from zathura_game.tables.codes import hashed

COOKIE = "zathura_browser"
# The longest that browsers allow. Every visit starts it again.
_LIFETIME = 400 * 24 * 60 * 60
_WELL_FORMED = re.compile(r"[\w-]{43}", re.ASCII)


def _credential(connection: HTTPConnection) -> str:
    sent = connection.cookies.get(COOKIE, "")
    return sent if _WELL_FORMED.fullmatch(sent) else secrets.token_urlsafe(32)


def browser_of(connection: HTTPConnection) -> str:
    """Without the cookie, a stranger who holds no seat."""
    return hashed(_credential(connection))


async def remember_browser(request: Request, response: Response) -> str:
    """As `browser_of`, and gives or renews the cookie."""
    credential = _credential(request)
    public = request.app.state.site.public
    by_tls_proxy = (
        public and public.origin.startswith("https") and request.url.hostname == public.host
    )
    secure = bool(by_tls_proxy) or request.url.scheme == "https"
    # Not Strict: a link from another site would arrive without the cookie, and replace it.
    response.set_cookie(
        COOKIE, credential, max_age=_LIFETIME, httponly=True, samesite="lax", secure=secure
    )
    return hashed(credential)


Browser = Annotated[str, Depends(remember_browser)]
