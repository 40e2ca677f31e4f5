"""The page, the files that it loads, and the health check."""

import mimetypes
import re
from pathlib import Path, PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from zathura_game.errors import StoreError
from zathura_game.page_files import without_comments
from zathura_game.server import APP_NAME
from zathura_game.server.codes import could_be_table_id
from zathura_game.server.http.cookies import remember_holder
from zathura_game.server.http.dependencies import Tables
from zathura_game.server.http.wrong_addresses import redirect_if_untidy
from zathura_game.words import page_words
from zathura_game.words.catalogue import languages

router = APIRouter()

# Chat apps send HEAD before they preview a link.
_READING = ["GET", "HEAD"]
_FOLDER = Path(__file__).parents[3] / "page"
_FILES = StaticFiles(directory=_FOLDER)
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".txt": "text/plain",  # the font's license
}
_STYLESHEET = re.compile(rb'<link rel="stylesheet" href="{{static}}js/([\w/-]+\.css)">\n')
_ONE_STYLESHEET = b'<link rel="stylesheet" href="{{static}}js/shared/page.css">'
# Some Windows registries call these plain text, and then browsers refuse to use them.
for _suffix, _type in _TYPES.items():
    mimetypes.add_type(_type, _suffix)


@router.api_route("/healthz", methods=_READING)
async def health(tables: Tables) -> Response:
    try:
        await tables.store.check()
    except StoreError as error:
        return JSONResponse({"app": APP_NAME, "detail": str(error)}, 503)
    return JSONResponse({"app": APP_NAME})


@router.api_route("/", methods=_READING)
@router.api_route("/workshop", methods=_READING)
@router.api_route("/missions", methods=_READING)
@router.api_route("/console", methods=_READING)
async def start_page(request: Request) -> Response:
    return await _page(request, "static/")


@router.api_route("/games/{table_id}", methods=_READING)
@router.api_route("/replays/{table_id}", methods=_READING)
async def table_page(request: Request, table_id: str) -> Response:
    if redirect := redirect_if_untidy(request):
        return redirect
    if not could_be_table_id(table_id):
        raise HTTPException(404)
    return await _page(request, "../static/")


@router.get("/static/words/languages.json")
async def language_tags() -> Response:
    return JSONResponse(languages())


@router.get("/static/words/{tag}.json")
async def words(tag: str) -> Response:
    if tag not in languages():
        raise HTTPException(404)
    return JSONResponse(page_words(tag))


@router.get("/static/js/shared/page.css")
async def page_styles() -> Response:
    """The page's stylesheets as one, with no comments, which weighs half as much."""
    names = _STYLESHEET.findall(_index())
    styles = b"".join((_FOLDER / "js" / name.decode()).read_bytes() for name in names)
    return Response(without_comments("page.css", styles), media_type=_TYPES[".css"])


@router.api_route("/static/{path:path}", methods=_READING)
async def static_file(request: Request, path: str) -> Response:
    if PurePosixPath(path).suffix not in _TYPES:
        raise HTTPException(404)
    response = await _FILES.get_response(path, request.scope)
    if "range" not in request.headers:  # the ETag does the work of both
        del response.headers["last-modified"], response.headers["accept-ranges"]
        if isinstance(response, FileResponse) and path.endswith(".js"):
            script = without_comments(path, Path(response.path).read_bytes())
            return Response(script, 200, {"etag": response.headers["etag"]}, _TYPES[".js"])
    return response


def _index() -> bytes:
    return (_FOLDER / "index.html").read_bytes()


async def _page(request: Request, static: str) -> Response:
    """The art is part of the page: Chromium would fetch a linked file again for every piece."""
    page = _STYLESHEET.sub(b"", _index()).replace(b"<!-- head -->", _ONE_STYLESHEET)
    page = page.replace(b"{{static}}", static.encode()).replace(b"{{host}}", b"server")
    response = HTMLResponse(page.replace(b"<!-- art.svg -->", (_FOLDER / "art.svg").read_bytes()))
    await remember_holder(request, response)
    return response
