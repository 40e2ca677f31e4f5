"""From an Edition to a TOML file that a person can read and change."""

from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Item, Table

from zathura_game.editions import edition_to_dict, parse_edition
from zathura_game.errors import EditionError
from zathura_game.rules.edition import Edition

_SPACES_A_LINE = 5
# What a file need not say.
_DEFAULTS: dict[str, object] = {"count": 1, "steps": []}


def write_edition(edition: Edition, original: str = "") -> str:
    """Given the file that it began as, only what has changed is written anew, so comments stay."""
    wanted = _plain(edition)
    # A file whose keys are spelled in its own way cannot be amended. Reading it back shows that.
    with suppress(EditionError, TOMLKitError, UnicodeError):
        if original:
            before = _plain(parse_edition(original.encode(), ""))
            amended = _amend(tomlkit.parse(original), before, wanted)
            if parse_edition(amended.encode(), "") == edition:
                return amended
    return _amend(tomlkit.document(), {}, wanted)


def _plain(edition: Edition) -> dict[str, Any]:
    data = edition_to_dict(edition)
    return data | {"cards": {card["id"]: _card_keys(card) for card in data["cards"]}}


def _card_keys(card: dict[str, Any]) -> dict[str, Any]:
    """A lone choice reads best with no `steps` round it."""
    if len(card.get("steps", [])) == 1:
        card |= card.pop("steps")[0]
    return _needed(card)


def _needed(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value != _DEFAULTS.get(key)}


def _amend(document: tomlkit.TOMLDocument, before: dict[str, Any], wanted: dict[str, Any]) -> str:
    old_cards, cards = before.pop("cards", {}), wanted["cards"]
    _set_keys(document, before, {key: wanted[key] for key in wanted if key != "cards"})
    if list(old_cards.items()) != list(cards.items()):
        listed = document.get("cards")
        tables = {table.get("id"): table for table in listed} if isinstance(listed, AoT) else {}
        deck = tomlkit.aot()
        for card_id, keys in cards.items():
            table = tables.get(card_id, tomlkit.table())
            _set_keys(table, old_cards[card_id] if card_id in tables else {}, keys)
            deck.append(table)
        document["cards"] = deck
    return tomlkit.dumps(document)


def _set_keys(
    table: MutableMapping[str, Any], before: Mapping[str, Any], wanted: Mapping[str, Any]
) -> None:
    for key in before.keys() - wanted.keys():
        table.pop(key, None)
    for key, value in wanted.items():
        if value == before.get(key):
            continue
        if isinstance(value, dict):
            if not isinstance(table.get(key), Table):
                table[key] = tomlkit.table()
            table[key].update({str(kind): count for kind, count in value.items()})
        else:
            table[key] = _track(value) if key == "track" else _item(value)


def _track(spaces: list[str]) -> Array:
    """Each line ends with the number of its first space."""
    track = tomlkit.array()
    for first in range(0, len(spaces), _SPACES_A_LINE):
        track.add_line(*spaces[first : first + _SPACES_A_LINE], indent="  ", comment=str(first + 1))
    track.add_line(indent="")
    return track


def _item(value: Any, outermost: bool = True) -> Item:
    """Steps and options are inline tables, and a card's own have a line each."""
    if isinstance(value, str):
        return tomlkit.string(str(value))
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(each, outermost=False) for key, each in _needed(value).items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(each) for each in value)
        return array.multiline(outermost and isinstance(value[0], dict))
    number: Item = tomlkit.item(value)
    return number
