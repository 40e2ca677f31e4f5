"""Which language a request is answered in."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from zathura_game.words.catalogue import ENGLISH, find_language, speaking


class Speaking:
    """All that is worded for a request or a WebSocket is in the language of its `?lang=`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = HTTPConnection(scope).query_params.get("lang", "")
        with speaking(find_language(asked) or ENGLISH):
            await self._app(scope, receive, send)


def preferred_language(connection: HTTPConnection) -> str:
    """For an address that is opened by hand. Browsers list their languages best first."""
    listed = connection.headers.get("accept-language", "").split(",")
    tags = [connection.query_params.get("lang", ""), *(each.partition(";")[0] for each in listed)]
    return next(filter(None, map(find_language, tags)), ENGLISH)
