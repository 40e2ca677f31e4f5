import json
from pathlib import Path

import pytest

from tests.support.processes import run
from zathura_game.editions import edition_to_dict, load_edition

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
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_a_short_message_and_a_failing_status(command, cure):
    done = run(*command.split())
    assert done.returncode != 0
    assert done.stdout == ""
    assert cure in done.stderr
    assert len(done.stderr) < 300
