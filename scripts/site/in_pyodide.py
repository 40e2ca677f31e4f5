"""Run inside Pyodide by in_node.js: packs Python as bytecode, so that a browser compiles none."""

import importlib
import importlib.util
import marshal
import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_PARTS = Path("/parts")
_UNUSED_IN_STDLIB = """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd code
    compileall ctypes doctest fileinput ftplib getopt getpass http imaplib mailbox mimetypes
    modulefinder netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc
    rlcompleter shelve smtplib socketserver sqlite3 symtable tabnanny tarfile this timeit trace
    tracemalloc tty unittest wave webbrowser wsgiref xml xmlrpc zipapp argparse configparser
    html multiprocessing logging/config logging/handlers urllib/request concurrent/futures/process
    concurrent/interpreters email/mime email/_header_value_parser
"""
# These come with the validator, so that nobody waits for them before a first spin.
_FOR_THE_VALIDATOR = "_strptime calendar csv email ipaddress platform quopri urllib uuid zoneinfo"
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "unicode_escape", "utf_")
# The other hosts, and what only the command line uses.
_NOT_SHIPPED = """
    __main__ adapters cli folders page page_files server terminal
    simulation/pool simulation/report simulation/workers
"""
# The rules need this one. The other wheels are the validator.
_NEEDED_TO_PLAY = "mypy_extensions.py"

Files = Iterable[tuple[str, bytes]]


def pack_libraries() -> None:
    with zipfile.ZipFile(_PARTS / "node_modules/pyodide/python_stdlib.zip") as whole:
        kept = [(name, whole.read(name)) for name in whole.namelist() if _is_used(name)]
    later = [file for file in kept if _is_among(file[0], _FOR_THE_VALIDATOR)]
    _pack(_PARTS / "stdlib.zip", [file for file in kept if file not in later], optimize=2)
    validator = [
        (name, contents)
        for name, contents in _files_in(_PARTS / "wheels")
        if name.endswith((".py", ".so"))
        and not name.startswith((_NEEDED_TO_PLAY, "pydantic/v1/", "pydantic/mypy"))
    ]
    _pack(_PARTS / "validator.zip", [*later, *validator], optimize=2)


def pack_game() -> None:
    ours = [
        (f"zathura_game/{name}", contents)
        for name, contents in _files_in(Path("/source"))
        if name.endswith((".py", ".toml")) and not _is_among(name, _NOT_SHIPPED)
    ]
    needed = (_NEEDED_TO_PLAY, (_PARTS / "wheels" / _NEEDED_TO_PLAY).read_bytes())
    _pack(Path("/output/game.zip"), [*ours, needed], optimize=0)
    _try_out(name for name, _ in ours if name.endswith(".py"))


def _try_out(sources: Iterable[str]) -> None:
    """The build fails, and not a family's game, if something that was left out is needed."""
    shutil.unpack_archive("/output/game.zip", "/game")
    sys.path.append("/game")
    importlib.import_module("zathura_game.app.calls")
    shutil.unpack_archive(_PARTS / "validator.zip", "/validator")
    sys.path.append("/validator")
    for source in sources:
        importlib.import_module(source[:-3].removesuffix("/__init__").replace("/", "."))
    sys.modules["zathura_game.editions"].load_edition("/source/editions/standard.toml")


def _is_among(name: str, modules: str) -> bool:
    return any(name.startswith((f"{module}/", f"{module}.py")) for module in modules.split())


def _is_used(name: str) -> bool:
    if name.startswith("encodings/"):
        return name.removeprefix("encodings/").startswith(_ENCODINGS)
    return name.endswith(".py") and not _is_among(name, _UNUSED_IN_STDLIB)


def _files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _pack(archive: Path, files: Files, optimize: int) -> None:
    """Not compressed, since the whole compresses better, and with no dates, so builds agree."""
    with zipfile.ZipFile(archive, "w") as packed:
        for name, contents in files:
            if name.endswith(".py"):
                code = compile(contents, name, "exec", dont_inherit=True, optimize=optimize)
                head = importlib.util.MAGIC_NUMBER + bytes(12)
                name, contents = name + "c", head + marshal.dumps(code)
            packed.writestr(zipfile.ZipInfo(name), contents)
