"""A program that takes a seat, with nothing but HTTP, a WebSocket and JSON. See docs/protocol.md.

python examples/seat_client.py INVITE_LINK NAME
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

PROTOCOL = 1
NO_SUCH_TABLE = 4404


def choose(view: dict[str, Any]) -> Any:
    """Your cleverness goes here."""
    return view["prompt"]["options"][0]["act"]


def join(api: str, name: str) -> str:
    """Returns the cookie, which is the key to the seat."""
    try:
        with urlopen(Request(f"{api}/join", json.dumps({"name": name}).encode())) as answer:
            return str(answer.headers["Set-Cookie"]).partition(";")[0]
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])


def play(socket: ClientConnection) -> Any:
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
            socket.send(json.dumps({"type": "act", "number": answered, "act": choose(view)}))


def main(invite_link: str, name: str) -> None:
    site, _, table = invite_link.rpartition("games/")
    api = f"{site}api/tables/{table}"
    headers = {"Cookie": join(api, name)}
    url = f"ws{api.removeprefix('http')}/socket"
    while True:
        try:
            with connect(url, additional_headers=headers, max_size=None) as socket:
                print("Winner:", play(socket))
                return
        except (OSError, InvalidHandshake, ConnectionClosed) as lost:
            if isinstance(lost, ConnectionClosed) and lost.rcvd and lost.rcvd.code == NO_SUCH_TABLE:
                sys.exit(lost.rcvd.reason)
            time.sleep(1)  # each new connection begins with the true state


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
