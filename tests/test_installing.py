"""The project as users get it: a wheel, a git URL, and the play command in a fresh clone."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.support.client import Client
from tests.support.processes import ROOT, run
from zathura_game import load_record


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done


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
    static = ROOT / "src/zathura_game/web/static"
    files = [f"static/{path.relative_to(static).as_posix()}" for path in static.rglob("*.*")]
    with serving(command, folder) as server, Client(server) as client:
        table = client.new_table("Ada", "bot", edition="quick")
        for path in ["", f"games/{table}", *files]:
            assert client.get(path).status_code == 200, path
        with client.watch(table) as screen:
            screen.play_to_the_end()


def check_it_is_the_same_game(command):
    """As the pure build that runs these tests plays it, on the same seed."""
    options = ["--games", "4", "--bots", "rival,friendly,random", "--seed", "1", "--json"]
    assert call(*command, "simulate", *options).stdout == run("simulate", *options).stdout


def check_missing_extras_are_explained(programs, folder):
    for extra, command in {
        "report": ["-m", "zathura_game", "simulate", "--report", "r.html"],
        "pettingzoo": ["-c", "import zathura_game.adapters.pettingzoo"],
        "openspiel": ["-c", "import zathura_game.adapters.openspiel"],
    }.items():
        done = subprocess.run([programs / "python", *command], capture_output=True, cwd=folder)
        assert done.returncode == 1
        assert done.stderr.decode().strip().endswith(f'pip install ".[{extra}]"')


@pytest.mark.parametrize("build", ["compiled", "pure Python"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays(source, build, clone, tmp_path, monkeypatch):
    if build == "pure Python":
        monkeypatch.setenv("CC", str(tmp_path / "no compiler"))
    target = f"git+{clone.as_uri()}"
    if source == "wheel":
        call(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
        [target] = (tmp_path / "dist").glob("*.whl")
    call(sys.executable, "-m", "venv", tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    call(programs / "python", "-m", "pip", "install", "-c", ROOT / "constraints.txt", target)
    clone.rename(tmp_path / "out of reach")
    command = [programs / "zathura-game"]
    assert f"(rules: {build})" in call(*command, "--version").stdout
    check_it_plays(command, tmp_path)
    check_it_is_the_same_game(command)
    check_missing_extras_are_explained(programs, tmp_path)


def test_the_rules_tests_pass_compiled_too_and_a_seed_gives_the_same_games(clone, tmp_path):
    call(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, clone)
    [wheel] = tmp_path.glob("*.whl")
    shutil.unpack_archive(wheel, tmp_path / "compiled", "zip")
    env = {"PYTHONPATH": str(tmp_path / "compiled")}
    assert "(rules: compiled)" in run("--version", env=env).stdout

    tests = ["rules", "bots", "editions", "narration", "test_records.py", "test_releases.py"]
    paths = [f"tests/{name}" for name in [*tests, "simulation/test_by_hand.py"]]
    call(sys.executable, "-m", "pytest", *paths, cwd=ROOT, env=os.environ | env)

    options = ["--games", 200, "--seed", 1, "--house-rule", "may_keep_tokens", "--against", "quick"]
    compiled, pure = (run("simulate", "--json", *options, env=each).stdout for each in (env, {}))
    assert json.loads(compiled) == json.loads(pure)


def test_the_play_command_sets_itself_up_once(clone, tmp_path):
    command = [sys.executable, clone / "play.py"]
    assert "Setting Zathura up" in call(*command, "--version").stderr
    again = call(*command, "play", input="")
    assert again.stderr == ""
    assert "play.py' play --resume" in again.stdout
    check_it_plays(command, tmp_path)


def test_the_play_command_needs_no_compiler_and_fetches_what_a_report_needs(clone, monkeypatch):
    monkeypatch.setenv("CC", str(clone / "no compiler"))
    call(sys.executable, "play.py", "simulate", "--games", "9", "--report", "r.html", cwd=clone)
    assert "Who wins" in (clone / "r.html").read_text(encoding="utf-8")
