"""An edition as plain data with the keys of its file, and back."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from zathura_game.rules.edition import (
    Card,
    Color,
    Destination,
    Edition,
    Effect,
    Feature,
    Partner,
    Space,
    Token,
)

FORMAT = 1


def edition_to_dict(edition: Edition) -> dict[str, Any]:
    """The edition with the keys of its file."""
    return {
        "format": FORMAT,
        "name": edition.name,
        "spinner": list(edition.spinner),
        "safe_chance": str(edition.safe_chance),
        "orb_chance": str(edition.orb_chance),
        "house_pieces": edition.house_pieces,
        "robot_setback": edition.robot_setback,
        "robot_start": edition.robot_start,
        "spiral_start": edition.spiral_start,
        "track": [f"{space.color} {space.feature or ''}".strip() for space in edition.track],
        "tokens": {token.value: edition.tokens.count(token) for token in Token},
        "cards": [_card_to_dict(card) for card in edition.cards],
    }


def _card_to_dict(card: Card) -> dict[str, object]:
    arguments = {"spaces": card.spaces, "to": card.to, "with": card.partner}
    basics = {"id": card.id, "text": card.text, "effect": card.effect, "count": card.count}
    return basics | {key: value for key, value in arguments.items() if value}


def edition_from_checked(data: Mapping[str, Any]) -> Edition:
    """From what `edition_to_dict` wrote. It checks nothing, so never give it what users send."""
    return Edition(
        name=data["name"],
        spinner=tuple(data["spinner"]),
        safe_chance=Fraction(data["safe_chance"]),
        orb_chance=Fraction(data["orb_chance"]),
        house_pieces=data["house_pieces"],
        robot_setback=data["robot_setback"],
        robot_start=data["robot_start"],
        spiral_start=data["spiral_start"],
        track=tuple(_space(*words.split()) for words in data["track"]),
        tokens=tuple(token for token in Token for _ in range(data["tokens"][token])),
        cards=tuple(map(_card, data["cards"])),
    )


def _space(color: str, feature: str | None = None) -> Space:
    return Space(Color(color), Feature(feature) if feature else None)


def _card(data: Mapping[str, Any]) -> Card:
    return Card(
        data["id"],
        data["text"],
        Effect(data["effect"]),
        data.get("count", 1),
        data.get("spaces", 0),
        Destination(data["to"]) if "to" in data else None,
        Partner(data["with"]) if "with" in data else None,
    )
