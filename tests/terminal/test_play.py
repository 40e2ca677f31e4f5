import json
import os
import re
import shlex
import signal
import subprocess

import pytest

from tests.support.boards import ENDLESS, edition_data
from tests.support.processes import COMMAND, run, run_apart
from zathura_game import load_record

ENTER = "\n" * 3000


def test_enter_alone_plays_a_whole_game_with_no_escape_codes(tmp_path):
    save = tmp_path / "my games" / "one.json"
    done = run("play", "--save", save, "--seed", 1, stdin=ENTER, env={"NO_COLOR": "1"})
    record = load_record(save)
    assert done.returncode == 0
    assert record.game.winner is not None
    assert [player.bot for player in record.players] == [None, "friendly", "friendly"]
    assert "\x1b" not in done.stdout
    story = run("replay", save).stdout.splitlines()
    assert set(story) <= set(done.stdout.splitlines())


@pytest.mark.parametrize("presses", [0, 1, 9])
def test_the_end_of_input_leaves_a_game_and_says_how_to_resume_it(presses):
    done = run("play", "--edition", "quick", "--seed", 2, stdin="\n" * presses)
    command = shlex.split(done.stdout.rpartition("To carry on: zathura-game ")[2])
    before = load_record(command[-1]).game.moves
    assert bool(before) == (presses == 9)
    assert run(*command, stdin=ENTER).returncode == 0
    after = load_record(command[-1]).game
    assert after.winner is not None
    assert after.moves[: len(before)] == before


def test_ctrl_c_leaves_a_game_too(tmp_path):
    save = tmp_path / "game.json"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "play", "--save", save], **pipes) as game:
        game.stdin.write("\n\n\n")
        game.stdin.flush()
        next(line for line in game.stdout if line.startswith("Captain spins"))
        game.send_signal(signal.SIGINT)
        assert f"--resume {save}" in game.stdout.read()
    assert game.returncode == 130
    assert load_record(save).game.moves[0].startswith("spin")


def test_bad_answers_are_asked_again_and_names_stay_text(tmp_path):
    typed = f"{'x' * 21}\nAl, al\n[red]:smile:, Bo\nnine\n1\n\n"
    done = run("play", "--save", tmp_path / "g.json", stdin=typed)
    for expected in ("Keep to 20", "Two players are called", "Type a number", "[red]:smile: spins"):
        assert expected in done.stdout
    assert load_record(tmp_path / "g.json").names == ["[red]:smile:", "Bo", "Gizmo"]


def saved(tmp_path, edition, players=("Ada", "Bo"), moves=(), **more):
    path = tmp_path / "game.json"
    record = {"format": 1, "edition": edition, "players": players, "moves": moves, **more}
    path.write_text(json.dumps(record))
    return path


def test_a_choice_out_of_turn_says_whose_it_is_and_takes_a_number(tmp_path):
    moves = ["spin 2", "token fire", "card quiet", "spin 9", "card zorgons"]
    path = saved(tmp_path, edition_data({2: "red z"}), moves=moves)
    done = run("play", "--resume", path, stdin="7\n2\n")
    assert "Ada, this one is for YOU!" in done.stdout
    assert "1) Play your FIRE for Bo, and trade places: you go from 2 to 9" in done.stdout
    assert load_record(path).game.moves == [*moves, "refuse"]


def test_card_texts_cannot_steer_the_terminal_and_a_legacy_console_copes(tmp_path):
    cards = [{"id": "a", "text": "\x1b[2J[bold]Olé ☄\x9b", "effect": "none"}]
    path = saved(tmp_path, edition_data(cards=cards), ["李雷", "Bo"], ["spin 1", "card a"])
    done = run_apart("replay", path, env={"PYTHONIOENCODING": "ascii"})
    assert '??\'s card says: "?[2J[bold]Ol? ??"' in done.stdout


def test_an_endless_game_between_bots_is_stopped(tmp_path):
    path = saved(tmp_path, ENDLESS, moves=["spin 1", "card home"] * 2498, bots=["random"] * 2)
    assert "stopped as unfinished" in run("play", "--resume", path).stdout


def test_save_never_overwrites_another_file(tmp_path):
    precious = tmp_path / "homework.txt"
    precious.write_text("2 + 2")
    done = run("play", "--save", precious, stdin=ENTER)
    assert (done.returncode, precious.read_text()) == (1, "2 + 2")
    assert "exists already" in done.stderr


def test_a_set_up_that_was_cut_short_is_asked_again(tmp_path):
    save = tmp_path / "game.json"
    run("play", "--edition", "quick", "--save", save)
    run("play", "--resume", save, stdin="Mia\n1\n")
    record = load_record(save)
    assert (record.names, record.game.edition.name) == (["Mia", "Gizmo"], "Quick")


def test_a_second_window_on_one_save_cannot_undo_the_first(tmp_path):
    path = saved(tmp_path, edition_data(), moves=["spin 1"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "--resume", path], text=True, **pipes) as slow:
        next(line for line in slow.stdout if "House" in line)
        run("play", "--resume", path, stdin="\n" * 6)
        further = path.read_bytes()
        assert "another window" in slow.communicate("\n\n")[1]
    assert path.read_bytes() == further


def test_at_a_real_terminal_an_early_enter_answers_nothing(tmp_path):
    moves = ["spin 2", "token fire", "card quiet", "spin 9", "card zorgons"]
    path = saved(tmp_path, edition_data({2: "red z"}), moves=moves)
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"\n")
    with subprocess.Popen([*COMMAND, "play", "--resume", path], stdin=terminal, stdout=terminal):
        seen = b""
        while b"Your choice?" not in seen:
            seen += os.read(keyboard, 4096)
        os.write(keyboard, b"2\n")
        while b"Spin the spinner" not in seen:
            seen += os.read(keyboard, 4096)
        os.write(keyboard, b"\x04")
    os.close(keyboard)
    os.close(terminal)
    assert load_record(path).game.moves == [*moves, "refuse"]


def test_a_choice_says_what_each_option_will_do():
    done = run("play", "--edition", "expedition", "--seed", 2, stdin="\n" * 30)
    assert re.search(r"Which will you choose\?\n  1\) .+\n     \w.+[.!]\n  2\) ", done.stdout)
    assert 'chooses: "' in done.stdout
