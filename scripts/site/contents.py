"""Every file of the site, by its path."""

import gzip
import hashlib
import json
import re
import tempfile
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

import zathura_game
from scripts.catalogue import compile_languages, without_the_page
from scripts.site.notices import notices
from scripts.site.parts import fetch_parts, run_node, runtime_facts
from scripts.site.relays import origin_of
from zathura_game.editions import (
    BOXES,
    MISSIONS,
    edition_from_dict,
    edition_to_dict,
    load_edition,
    parse_edition,
)
from zathura_game.page_files import without_comments
from zathura_game.services import registry
from zathura_game.words import catalogue, page_words

Files = dict[str, bytes]

PACKAGE = Path(zathura_game.__file__).parent
_PAGE = PACKAGE / "page"
_SERVICE_WORKER = "js/app/service-worker.js"
_NOT_COPIED = (
    "index.html",
    "art.svg",
    "js/server/",
    "js/transports/http.js",
    "js/transports/socket.js",
    "js/protocol.js",
    "js/host-types.js",
    _SERVICE_WORKER,
)
_LIBRARIES = (
    ("libraries/secp256k1.js", "@noble/secp256k1/index.js"),
    ("libraries/lean-qr.js", "lean-qr/nano.mjs"),
)
_ICON_SIZES = (180, 192, 512)
_NIGHT = "#161c3d"

_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' blob:; \
object-src 'none'; \
frame-src 'none'; base-uri 'none'; form-action 'self'; connect-src {{connect}}">
<meta name="relays" content="{{relays}}">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icons/180.png">
<link rel="stylesheet" href="{{static}}js/app/app.css">"""
_MANIFEST = {
    "name": "Zathura",
    "short_name": "Zathura",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": _NIGHT,
    "theme_color": _NIGHT,
    "icons": [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def site_files(relays: Sequence[str]) -> Files:
    """Two folders are named after their contents, so no cache can mix one version with another."""
    _check_built_in_editions()
    compile_languages(catalogue.FOLDER)
    parts = fetch_parts()
    game, icons = _game_and_icons(parts)
    runtime = _runtime(parts)
    python = f"python-{_digest(runtime)}/"
    words = {language: _words(language) for language in catalogue.languages()}
    page = _page() | {"game.bin": game} | {k: v for each in words.values() for k, v in each.items()}
    if relays:
        page |= {name: (parts / "node_modules" / path).read_bytes() for name, path in _LIBRARIES}
    downloads = _under(f"../{python}", runtime) | {"game.bin": game}
    page["words/languages.json"] = json.dumps(list(words)).encode()
    page["build.json"] = json.dumps(
        {
            "python": f"../{python}",
            "sizes": {name: len(contents) for name, contents in downloads.items()},
            "lock": {"info": runtime_facts(parts), "packages": {}},
        }
    ).encode()
    top = icons | {
        "manifest.webmanifest": json.dumps(_MANIFEST).encode(),
        "notices.txt": notices(parts, _PAGE),
    }
    document, worker = _document(relays), (_PAGE / _SERVICE_WORKER).read_text(encoding="utf-8")
    static = f"app-{_digest(page | top | {'': (document + worker).encode()})}/"

    files = _under(python, runtime) | _under(static, page) | top
    site = {
        "static": static,
        "hashes": {name: hashlib.sha256(contents).hexdigest() for name, contents in files.items()},
    }
    return files | {
        "index.html": document.replace("{{static}}", static).encode(),
        "service-worker.js": worker.replace('"{{site}}"', json.dumps(json.dumps(site))).encode(),
    }


def _check_built_in_editions() -> None:
    """The app loads them without the validator."""
    for key in BOXES:
        parse_edition((PACKAGE / "editions" / f"{key}.toml").read_bytes(), key)
    for key in MISSIONS:
        edition_from_dict(edition_to_dict(load_edition(key)))


def _runtime(parts: Path) -> Files:
    """Many hosts compress none of this, and some serve .mjs and .wasm as the wrong type."""
    pyodide = parts / "node_modules/pyodide"
    loader = re.sub(rb"//# sourceMappingURL=.*", b"", (pyodide / "pyodide.mjs").read_bytes())
    return {
        "pyodide.js": loader,
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": _squeezed(pyodide / "pyodide.asm.wasm"),
        "stdlib.bin": _squeezed(parts / "stdlib.zip"),
        "validator.bin": _squeezed(parts / "validator.zip"),
    }


def _squeezed(path: Path) -> bytes:
    """Kept beside the file, since it takes some seconds."""
    kept = path.with_name(path.name + ".gz")
    if not kept.exists():
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as fresh:
            fresh.write(gzip.compress(path.read_bytes(), mtime=0))
        Path(fresh.name).replace(kept)
    return kept.read_bytes()


def _game_and_icons(parts: Path) -> tuple[bytes, Files]:
    # A home screen may crop an icon to a circle, four fifths as wide.
    picture = b64encode((_PAGE / "icon.svg").read_bytes()).decode()
    icon = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{_NIGHT}"/><image x="11" y="11" width="78" '
        f'height="78" href="data:image/svg+xml;base64,{picture}"/></svg>'
    )
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch)
        (output / "icon.svg").write_text(icon, encoding="utf-8")
        (output / "sizes.json").write_text(json.dumps(_ICON_SIZES), encoding="utf-8")
        run_node("game", parts, PACKAGE, output)
        icons = {f"icons/{size}.png": (output / f"{size}.png").read_bytes() for size in _ICON_SIZES}
        return _squeezed(output / "game.zip"), icons


def _page() -> Files:
    paths = {path.relative_to(_PAGE).as_posix(): path for path in sorted(_PAGE.rglob("*"))}
    return {
        name: without_comments(name, path.read_bytes())
        for name, path in paths.items()
        if path.is_file() and not name.startswith(_NOT_COPIED) and path.name[0] != "."
    }


def _words(language: str) -> Files:
    """With what the start page and set-up need, so that they do not wait for Python."""
    with catalogue.speaking(language):
        start: dict[str, object] = {"options": registry.options(), "guide": registry.guide()}
        start["missions"] = registry.missions()
    files = {
        f"words/{language}.json": _compact(page_words(language)),
        f"words/{language}.start.json": _compact(start),
    }
    if language != catalogue.ENGLISH:
        files[f"words/{language}.mo"] = without_the_page(catalogue.FOLDER / f"{language}.mo")
    return files


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _document(relays: Sequence[str]) -> str:
    document = (_PAGE / "index.html").read_text(encoding="utf-8")
    art = (_PAGE / "art.svg").read_text(encoding="utf-8")
    marks = {"<!-- art.svg -->": art, "<!-- head -->": _HEAD, "{{host}}": "app"}
    marks["{{relays}}"] = " ".join(relays)
    marks["{{connect}}"] = " ".join(["'self'", *dict.fromkeys(map(origin_of, relays))])
    for mark, text in marks.items():
        document = document.replace(mark, text)
    return document


def _under(folder: str, files: Files) -> Files:
    return {folder + name: contents for name, contents in files.items()}


def _digest(files: Files) -> str:
    hashes = [(name, hashlib.sha256(contents).hexdigest()) for name, contents in files.items()]
    return hashlib.sha256(json.dumps(sorted(hashes)).encode()).hexdigest()[:12]
