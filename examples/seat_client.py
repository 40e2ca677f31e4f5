"""A program that takes a seat, with nothing but HTTP, a WebSocket and JSON.

python examples/seat_client.py INVITE_LINK NAME
"""

import json
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def main(invite_link: str, name: str) -> None:
    site, _, table = invite_link.rpartition("games/")
    api = f"{site}api/tables/{table}"
    with urlopen(Request(f"{api}/join", json.dumps({"name": name}).encode())) as answer:
        cookie = answer.headers["Set-Cookie"].partition(";")[0]

    yours: list[int] = []
    url = f"ws{api.removeprefix('http')}/socket"
    with connect(url, additional_headers={"Cookie": cookie}, max_size=None) as socket:
        for text in socket:
            message = json.loads(text)
            if message["type"] == "table":
                yours, view = message["seating"]["yours"], message["view"]
            elif message["type"] == "moves":
                view = message["frames"][-1]["view"]
            else:
                continue
            prompt = view["prompt"]
            if prompt is None:
                print("Winner:", view["winner"])
                return
            if prompt["actor"] in yours:
                act = prompt["options"][0]["act"]  # your cleverness goes here
                socket.send(json.dumps({"type": "act", "number": view["number"], "act": act}))


if __name__ == "__main__":
    main(*sys.argv[1:])
