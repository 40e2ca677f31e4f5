"""An edition as plain data with the keys of its file, and back."""

import copyreg
import json
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from zathura_game.rules.edition import (
    Card,
    Color,
    Destination,
    Edition,
    Effect,
    Feature,
    Option,
    Partner,
    Space,
    Step,
    Token,
    Who,
)

NEWEST_FORMAT = 3


def edition_to_dict(edition: Edition) -> dict[str, Any]:
    """The edition with the keys of its file."""
    return {
        "format": edition.format,
        "name": edition.name,
        **({"author": edition.author} if edition.author else {}),
        **({"language": edition.language} if edition.language else {}),
        "spinner": list(edition.spinner),
        "safe_chance": str(edition.safe_chance),
        "orb_chance": str(edition.orb_chance),
        "house_pieces": edition.house_pieces,
        "robot_setback": edition.robot_setback,
        "robot_start": edition.robot_start,
        "spiral_start": edition.spiral_start,
        "track": [f"{space.color} {space.feature or ''}".strip() for space in edition.track],
        "tokens": {token.value: edition.tokens.count(token) for token in Token},
        "cards": [card_to_dict(card) for card in edition.cards],
    }


def card_to_dict(card: Card) -> dict[str, object]:
    """With `steps` only if it has several, or a choice."""
    optional = {"picture": card.picture, "first": card.first, "drawing": card.drawing}
    head: dict[str, object] = {"id": card.id, "text": card.text}
    head |= {key: value for key, value in optional.items() if value}
    steps = [step_to_dict(step) for step in card.steps]
    if len(steps) > 1 or card.steps[0].options:
        return head | {"count": card.count, "steps": steps}
    return head | {"effect": card.effect, "count": card.count} | steps[0]


def step_to_dict(step: Step) -> dict[str, object]:
    arguments = {
        "spaces": step.spaces,
        "to": step.to,
        "with": step.partner,
        "who": step.who is not Who.YOU and step.who,
        "options": [
            {"text": option.text, "steps": [step_to_dict(each) for each in option.steps]}
            for option in step.options
        ],
    }
    return {"effect": step.effect} | {key: value for key, value in arguments.items() if value}


def edition_from_checked(data: Mapping[str, Any]) -> Edition:
    """From what `edition_to_dict` wrote or the validator passed. It checks nothing itself."""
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
        cards=tuple(map(card_from_checked, data["cards"])),
        format=data["format"],
        language=data.get("language"),
        author=data.get("author"),
    )


def _space(color: str, feature: str | None = None) -> Space:
    return Space(Color(color), Feature(feature) if feature else None)


def card_from_checked(data: Mapping[str, Any]) -> Card:
    steps = [_step(each) for each in data.get("steps", [data])]
    optional = data.get("picture"), data.get("first", False), data.get("drawing")
    return Card(data["id"], data["text"], tuple(steps), data.get("count", 1), *optional)


def _step(data: Mapping[str, Any]) -> Step:
    to = data.get("to")
    return Step(
        Effect(data["effect"]),
        data.get("spaces", 0),
        Destination(to) if isinstance(to, str) else to,
        Partner(data["with"]) if "with" in data else None,
        Who(data.get("who", Who.YOU)),
        tuple(
            Option(option["text"], tuple(map(_step, option.get("steps", []))))
            for option in data.get("options", [])
        ),
    )


@lru_cache(maxsize=16)
def unpickle_edition(text: str) -> Edition:
    """Pickles name this function, and hold an edition as plain data, so that classes may change."""
    return edition_from_checked(json.loads(text))


copyreg.pickle(Edition, lambda edition: (unpickle_edition, (json.dumps(edition_to_dict(edition)),)))
