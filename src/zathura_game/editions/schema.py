"""The edition format: its keys and limits, and the way to an Edition."""

import re
from fractions import Fraction
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from zathura_game.documents import Section, Text, between, one_of, sized
from zathura_game.editions.dictionaries import FORMAT
from zathura_game.mistakes import Mistake, keyword, show, suggest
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

MAX_SPACES = 500
MAX_CARDS = 1000
MAX_ID_LENGTH = 100
MAX_MOVE = 10_000

# No exponent: Fraction("1e999999999") would take for ever.
_CHANCE = re.compile(r"(\d{1,400}/\d{1,400}|\d{0,20}\.?\d{1,20})(%?)", re.ASCII)
_ARGUMENT_OF = {Effect.MOVE: "spaces", Effect.JUMP: "to", Effect.TRADE: "with"}


def _chance(value: object) -> Fraction:
    if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1:
        return Fraction(str(value))
    if isinstance(value, str):
        match = _CHANCE.fullmatch(re.sub(r" ?([/%]) ?", r"\1", str(keyword(value))))
        if match and not re.search("/0+$", match[1]):
            chance = Fraction(match[1]) / (100 if match[2] else 1)
            if chance <= 1:
                return chance
    raise Mistake(f'found {show(value)}. Write a chance from 0 to 1, like "1/3", 0.25 or "25%".')


def _space(value: object) -> Space:
    words = str(keyword(value)).split() if isinstance(value, str) else []
    if not 1 <= len(words) <= 2:
        raise Mistake(f'found {show(value)}. Write a color and at most one more word: "red z".')
    if words[0] not in list(Color):
        raise Mistake(f"{show(words[0])} is not a color. {suggest(words[0], Color)}")
    if len(words) == 1:
        return Space(Color(words[0]))
    if words[1] not in list(Feature):
        raise Mistake(f"{show(words[1])} is not a kind of space. {suggest(words[1], Feature)}")
    space = Space(Color(words[0]), Feature(words[1]))
    if space.feature in (Feature.METEOR, Feature.ROCKET) and space.color is not Color.WHITE:
        raise Mistake(f'a {space.feature} space is white. Write "white {space.feature}".')
    return space


def _card_id(text: str) -> str:
    if len(text) > MAX_ID_LENGTH or not text.replace("-", "a").isalnum():
        raise Mistake(f"found {show(text)}. Use up to {MAX_ID_LENGTH} letters, digits and hyphens.")
    return text


class CardSection(Section):
    id: Annotated[str, AfterValidator(_card_id)]
    text: Text
    effect: Annotated[Effect, one_of(Effect)]
    count: Annotated[int, between(1, MAX_CARDS)] = 1
    spaces: Annotated[int | None, between(-MAX_MOVE, MAX_MOVE)] = None
    to: Annotated[Destination | None, one_of(Destination)] = None
    partner: Annotated[Partner | None, one_of(Partner)] = Field(None, alias="with")

    @model_validator(mode="after")
    def _has_its_argument(self) -> Self:
        for key, value in {"spaces": self.spaces, "to": self.to, "with": self.partner}.items():
            needed = _ARGUMENT_OF.get(self.effect) == key
            if needed and value is None:
                raise Mistake(f"is missing from the {self.effect} card '{self.id}'. Add it.", key)
            if value is not None and not needed:
                raise Mistake(
                    f"means nothing on the {self.effect} card '{self.id}'. Remove it.", key
                )
        if self.spaces == 0:
            raise Mistake("cannot be 0. Write 2 to go ahead two, or -2 to go back.", "spaces")
        return self

    def to_card(self) -> Card:
        return Card(
            self.id, self.text, self.effect, self.count, self.spaces or 0, self.to, self.partner
        )


class TokenSection(Section):
    fire: Annotated[int, between(0, MAX_SPACES)] = 0
    astronaut: Annotated[int, between(0, MAX_SPACES)] = 0
    reprogram: Annotated[int, between(0, MAX_SPACES)] = 0

    def to_tokens(self) -> tuple[Token, ...]:
        return tuple(token for token in Token for _ in range(getattr(self, token)))


