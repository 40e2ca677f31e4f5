"""The pages, and the health check."""

from pathlib import Path

from fastapi import APIRouter, Depends
from fastapi.responses import HTMLResponse

from zathura_game.server import APP_NAME
from zathura_game.server.browsers import remember_browser

router = APIRouter()

_PAGES = Path(__file__).parents[2] / "page"
_WITH_COOKIE = [Depends(remember_browser)]


def _page(name: str) -> bytes:
    """The art is part of the page: Chromium would fetch a linked file again for every piece."""
    art = (_PAGES / "art.svg").read_bytes()
    return (_PAGES / name).read_bytes().replace(b"<!-- art.svg -->", art)


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"app": APP_NAME}


@router.get("/", response_class=HTMLResponse, dependencies=_WITH_COOKIE)
def start_page() -> bytes:
    return _page("start.html")


@router.get("/games/{table_id}", response_class=HTMLResponse, dependencies=_WITH_COOKIE)
def game_page() -> bytes:
    return _page("game.html")


@router.get("/replays/{table_id}", response_class=HTMLResponse, dependencies=_WITH_COOKIE)
def replay_page() -> bytes:
    """The same toy, worked by a record instead of a table."""
    return game_page().replace(b"js/table/main.js", b"js/replay/main.js")
