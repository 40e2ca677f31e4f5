import io
import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import COMMAND, run, run_apart
from zathura_game.editions import edition_to_dict, load_edition
from zathura_game.terminal.screen import plain
from zathura_game.words.catalogue import tr

RELEASE = Path(__file__).parent / "fixtures/releases/0.1"


def test_check_describes_an_edition():
    done = run("check", "Standard")
    assert done.returncode == 0
    assert "60 spaces" in done.stdout
    assert "Warning" not in done.stdout


def test_check_warns_of_an_endless_edition(tmp_path):
    head = (RELEASE / "edition.toml").read_text(encoding="utf-8").partition("[[cards]]")[0]
    path = tmp_path / "endless.toml"
    path.write_text(head + '[[cards]]\nid="h"\ntext="Home."\neffect="jump"\nto="earth"')
    done = run("check", path)
    assert done.returncode == 0
    assert "stopped as unfinished at 5,000 moves" in done.stdout


def test_new_copies_an_edition_under_the_files_name_and_overwrites_nothing(tmp_path):
    path = tmp_path / "Zoë's game.toml"
    assert "--against standard --report" in run("new", path).stdout
    copy, standard = (edition_to_dict(load_edition(source)) for source in (path, "standard"))
    assert copy == standard | {"name": "Zoë's game"}
    assert "exists already" in run("new", path, "--from", "quick").stderr
    assert edition_to_dict(load_edition(path)) == copy


def test_an_editable_install_runs_the_rules_from_their_source():
    assert run("--version").stdout.endswith("(rules: pure Python)\n")


def test_simulate_prints_the_same_json_for_the_same_seed():
    command = ["simulate", "--games", 40, "--bots", "random,friendly", "--seed", 3, "--json"]
    figures = json.loads(run(*command).stdout)
    assert figures == json.loads(run(*command).stdout)
    assert len(figures["wins"]) == 2
    assert sum(figures["wins"]) + figures["zorgon_wins"] + figures["unfinished"] == 40
    assert "Seat 1 (friendly) wins" in run(*command[:-1]).stdout


@pytest.mark.parametrize(
    ("command", "cure"),
    [
        ("check nowhere.toml", "one of: standard, quick"),
        ("replay nowhere.json", "Check the path"),
        ("simulate --players 9", "2 to 4 players"),
        ("simulate --games 0", "Ask for 1 to"),
        ("simulate --games many", "--games"),
        ("simulate --jobs 99999999999999999999", "Ask for 1 to 256 jobs"),
        ("simulate --bots clever", "Choose from: friendly, random"),
        ("simulate --players 3 --bots random,random", "one a seat"),
        ("simulate --bots nowhere.py:bot", "Name it as FILE.py:FUNCTION"),
        ("simulate --against nowhere.toml", "one of: standard, quick"),
        ("simulate --report mine.toml", "End its name with .html"),
        ("simulate --report nowhere/report.html", "no such folder"),
        ("new nowhere/mine.toml", "Check the path"),
        ("new mine.toml --from deluxe", "Choose from: standard, quick"),
        ("play --house-rule cheat", "Choose from: may_keep_tokens"),
        ("play --resume a.json --edition quick", "Leave out --edition"),
        ("serve --port 70000", "--port"),
        ("serve --port 0 --db mysql://x", "--db takes"),
        ("play --save ~no-such-user/game.json", "no such home folder"),
        ("replay ~no-such-user/game.json", "no such home folder"),
        ("simulate --report=~no-such-user/report.html", "no such home folder"),
        ("check \udcff.toml", "no such edition"),
        ("simulate --bots \udcff", "There is no bot"),
        ("play --house-rule \udcff", "There is no house rule"),
        ("reissue \udcff 0", "not UTF-8"),
        ("delete --yes \udcff", "not UTF-8"),
        ("serve --port 0 --host \udcff", "not UTF-8"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_a_short_message_and_a_failing_status(command, cure):
    done = (run_apart if command.startswith("serve") else run)(*command.split())
    assert done.returncode != 0
    assert done.stdout == ""
    assert cure in done.stderr
    assert len(done.stderr) < 300


def in_a_shell(command, folder):
    shell = ["sh", "-c", f'exec "$@" {command}', "sh", *COMMAND]
    return subprocess.run(shell, cwd=folder, input="", capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="It stands for a full disk.")
@pytest.mark.parametrize(
    "command",
    [
        "--version",
        "--help",
        "play",
        "check quick",
        "new mine.toml",
        f"replay '{RELEASE}/record.json'",
        f"replay --json '{RELEASE}/record.json'",
        "simulate --games 1 --jobs 1 --json",
        pytest.param("serve --port 0", marks=pytest.mark.slow),
    ],
    ids=lambda command: command[:13],
)
def test_output_to_a_full_disk_is_explained(command, tmp_path):
    done = in_a_shell(f"{command} >/dev/full", tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("The output cannot be written")
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("streams", ["<&-", "0>/dev/null", ">&-", "<&- >&- 2>&-"])
def test_a_game_with_closed_streams_is_saved_for_later(streams, tmp_path):
    done = in_a_shell(f"play --save game.json {streams}", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads((tmp_path / "game.json").read_bytes())["moves"] == []


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path):
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    assert run("new", "~/mine.toml", env=home).returncode == 0
    assert run("play", "--edition=~/mine.toml", "--save=~/game.json", env=home).returncode == 0
    assert json.loads((tmp_path / "game.json").read_bytes())["edition"]["name"] == "mine"


@pytest.mark.slow
def test_files_whose_names_are_not_utf8_work(tmp_path):
    edition, bot, report = (tmp_path / f"caf\udce9.{kind}" for kind in ("toml", "py", "html"))
    bot.write_text("def first(game, rng):\n    return game.legal_moves()[0]\n")
    assert run("new", edition).returncode == 0
    options = ["--games", 2, "--bots", f"{bot}:first,random", "--report", report]
    assert run("simulate", "--edition", edition, *options).returncode == 0
    assert "caf?.py:first" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "\u200eשרה\u200e!"), ("cp862", "שרה!")])
def test_a_right_to_left_name_is_printed_with_no_stray_signs(encoding, shown, monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    assert plain(tr("{name}!", name="שרה")).plain == shown
