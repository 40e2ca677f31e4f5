"""Links as they get pasted: debris at the end is forgiven, and anything else gets a way home."""

import re
import unicodedata
from base64 import b64encode
from hashlib import sha256
from html import escape
from urllib.parse import quote, unquote, urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from zathura_game.server.http.languages import preferred_language
from zathura_game.words.catalogue import speaking, tr

# After the id: anything but more of an address, and whatever follows a space or a mangled query.
_LINK = re.compile(r"/(games|replays)/\W*+([a-z0-9]++)[^a-z0-9]*?(?:[\s&?#].*)?", re.DOTALL)
_TRACKING = re.compile(r"utm_\w+|mc_\w+|\w*clid|igsh\w*|si|ref")

_STYLE = """
html { color-scheme: dark; background: #101733; color: #f6ecd0; font: 120%/1.4 system-ui; }
body { max-width: 26em; margin: 18vh auto 0; padding: 0 1em; text-align: center; }
a { display: inline-block; margin-top: 1em; padding: 0.7em 1.4em; border: 3px solid;
  border-radius: 2em; background: #b8271c; color: inherit; font-weight: bold; }
"""
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"
    "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<body dir="auto"><main><h1>{title}</h1><p>{advice}</p><a href="{home}">{way_home}</a></main></body>
</html>
"""


def own_path(request: Request) -> str:
    """Without the sub-path."""
    path: str = request.scope["path"]
    return path.removeprefix(request.scope.get("root_path", ""))


def redirect_if_untidy(request: Request) -> Response | None:
    """For what is nearly the address of a table or a replay."""
    path = own_path(request)
    visible = "".join(c for c in unquote(path) if unicodedata.category(c) != "Cf")
    link = _LINK.fullmatch(visible.lower())
    if link is None:
        return None
    asked = request.query_params.multi_items()
    kept = [(key, value) for key, value in asked if not _TRACKING.fullmatch(key)]
    if (path, asked) == (f"/{link[1]}/{link[2]}", kept):
        return None
    query = f"?{urlencode(kept)}" if kept else ""
    return RedirectResponse(f"{_home(request)}{link[1]}/{link[2]}{query}")


def not_found_page(request: Request) -> Response:
    language = preferred_language(request)
    with speaking(language):
        page = _PAGE.format(
            language=language,
            style=_STYLE,
            title=escape(tr("Lost in space!")),
            advice=escape(
                tr("There is nothing at this address. Check the link, or ask for it again.")
            ),
            home=escape(_home(request)),
            way_home=escape(tr("Go to the start page")),
        )
    return HTMLResponse(page, 404, {"Content-Security-Policy": _POLICY, "Vary": "Accept-Language"})


def _home(request: Request) -> str:
    """Relative if no public address says better, since a proxy may have taken off a sub-path."""
    public = request.app.state.site.public
    if public and request.url.hostname == public.host:
        return quote(f"{public.prefix}/")
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"
