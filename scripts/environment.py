"""A private virtual environment inside the checkout, made on first use.

Old versions of Python 3 can parse this file, so that they can say that they are too old.
"""

import hashlib
import os
import platform
import re
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_OLDEST = (3, 11)

# What a failed step printed, and what that means. The first that fits wins: pip also says that
# it found no version of a package when it could not reach the index at all.
_NO_PACKAGE = (
    "The package {package} has no ready-made version for {python}, and none could be built here. "
    "Try another version of Python, from 3.11 to 3.15, or a 64-bit system."
)
_CAUSES = [
    (
        r"No space left|Errno 28|not enough space|quota exceeded",
        "The disk is full. Free some space.",
    ),
    (
        r"Errno 13|WinError 5\]|Read-only file system",
        "A file could not be written. Check that you may write to this folder.",
    ),
    (
        r"(?:Failed building wheel for|Could not build wheels for) ([\w.-]+)"
        r"|(?:Collecting|Processing) (?:\S*[/\\])?([\w.-]+)(?:(?!Collecting|Processing)[\s\S])*"
        r"(?:metadata-generation-failed|Getting requirements to build wheel did not)",
        _NO_PACKAGE,
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "The package server's certificate was refused. Check this computer's date and time, "
        "and any proxy.",
    ),
    (
        r"(?:NewConnection|NameResolution|Proxy|Timeout)Error|Connection (?:broken|reset)",
        "The packages could not be fetched. Check your internet connection, then try again.",
    ),
    (
        r"(?:No matching distribution found for|user requested \(constraint\)) ([\w.-]+)",
        _NO_PACKAGE,
    ),
]


def prepare(name: str, extra: str = "") -> Path:
    """The environment's Python, with the project and its pinned dependencies installed."""
    if sys.version_info < _OLDEST:
        sys.exit("Zathura needs Python 3.11 or newer. Get it from python.org, then try again.")
    folder = ROOT / ".venv" / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "ready"
    # Installing is what compiles the languages.
    languages = sorted(map(str, ROOT.glob("src/zathura_game/words/locale/*.po")))
    wanted = fingerprint("pyproject.toml", "constraints.txt", *languages)
    # The stamp is written last, so a set-up that was cut short starts again.
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python

    print("Setting Zathura up. This needs the internet, and takes a minute.", file=sys.stderr)
    set_up(
        [sys.executable, "-m", "venv", "--clear", folder],
        "Check that this folder can be written to. On Debian or Ubuntu, "
        "first run: sudo apt install python3-venv",
    )
    project = ".[" + extra + "]" if extra else "."
    set_up(
        [python, "-m", "pip", "install", "--no-input", "-c", "constraints.txt", "-e", project],
        "The lines above say why.",
    )
    stamp.write_text(wanted)
    return python


def fingerprint(*files: str) -> str:
    """Changes when the files do, or when the checkout is moved."""
    contents = b"".join((ROOT / name).read_bytes() for name in files)
    return hashlib.sha256(os.fsencode(str(ROOT)) + contents).hexdigest()


def set_up(command: "list[str | Path]", cure: str) -> None:
    """Run one step quietly. If it fails, stop with its last words and the cause, or `cure`."""
    try:
        step = subprocess.run(
            _resolved(command), cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped. It will start again next time.")
    if step.returncode:
        output = step.stdout.decode(errors="replace")
        verdict = "Set-up failed. " + (cause_of(output) or cure)
        sys.exit("\n".join([*output.splitlines()[-12:], "", verdict]))


def cause_of(output: str) -> "str | None":
    python = "Python " + platform.python_version() + " on " + sysconfig.get_platform()
    for sign, cause in _CAUSES:
        found = re.search(sign, output)
        if found:
            return cause.format(package="".join(filter(None, found.groups())), python=python)
    return None


def run(*command: "str | Path") -> int:
    """Run a command in the foreground, and return its exit status."""
    child = subprocess.Popen(_resolved(list(command)))
    # Ctrl-C reaches the child by itself. A request to end must be passed on.
    ends = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {each: signal.getsignal(each) for each in (signal.SIGINT, *ends)}
    signal.signal(signal.SIGINT, lambda *_: None)
    for end in ends:
        signal.signal(end, lambda number, _: child.send_signal(number))
    status = child.wait()
    for each, handler in before.items():
        signal.signal(each, handler)
    return status


def how_started() -> str:
    """The start of the user's command, for messages that tell them what to type next."""
    words = [Path(sys.executable).stem, sys.argv[0]]
    if os.name == "nt":
        return subprocess.list2cmdline(["py" if shutil.which("py") else words[0], words[1]])
    return shlex.join(words)


def _resolved(command: "list[str | Path]") -> "list[str]":
    """Windows finds npm.cmd only by its full name."""
    words = [str(word) for word in command]
    return [shutil.which(words[0]) or words[0], *words[1:]]
