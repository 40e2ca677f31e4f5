"""A policy takes a seat at a real server, by way of the example client."""

import subprocess
import sys
from random import Random

from tests.adapters import tiny_policy
from tests.support.client import Client
from tests.support.processes import ROOT
from zathura_game import Game, load_edition


def command(link, bot):
    return [sys.executable, ROOT / "examples/seat_client.py", link, "Hal", bot]


def test_every_choice_of_the_seat_is_the_policys(own_server):
    with Client(own_server) as client:
        table = client.new_lobby("Ada")
        client.ask(table, "rules", edition="expedition")
        client.ask(table, "add-bot")
        hal = command(f"{own_server.url}games/{table}", f"{tiny_policy.__file__}:bot")
        with subprocess.Popen(hal, stdout=subprocess.PIPE, text=True) as guest:
            try:
                with client.watch(table) as ada:
                    ada.until(lambda: ada.each("away") == [False] * 3)
                    client.ask(table, "start")
                    ada.until(lambda: ada.view)
                    while prompt := ada.view["prompt"]:
                        ada.act() if prompt["actor"] == 0 else ada.receive()
                assert guest.communicate(timeout=60)[0] == f"Winner: {ada.view['winner']}\n"
            finally:
                guest.kill()
        moves = client.get(f"api/tables/{table}/record").json()["moves"]

    game, first_options = Game(load_edition("expedition"), 3), []
    for move in moves:
        if game.actor == 2 and not game.is_chance:
            assert move == tiny_policy.bot(game, Random())
            first_options.append(move == game.legal_moves()[0])
        game.play(move)
    assert not all(first_options)  # as they would be from the client alone


def test_a_bot_that_is_not_there_is_explained_before_a_seat_is_taken():
    done = subprocess.run(command("no link", "nowhere.py:bot"), capture_output=True, text=True)
    assert done.stderr == "There is no bot nowhere.py:bot. Name it as FILE.py:FUNCTION.\n"
