"""Whether stored data is of the right shape and size, so that nothing hangs on it.

It needs no Pydantic, and passes a draft that has mistakes: those are the validator's to find.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from zathura_game.bots import BOTS
from zathura_game.editions import BUILT_IN, limits
from zathura_game.presenter.answers import Badge, Source
from zathura_game.rules.edition import Color, Destination, Effect, Feature, Partner, Token, Who
from zathura_game.rules.game import MAX_PLAYERS, MIN_PLAYERS, MOVE_CAP
from zathura_game.rules.house_rules import HouseRule
from zathura_game.shelf.items import ENTRY_FORMAT, FORMATS, HelpAnswer, Mark, name_mark
from zathura_game.validation.players import ShipColor

Test = Callable[[Any], bool]

# The latest time that a browser's Date can hold.
_END_OF_TIME = 8.64e12
_LONGEST_TEXT = 5 * 2**20
_LONGEST_NAME = 300
_MOST_VISITS = 10_000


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
_PICTURE = {"picture": _like(r"[\w-]{1,100}")}
_DRAFT_CARD = _table(_FACE | {"steps": _list(_STEP, 1, limits.MAX_STEPS)}, _PICTURE)
_CARD = _either(_DRAFT_CARD, _table(_FACE | _EFFECT, _PICTURE | _ARGUMENTS))


def _edition(card: Test) -> Test:
    spaces = [f"{color} {feature}".strip() for color in Color for feature in ("", *Feature)]
    has_the_keys = _table(
        {
            "format": _whole(1, 2),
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
        {"language": _like(r"[A-Za-z]{2,3}(-[A-Za-z\d]{2,8}){0,5}")},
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
    {"name": _text(_LONGEST_NAME), "color": _among(ShipColor), "bot": _or_none(_among(BOTS))}
)
_BY_MESSAGE = _table(
    {
        "seed": _WORD,
        "help_answers": _list(_among(HelpAnswer), MIN_PLAYERS, MAX_PLAYERS),
        "yours": _list(_whole(0, MAX_PLAYERS - 1), 0, MAX_PLAYERS),
    },
    {"answers_given": _list(_whole(0, 2**31), MIN_PLAYERS, MAX_PLAYERS)},
)
is_game = _item(
    "game",
    {
        "edition": _either(_among(BUILT_IN), is_edition),
        "house_rules": _list(_among(HouseRule), 0, len(HouseRule)),
        "players": _list(_PLAYER, MIN_PLAYERS, MAX_PLAYERS),
        "moves": _list(_WORDS, 0, MOVE_CAP),
        "finished": _is_truth,
        "next_table": _or_none(_ID),
        "by_message": _or_none(_BY_MESSAGE),
    },
    {
        "seat_key": _table({"table": _like("[0-9a-z]{1,32}"), "key": _WORD}),
        "stood_in": _list(_list(_whole(0, MOVE_CAP), 0, MOVE_CAP), MIN_PLAYERS, MAX_PLAYERS),
    },
)


def _are_edits(value: object) -> bool:
    return (
        isinstance(value, dict)
        and len(value) <= _MOST_VISITS
        and all(_WORD(visit) and _whole(1, 2**31)(count) for visit, count in value.items())
    )


_has_an_editions_keys = _item(
    "edition",
    {
        "edits": _are_edits,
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


is_setting = _item("setting", {"id": _like(r"setting\.[A-Za-z]{1,40}"), "value": _is_small})
is_item = _either(is_game, is_saved_edition, is_setting)

_has_an_entrys_keys = _table(
    {
        "format": _whole(ENTRY_FORMAT, ENTRY_FORMAT),
        "fingerprint": _WORD,
        "final": _SPACE,
        "winner": _or_none(_either(_whole(0, MAX_PLAYERS - 1), _among(["zorgons"]))),
        "rescues": _list(_whole(0, MOVE_CAP), MIN_PLAYERS, MAX_PLAYERS),
        "badges": _list(_list(_among(Badge), 0, len(Badge)), MIN_PLAYERS, MAX_PLAYERS),
        "built_in_cards": _list(_WORDS, 0, limits.MAX_CARDS),
        "own_cards": _list(
            _table({"card": _CARD, "picture": _or_none(_PICTURE["picture"])}), 0, limits.MAX_CARDS
        ),
    }
)


def is_entry(value: Any, players: int) -> bool:
    return _has_an_entrys_keys(value) and len(value["rescues"]) == len(value["badges"]) == players
