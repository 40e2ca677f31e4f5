"""An edition in a link, for a friend. docs/workshop.md has the format, which must keep opening."""

import json
import time
import zlib
from collections.abc import Mapping
from typing import Any

from zathura_game.editions import MAX_JSON_BYTES, edition_from_request, edition_to_dict
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.editions.dictionaries import card_to_dict
from zathura_game.editions.limits import MAX_CARDS
from zathura_game.editions.translating import translated_card
from zathura_game.errors import RecordError
from zathura_game.presenter.presenter import edition_message
from zathura_game.services.workshop.drafts import finished
from zathura_game.shelf import envelope
from zathura_game.shelf.bounds import is_saved_edition
from zathura_game.shelf.checks import refused_as
from zathura_game.shelf.games import too_new
from zathura_game.shelf.items import FORMATS, SavedEdition, digest
from zathura_game.validation.documents import TooNew
from zathura_game.validation.files import MEGABYTE, parse_json
from zathura_game.words.catalogue import ENGLISH, find_language, speaking, tr

VERSION = 1
MAX_LINK = 2 * MEGABYTE
_MOST_CHANGES = 2**31


def wrap(saved: Any) -> str:
    """The end of the link, from its #."""
    if not is_saved_edition(saved):
        raise RecordError(tr("That edition is not here any more. Choose another."))
    edition = edition_to_dict(finished(saved["edition"]))
    stock = _stock_cards(edition)
    edition["cards"] = [_shortened(card, stock) for card in edition["cards"]]
    # A digest, since the id itself would name the giver's own copy.
    head = [digest("gift", saved["id"]), min(sum(saved["edits"].values()) + 1, _MOST_CHANGES)]
    text = json.dumps([*head, edition], ensure_ascii=False, separators=(",", ":"))
    return "#gift=" + envelope.seal(VERSION, zlib.compress(text.encode(), 9, wbits=-15))


def unwrap(text: object) -> SavedEdition:
    """As an item for the shelf, whose merge then tells a newer gift from the one that is there."""
    damaged = tr("This gift is cut short or damaged. Ask for it to be sent again.")
    if isinstance(text, str) and len(text) > MAX_LINK:
        raise RecordError(tr("This gift is too big to open."))
    links = envelope.found_in(text, "gift") if isinstance(text, str) else []
    if not links:
        raise RecordError(tr("That is not a gift. Copy the whole link, or choose the gift's file."))
    _, contents = envelope.unseal(links[-1], VERSION, damaged)
    with refused_as(damaged):
        match parse_json(_inflated(contents)):
            case [str(origin), int(changes), {"cards": [*cards], **rest}] if (
                1 <= changes <= _MOST_CHANGES and len(cards) <= MAX_CARDS
            ):
                stock = _stock_cards(rest)
                whole = {**rest, "cards": [_restored(card, stock) for card in cards]}
                return _item(digest("gift", origin), int(changes), whole)
        raise ValueError(len(contents))


def _inflated(contents: bytes) -> bytes:
    text = zlib.decompressobj(wbits=-15).decompress(contents, MAX_JSON_BYTES)
    if len(text) == MAX_JSON_BYTES:
        raise RecordError(tr("This gift is too big to open."))
    return text


def _item(item_id: str, changes: int, edition: object) -> SavedEdition:
    try:
        checked = edition_from_request(edition)
    except TooNew:
        raise too_new() from None
    return {
        "kind": "edition",
        "format": FORMATS["edition"],
        "id": item_id,
        "revision": 0,
        "changed": time.time(),
        "hidden": [],
        "came_from": None,
        "edits": {"gift": changes},
        "is_draft": False,
        "edition": edition_message(checked),
        "origin": None,
        "source": "",
    }


def _stock_cards(edition: Mapping[Any, Any]) -> list[dict[str, object]]:
    """The built-in cards, as the Workshop gives them in the edition's language."""
    language = find_language(str(edition.get("language"))[:40]) or ENGLISH
    cards = list(built_in_cards().values())
    if language != ENGLISH:
        with speaking(language):
            cards = list(map(translated_card, cards))
    return list(map(card_to_dict, cards))


def _shortened(card: dict[str, Any], stock: list[dict[str, object]]) -> object:
    """A built-in card goes by its number, which makes most gifts fit a link."""
    single = card | {"count": 1}
    return [stock.index(single), card["count"]] if single in stock else card


def _restored(card: object, stock: list[dict[str, object]]) -> object:
    match card:
        case [int(number), count] if number >= 0:
            if number >= len(stock):
                raise too_new()
            return stock[number] | {"count": count}
    return card
