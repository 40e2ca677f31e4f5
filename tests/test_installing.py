"""The project as users get it: a wheel, a git URL, and the play command in a fresh clone."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.support.client import Client
from tests.support.processes import ROOT
from zathura_game import load_record

pytestmark = pytest.mark.slow


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done


@pytest.fixture(autouse=True)
def _quick_installs(monkeypatch):
    """Most of what pip would turn into bytecode is never imported."""
    monkeypatch.setenv("PIP_COMPILE", "false")


@pytest.fixture
def clone(tmp_path):
    """The work tree as it is now, committed to a new repository."""
    folder = tmp_path / "my clöne"
    listed = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        call(*git, *step, cwd=folder)
    return folder


@contextmanager
def serving(command, folder):
    arguments = [*command, "serve", "--port", "0", "--db", folder / "games.sqlite3"]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield SimpleNamespace(url=process.stdout.readline().split()[-1])
        finally:
            process.terminate()


def check_it_plays(command, folder):
    call(*command, "play", "--edition", "quick", "--save", "g.json", input="\n" * 2000, cwd=folder)
    assert load_record(folder / "g.json").game.winner is not None
    static = ROOT / "src/zathura_game/page"
    files = [f"static/{path.relative_to(static).as_posix()}" for path in static.rglob("*.*")]
    files.remove("static/index.html")  # which is served at the pages' own addresses
    files.append("static/words/es.json")
    with serving(command, folder) as server, Client(server) as client:
        table = client.new_table("Ada", "bot", edition="quick")
        for path in ["", f"games/{table}", *files]:
            assert client.get(path).status_code == 200, path
        with client.watch(table) as screen:
            screen.play_to_the_end()


def check_a_seed_gives_the_same_games(python):
    """As in the pure build, which runs these tests."""
    simulate = ["-m", "zathura_game", "simulate", "--seed", "1", "--json", "--jobs", "2"]
    for arguments in (
        [ROOT / "tests/support/transcript.py"],
        [*simulate, "--games", "100", "--house-rule", "may_keep_tokens", "--against", "quick"],
        [*simulate, "--games", "6", "--bots", "rival,friendly,random"],
    ):
        theirs, ours = (call(each, *arguments).stdout for each in (python, sys.executable))
        assert theirs.splitlines() == ours.splitlines() != []


def check_the_rules_tests_pass(python, folder):
    where = call(python, "-c", "import zathura_game; print(zathura_game.__path__[0])").stdout
    shutil.copytree(where.strip(), folder / "zathura_game")
    options = {"cwd": ROOT, "env": os.environ | {"PYTHONPATH": str(folder)}}
    assert "compiled" in call(sys.executable, "-m", "zathura_game", "--version", **options).stdout
    tests = ["rules", "bots", "test_records.py", "test_releases.py", "simulation/test_by_hand.py"]
    tests += ["adapters/test_encoder.py", "adapters/test_gymnasium.py"]
    tests += ["table", "presenter/test_presenter.py", "words/test_narration.py"]
    call(sys.executable, "-m", "pytest", *[f"tests/{name}" for name in tests], **options)


def check_missing_extras_are_explained(python, folder):
    for extra, command in {
        "report": ["-m", "zathura_game", "simulate", "--report", "r.html"],
        "gymnasium": ["-c", "import zathura_game.adapters.gymnasium"],
        "pettingzoo": ["-c", "import zathura_game.adapters.pettingzoo"],
        "openspiel": ["-c", "import zathura_game.adapters.openspiel"],
    }.items():
        done = subprocess.run([python, *command], capture_output=True, cwd=folder)
        assert done.returncode == 1
        assert done.stderr.decode().strip().endswith(f'pip install ".[{extra}]"')


def wheel_of(clone, folder):
    """By way of a source distribution, which must therefore be complete."""
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, clone)
    [wheel] = folder.glob("*.whl")
    return wheel


def install_and_play(target, build, clone, folder):
    """In a new environment, whose Python it returns."""
    call(sys.executable, "-m", "venv", "--without-pip", folder / "env")
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", folder / "env"]
    call(*pip, "install", "-c", ROOT / "constraints.txt", target)
    clone.rename(folder / "out of reach")
    assert f"(rules: {build})" in call(programs / "zathura-game", "--version").stdout
    check_it_plays([programs / "zathura-game"], folder)
    return programs / "python"


def test_from_a_git_url_it_is_compiled_and_plays_the_same_games(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")  # the same C, compiled much sooner
    python = install_and_play(f"git+{clone.as_uri()}", "compiled", clone, tmp_path)
    check_a_seed_gives_the_same_games(python)
    check_the_rules_tests_pass(python, tmp_path / "alone")


def test_a_wheel_built_with_no_compiler_plays(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(tmp_path / "no compiler"))
    python = install_and_play(wheel_of(clone, tmp_path), "pure Python", clone, tmp_path)
    check_missing_extras_are_explained(python, tmp_path)


def test_the_play_command_sets_itself_up_once_and_fetches_what_a_report_needs(
    clone, tmp_path, monkeypatch
):
    monkeypatch.setenv("CC", str(tmp_path / "no compiler"))
    command = [sys.executable, clone / "play.py"]
    assert "Setting Zathura up" in call(*command, "--version").stderr
    again = call(*command, "play", input="")
    assert again.stderr == ""
    assert "play.py' play --resume" in again.stdout
    check_it_plays(command, tmp_path)
    call(sys.executable, "play.py", "simulate", "--games", "9", "--report", "r.html", cwd=clone)
    assert "Who wins" in (clone / "r.html").read_text(encoding="utf-8")
