"""Whether stored data is of the right shape and size, so that nothing hangs on it.

It needs no Pydantic, and passes a draft that has mistakes: those are the validator's to find.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from zathura_game.bots import BOTS
from zathura_game.editions import BUILT_IN, MISSIONS, limits
from zathura_game.editions.dictionaries import NEWEST_FORMAT
from zathura_game.editions.drawings import is_drawing
from zathura_game.presenter.answers import Badge, Source
from zathura_game.rules.edition import Color, Destination, Effect, Feature, Partner, Token, Who
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP
from zathura_game.rules.house_rules import HouseRule
from zathura_game.shelf.items import ENTRY_FORMAT, FORMATS, HelpAnswer, Mark, name_mark
from zathura_game.table.arguments import ARGUMENTS
from zathura_game.table.commands import COMMANDS
from zathura_game.validation.players import ShipColor, is_face

Test = Callable[[Any], bool]

# The latest time that a browser's Date can hold.
_END_OF_TIME = 8.64e12
_LONGEST_TEXT = 5 * 2**20
_LONGEST_NAME = 300
_MOST_VISITS = 10_000
# Of a live lobby.
MOST_GUESTS, MOST_REQUESTS = 100, 8


def _whole(low: int, high: int) -> Test:
    return lambda value: type(value) is int and low <= value <= high


def _text(longest: int) -> Test:
    return lambda value: isinstance(value, str) and len(value) <= longest


def _like(pattern: str) -> Test:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return lambda value: isinstance(value, str) and matches(value) is not None


def _among(words: Iterable[str]) -> Test:
    known = set(words)
    return lambda value: isinstance(value, str) and value in known


def _either(*tests: Test) -> Test:
    return lambda value: any(test(value) for test in tests)


def _or_none(test: Test) -> Test:
    return lambda value: value is None or test(value)


def _list(test: Test, low: int, high: int) -> Test:
    return lambda v: isinstance(v, list) and low <= len(v) <= high and all(map(test, v))


def _table(needed: dict[str, Test], optional: dict[str, Test] | None = None) -> Test:
    tests = needed | (optional or {})
    return lambda value: (
        isinstance(value, dict)
        and needed.keys() <= value.keys() <= tests.keys()
        and all(tests[key](each) for key, each in value.items())
    )


def _is_truth(value: object) -> bool:
    return isinstance(value, bool)


_WORDS = _text(_LONGEST_TEXT)
_NUMBER = _whole(1, limits.MAX_NUMBER)
_SPACE = _whole(1, limits.MAX_SPACES)
_CHANCE = _like(r"\d{1,4000}(/[1-9]\d{0,4000})?")
_EFFECT = {"effect": _among(Effect)}
_ARGUMENTS = {
    "spaces": _whole(-limits.MAX_MOVE, limits.MAX_MOVE),
    "to": _either(_SPACE, _among(Destination)),
    "with": _among(Partner),
    "who": _among(Who),
}
_OPTION = _table({"text": _WORDS, "steps": _list(_table(_EFFECT, _ARGUMENTS), 0, limits.MAX_STEPS)})
_STEP = _table(_EFFECT, _ARGUMENTS | {"options": _list(_OPTION, 1, limits.MAX_OPTIONS)})
_FACE = {"id": _WORDS, "text": _WORDS, "count": _whole(1, limits.MAX_CARDS)}
_CARD_EXTRAS = {"picture": _like(r"[\w-]{1,100}"), "first": _is_truth, "drawing": is_drawing}
_DRAFT_CARD = _table(_FACE | {"steps": _list(_STEP, 1, limits.MAX_STEPS)}, _CARD_EXTRAS)
_CARD = _either(_DRAFT_CARD, _table(_FACE | _EFFECT, _CARD_EXTRAS | _ARGUMENTS))


def _edition(card: Test) -> Test:
    spaces = [f"{color} {feature}".strip() for color in Color for feature in ("", *Feature)]
    has_the_keys = _table(
        {
            "format": _whole(1, NEWEST_FORMAT),
            "name": _WORDS,
            "spinner": _list(_NUMBER, 1, limits.MAX_FACES),
            "safe_chance": _CHANCE,
            "orb_chance": _CHANCE,
            "house_pieces": _NUMBER,
            "robot_setback": _NUMBER,
            "robot_start": _SPACE,
            "spiral_start": _whole(limits.MIN_SPIRAL_START, limits.MAX_SPACES),
            "track": _list(_among(spaces), limits.MIN_SPACES, limits.MAX_SPACES),
            "tokens": _table(dict.fromkeys(Token, _whole(0, limits.MAX_SPACES))),
            "cards": _list(card, 1, limits.MAX_CARDS),
        },
        {"language": _like(r"[A-Za-z]{2,3}(-[A-Za-z\d]{2,8}){0,5}"), "author": _WORDS},
    )
    return lambda value: (
        has_the_keys(value)
        and max(value["robot_start"], value["spiral_start"]) <= len(value["track"])
        # Twice the limit, since a draft that is over it is only told so.
        and sum(each["count"] for each in value["cards"]) <= 2 * limits.MAX_CARDS
    )


is_edition, _DRAFT = _edition(_CARD), _edition(_DRAFT_CARD)
MARKS = [*Mark, *map(name_mark, range(MAX_PLAYERS))]
_WORD = _like(r"\w{1,64}")
_ID = _like(r"[0-9a-z]{1,32}(-[0-9a-f]{16})?")


def _item(kind: str, own: dict[str, Test], optional: dict[str, Test] | None = None) -> Test:
    shared: dict[str, Test] = {
        "kind": _among([kind]),
        "id": _ID,
        "format": _whole(FORMATS[kind], FORMATS[kind]),
        "revision": _whole(0, 2**31 - 1),
        "changed": lambda value: type(value) in (int, float) and 0 <= value < _END_OF_TIME,
        "hidden": _list(_among(MARKS), 0, len(MARKS)),
        "came_from": _or_none(_among(Source)),
    }
    return _table(shared | own, optional)


_PLAYER = _table(
    {"name": _text(_LONGEST_NAME), "color": _among(ShipColor), "bot": _or_none(_among(BOTS))},
    {"face": is_face},
)
_COUNT = _whole(0, 2**31)
_STOOD_IN = _list(_whole(0, MOVE_CAP), 0, MOVE_CAP)
_HOLDER = _like(r"\w{1,32}")
_LIVE_SEAT = _table(
    {"holder": _or_none(_HOLDER), "claims": _COUNT, "changes": _COUNT, "stood_in": _STOOD_IN}
)


def _game(fewest: int, more: dict[str, Test]) -> Test:
    def by_seat(test: Test) -> Test:
        return _list(test, fewest, MAX_PLAYERS)

    by_message = {
        "seed": _WORD,
        "help_answers": by_seat(_among(HelpAnswer)),
        "yours": _list(_whole(0, MAX_PLAYERS - 1), 0, MAX_PLAYERS),
    }
    live = {
        "secret": _like("[0-9a-f]{32}"),
        "holder": _HOLDER,
        "seats": by_seat(_LIVE_SEAT),
        "barred": _list(_HOLDER, 0, MOST_GUESTS),
    }
    has_the_keys = _item(
        "game",
        {
            "edition": _either(_among(BUILT_IN), is_edition),
            "house_rules": _list(_among(HouseRule), 0, len(HouseRule)),
            "players": by_seat(_PLAYER),
            "moves": _list(_WORDS, 0, MOVE_CAP),
            "finished": _is_truth,
            "next_table": _or_none(_ID),
            "by_message": _or_none(_table(by_message, {"answers_given": by_seat(_COUNT)})),
        }
        | more,
        {
            "seat_key": _table({"table": _like("[0-9a-z]{1,32}"), "key": _WORD}),
            "stood_in": by_seat(_STOOD_IN),
            "live": _table(live),
        },
    )
    return lambda game: has_the_keys(game) and ("live" not in game or _has_its_holders(game))


def _has_its_holders(game: Any) -> bool:
    people = [seat["holder"] is not None for seat in game["live"]["seats"]]
    return bool(game["by_message"]) and people == [not each["bot"] for each in game["players"]]


def _mapping(key: Test, test: Test, most: int) -> Test:
    return lambda value: (
        isinstance(value, dict)
        and len(value) <= most
        and all(key(name) and test(each) for name, each in value.items())
    )


def _is_answer(value: Any) -> bool:
    return _list(_either(_COUNT, _is_truth), 2, 2)(value)


is_game = _game(MIN_PLAYERS, {})
are_requests = _list(
    _table(
        {
            "number": _COUNT,
            "command": _among(COMMANDS),
            "given": _mapping(_among(ARGUMENTS), lambda value: _is_small(value), len(ARGUMENTS)),
        }
    ),
    0,
    MOST_REQUESTS,
)
_HOSTING = {
    "host": _HOLDER,
    "version": _COUNT,
    "answered": _mapping(_HOLDER, _is_answer, MOST_GUESTS),
    "requests": are_requests,
}
is_lobby = _game(0, {"lobby": _table(_HOSTING)})
_has_an_editions_keys = _item(
    "edition",
    {
        "edits": _mapping(_WORD, _whole(1, 2**31), _MOST_VISITS),
        "is_draft": _is_truth,
        "edition": is_edition,
        "origin": _or_none(_DRAFT),
        "source": _text(limits.MAX_SOURCE),
    },
)


def is_saved_edition(value: Any) -> bool:
    return _has_an_editions_keys(value) and (not value["is_draft"] or _DRAFT(value["edition"]))


def _is_small(value: object, depth: int = 4) -> bool:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if not isinstance(value, list):
        return len(str(value)) <= 1000 and value == value  # JSON has no NaN
    return (
        depth > 0 and len(value) <= limits.MAX_CARDS and all(_is_small(v, depth - 1) for v in value)
    )


is_setting = _item("setting", {"id": _like(r"setting\.\w{1,40}"), "value": _is_small})
is_item = _either(is_game, is_saved_edition, is_setting)

_has_an_entrys_keys = _table(
    {
        "format": _whole(ENTRY_FORMAT, ENTRY_FORMAT),
        "fingerprint": _WORD,
        "final": _SPACE,
        "winner": _or_none(_either(_whole(0, MAX_PLAYERS - 1), _among(["zorgons"]))),
        "rescues": _list(_whole(0, MOVE_CAP), MIN_PLAYERS, MAX_PLAYERS),
        "badges": _list(_list(_among(Badge), 0, len(Badge)), MIN_PLAYERS, MAX_PLAYERS),
        "stars": _list(_is_truth, 0, 3),
        "mission": _or_none(_among(MISSIONS)),
        "built_in_cards": _list(_WORDS, 0, limits.MAX_CARDS),
        "own_cards": _list(
            _table({"card": _CARD, "picture": _or_none(_CARD_EXTRAS["picture"])}),
            0,
            limits.MAX_CARDS,
        ),
    }
)


def is_entry(value: Any, players: int) -> bool:
    return _has_an_entrys_keys(value) and len(value["rescues"]) == len(value["badges"]) == players
