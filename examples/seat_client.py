"""A program that takes a seat, with nothing but HTTP, a WebSocket and JSON. See docs/protocol.md.

python examples/seat_client.py INVITE_LINK NAME [FILE.py:FUNCTION]

The last is a bot, as for `simulate`. Only that needs Zathura installed.
"""

import json
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

PROTOCOL = 1
NO_SUCH_TABLE = 4404

Chooser = Callable[[dict[str, Any]], Any]


def choose(view: dict[str, Any]) -> Any:
    """Your cleverness goes here."""
    return view["prompt"]["options"][0]["act"]


def chooser_for(bot_name: str, api: str) -> Chooser:
    """A bot wants a `Game`, and the table's record holds one."""
    from zathura_game import ZathuraError, load_record

    file, _, function = bot_name.rpartition(":")
    sys.path.append(str(Path(file).parent))  # for the modules beside it
    bot = runpy.run_path(file).get(function) if Path(file).is_file() else None
    if not callable(bot):
        sys.exit(f"There is no bot {bot_name}. Name it as FILE.py:FUNCTION.")
    rng = Random()

    def ask_bot(view: dict[str, Any]) -> Any:
        if view["prompt"]["is_chance"]:
            return choose(view)
        with urlopen(f"{api}/record") as answer, TemporaryDirectory() as folder:
            record = Path(folder, "record.json")
            record.write_bytes(answer.read())
            game = load_record(record).game
        if game.move_count != view["number"]:
            return choose(view)  # the game has gone on, so any act is stale
        try:
            legal, move = game.legal_moves(), bot(game, rng)
        except ZathuraError as mistake:  # such as a policy that was made for another edition
            sys.exit(str(mistake))
        return move if move in legal else sys.exit(f"The bot's {move!r} is not one of {legal}.")

    return ask_bot


def join(api: str, name: str) -> str:
    """Returns the cookie, which is the key to the seat."""
    try:
        with urlopen(Request(f"{api}/join", json.dumps({"name": name}).encode())) as answer:
            return str(answer.headers["Set-Cookie"]).partition(";")[0]
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])


def play(socket: ClientConnection, chooser: Chooser) -> Any:
    """Returns the winner."""
    seating: dict[str, Any] = {}
    view = answered = None
    while True:
        message = json.loads(socket.recv())
        match message["type"]:
            case "seating":
                seating = message
            case "table":
                seating, view = message["seating"], message["view"]
            case "moves":
                view = message["frames"][-1]["view"]
            case "refused" if message["why"] != "stale":
                time.sleep(1)
                answered = None
        if seating["protocol"] != PROTOCOL:
            sys.exit("This server speaks another version of the protocol.")
        if view is None or view["number"] == answered:
            continue
        if view["prompt"] is None:
            return view["winner"]
        seat = view["prompt"]["actor"]
        if seat in seating["yours"] and not seating["players"][seat]["stand_in"]:
            answered = view["number"]
            socket.send(json.dumps({"type": "act", "number": answered, "act": chooser(view)}))


def main(invite_link: str, name: str, bot_name: str | None = None) -> None:
    site, _, table = invite_link.rpartition("games/")
    api = f"{site}api/tables/{table}"
    chooser = chooser_for(bot_name, api) if bot_name else choose
    headers = {"Cookie": join(api, name)}
    url = f"ws{api.removeprefix('http')}/socket"
    while True:
        try:
            with connect(url, additional_headers=headers, max_size=None) as socket:
                print("Winner:", play(socket, chooser))
                return
        except (OSError, InvalidHandshake, ConnectionClosed) as lost:
            if isinstance(lost, ConnectionClosed) and lost.rcvd and lost.rcvd.code == NO_SUCH_TABLE:
                sys.exit(lost.rcvd.reason)
            time.sleep(1)  # each new connection begins with the true state


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
