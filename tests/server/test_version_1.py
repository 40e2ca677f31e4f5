"""A client for version 1 of the protocol finds all that it was promised. Only add to this."""

from types import NoneType

import pytest
from websockets.exceptions import ConnectionClosed

SEAT = {"name": str, "color": str, "bot": (str, NoneType)}
SEAT |= {"stand_in": bool, "away": bool, "host": bool}
SEATING = {
    "protocol": int,
    "version": int,
    "started": bool,
    "code": (str, NoneType),
    "edition": str,
    "house_rules": [str],
    "players": [SEAT],
    "yours": [int],
    "hosting": bool,
    "next_table": (str, NoneType),
}
PROMPT = {"kind": str, "actor": int, "out_of_turn": bool, "text": str}
PROMPT |= {"options": [{"act": str, "label": str}]}
VIEW = {
    "number": int,
    "ships": [int],
    "held": [bool],
    "tokens": [[str]],
    "robot": int,
    "house": int,
    "winner": (int, str, NoneType),
    "turn": int,
    "owes_turn": [bool],
    "token_spaces": [int],
    "cards_left": int,
    "stopped": bool,
    "prompt": (PROMPT, NoneType),
    "suggested": (str, NoneType),
}
LINE = {"kind": str, "text": str}
MESSAGES = {
    "seating": SEATING,
    "table": {"seating": SEATING, "edition": dict, "story": [LINE], "view": VIEW},
    "moves": {"frames": [{"move": str, "actor": int, "lines": [LINE], "view": VIEW}]},
    "refused": {"why": str, "message": str},
    "pong": {},
}


def fits(value, shape):
    match shape:
        case dict():
            return type(value) is dict and all(fits(value[key], shape[key]) for key in shape)
        case [each] if type(shape) is list:
            return type(value) is list and all(fits(item, each) for item in value)
        case tuple():
            return any(fits(value, each) for each in shape)
    return type(value) is shape


def test_a_whole_game_has_every_field_with_its_type(client):
    table = client.new_lobby("Hal")
    with client.watch(table) as screen:
        client.ask(table, "start")
        heard = [screen.first, screen.receive(), screen.send({"type": "ping"})]
        heard += [screen.act("spin", number=7), screen.receive()]
        while prompt := screen.view["prompt"]:
            is_ours = prompt["actor"] in screen.seating["yours"]
            heard.append(screen.act(prompt["options"][0]["act"]) if is_ours else screen.receive())
    kinds = [message["type"] for message in heard]
    assert kinds[:6] == ["seating", "table", "pong", "refused", "table", "moves"]
    assert [message for message in heard if not fits(message, MESSAGES[message["type"]])] == []
    assert screen.seating["protocol"] == 1

    frames = [frame for message in heard[5:] for frame in message["frames"]]
    assert [frame["move"] for frame in frames] == client.moves(table)
    cards = [line for frame in frames for line in frame["lines"] if line["kind"] == "card_drawn"]
    assert {type(card["card_text"]) for card in cards} == {str}


def test_the_close_says_that_there_is_no_table(client):
    with pytest.raises(ConnectionClosed, match=r"4404.*There is no game"), client.watch("nothing"):
        pass