class EditionSection(Section):
    newest_format = FORMAT

    format: int
    name: Text
    spinner: Annotated[list[Annotated[int, between(1, 99)]], sized(1, 100, "faces")]
    safe_chance: Annotated[Fraction, PlainValidator(_chance)]
    orb_chance: Annotated[Fraction, PlainValidator(_chance)]
    house_pieces: Annotated[int, between(1, 99)]
    robot_setback: Annotated[int, between(1, 99)]
    robot_start: Annotated[int, between(1, MAX_SPACES)]
    spiral_start: Annotated[int, between(8, MAX_SPACES)]
    track: Annotated[
        list[Annotated[Space, PlainValidator(_space)]], sized(10, MAX_SPACES, "spaces")
    ]
    tokens: TokenSection = TokenSection()
    cards: Annotated[list[CardSection], sized(1, MAX_CARDS, "cards")]

    @classmethod
    def _merge(cls, key: str, first: object, second: object) -> object:
        """To TOML, [[Cards]] and [[cards]] are two lists."""
        if key == "cards" and isinstance(first, list) and isinstance(second, list):
            return first + second
        return super()._merge(key, first, second)

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        self._check_deck()
        edition = self.to_edition()
        _check_track(edition)
        _check_tsouris(edition)
        if edition.orb_odds == 0:
            raise Mistake('is 0, so nobody could win. Raise it, to "1/3" say.', "orb_chance")
        return self

    def _check_deck(self) -> None:
        total = sum(card.count for card in self.cards)
        if total > MAX_CARDS:
            raise Mistake(f"add up to {total:,}. Keep to {MAX_CARDS:,} or fewer.", "cards")
        seen = set()
        for index, card in enumerate(self.cards):
            if card.id in seen:
                raise Mistake(f"'{card.id}' is used twice. Rename one.", "cards", index, "id")
            seen.add(card.id)

    def to_edition(self) -> Edition:
        return Edition(
            name=self.name,
            spinner=tuple(self.spinner),
            safe_chance=self.safe_chance,
            orb_chance=self.orb_chance,
            house_pieces=self.house_pieces,
            robot_setback=self.robot_setback,
            robot_start=self.robot_start,
            spiral_start=self.spiral_start,
            track=tuple(self.track),
            tokens=self.tokens.to_tokens(),
            cards=tuple(card.to_card() for card in self.cards),
        )


def _check_track(edition: Edition) -> None:
    final, spiral = edition.final, edition.spiral_start
    if edition.track[-1].feature is not None:
        raise Mistake("the final space must be plain. Leave only its color.", "track", final - 1)
    if spiral > final:
        raise Mistake(f"{spiral} is past the track's end. Write 8 to {final}.", "spiral_start")
    if edition.robot_start >= spiral:
        raise Mistake(f"must be before the spiral. Write 1 to {spiral - 1}.", "robot_start")
    if len(edition.tokens) != len(edition.z_spaces):
        raise Mistake(
            f"add up to {len(edition.tokens)}, but the track has {len(edition.z_spaces)} "
            "Z spaces. Make the two equal.",
            "tokens",
        )


def _check_tsouris(edition: Edition) -> None:
    spaces = edition.spaces_with(Feature.TSOURIS)
    if not spaces:
        for index, card in enumerate(edition.cards):
            if card.to is Destination.TSOURIS:
                cure = "Add one to the track, or change the card."
                raise Mistake(f"the track has no tsouris. {cure}", "cards", index, "to")
    elif len(spaces) > 1:
        raise Mistake("is a second tsouris. Keep only one.", "track", spaces[1] - 1)
    elif spaces[0] >= edition.spiral_start:
        cure = f"Move it before space {edition.spiral_start}."
        raise Mistake(f"tsouris is on the spiral. {cure}", "track", spaces[0] - 1)
    elif spaces[0] == edition.robot_start:
        raise Mistake("is the tsouris space. Choose another.", "robot_start")
    elif all(face % 2 for face in edition.spinner):
        raise Mistake("has no even face, so nobody could leave Tsouris-3. Add one.", "spinner")
