"""The edition format: its keys and limits, and the way to an Edition."""

import re
from fractions import Fraction
from typing import Annotated, Any, Self, cast

from pydantic import AfterValidator, PlainValidator, model_validator

from zathura_game.editions.card_schema import CardSection
from zathura_game.editions.dictionaries import NEWEST_FORMAT, edition_from_checked
from zathura_game.editions.formats import check_format_has_it_all
from zathura_game.editions.limits import (
    ALWAYS_WHITE,
    MAX_CARDS,
    MAX_FACES,
    MAX_NUMBER,
    MAX_SPACES,
    MIN_SPACES,
    MIN_SPIRAL_START,
)
from zathura_game.rules.edition import Color, Destination, Edition, Feature
from zathura_game.validation.documents import Name, Section, Text, between, sized
from zathura_game.validation.mistakes import Mistake, keyword, show, suggest
from zathura_game.words.catalogue import tr

# No exponent: Fraction("1e999999999") would take for ever. A chance is saved as a plain fraction,
# which is two digits longer than the percentage that it came from, and must be read back.
_CHANCE = re.compile(r"\d{1,402}/\d{1,402}|(\d{1,400}/\d{1,400}|\d{0,20}\.?\d{1,20})%?", re.ASCII)
# A language, and perhaps its script, region and variant. A browser's voice takes no other tag.
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?(-[a-z0-9]{5,8})?")


def _chance(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1:
        return str(Fraction(str(value)))
    if isinstance(value, str):
        typed = re.sub(r" ?([/%]) ?", r"\1", str(keyword(value)))
        if _CHANCE.fullmatch(typed) and not re.search("/0+%?$", typed):
            chance = Fraction(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
            if chance <= 1:
                return str(chance)
    raise Mistake(
        tr(
            'It says {found}. Write a chance from 0 to 1, like "1/3", 0.25 or "25%".',
            found=show(value),
        )
    )


def _space(value: object) -> str:
    words = str(keyword(value)).split() if isinstance(value, str) else []
    if not 1 <= len(words) <= 2:
        raise Mistake(
            tr(
                'It says {found}. Write a color and at most one more word: "red z".',
                found=show(value),
            )
        )
    if words[0] not in list(Color):
        cure = suggest(words[0], Color)
        raise Mistake(tr("{word} is not a color. {cure}", word=show(words[0]), cure=cure))
    if len(words) == 1:
        return words[0]
    if words[1] not in list(Feature):
        cure = suggest(words[1], Feature)
        raise Mistake(tr("{word} is not a kind of space. {cure}", word=show(words[1]), cure=cure))
    if words[1] in ALWAYS_WHITE and words[0] != Color.WHITE:
        raise Mistake(tr('This kind of space is white. Write "white {kind}".', kind=words[1]))
    return " ".join(words)


def _language(typed: str) -> str:
    """In a tag's usual letter case: pt-BR, zh-Hans."""
    tag = str(keyword(typed)).replace("_", "-")
    if not _LANGUAGE.fullmatch(tag):
        raise Mistake(
            tr('It says {found}. Write a language\'s tag, like "es" or "pt-BR".', found=show(typed))
        )
    root, *parts = tag.split("-")
    return "-".join([root, *({2: p.upper(), 4: p.capitalize()}.get(len(p), p) for p in parts)])


class TokenSection(Section):
    fire: Annotated[int, between(0, MAX_SPACES)] = 0
    astronaut: Annotated[int, between(0, MAX_SPACES)] = 0
    reprogram: Annotated[int, between(0, MAX_SPACES)] = 0


class EditionSection(Section):
    newest_format = NEWEST_FORMAT

    format: int
    name: Text
    author: Name = ""
    language: Annotated[str, AfterValidator(_language)] = ""
    spinner: Annotated[list[Annotated[int, between(1, MAX_NUMBER)]], sized(1, MAX_FACES)]
    safe_chance: Annotated[str, PlainValidator(_chance)]
    orb_chance: Annotated[str, PlainValidator(_chance)]
    house_pieces: Annotated[int, between(1, MAX_NUMBER)]
    robot_setback: Annotated[int, between(1, MAX_NUMBER)]
    robot_start: Annotated[int, between(1, MAX_SPACES)]
    spiral_start: Annotated[int, between(MIN_SPIRAL_START, MAX_SPACES)]
    track: Annotated[list[Annotated[str, PlainValidator(_space)]], sized(MIN_SPACES, MAX_SPACES)]
    tokens: TokenSection = TokenSection()
    cards: Annotated[list[CardSection], sized(1, MAX_CARDS)] = []

    @classmethod
    def _look_over(cls, data: dict[str, object]) -> None:
        cards, declared = data.get("cards"), data.get("format")
        is_older = isinstance(declared, int) and declared < NEWEST_FORMAT
        if is_older and not (isinstance(cards, list) and len(cards) > MAX_CARDS):
            check_format_has_it_all(data, cast(int, declared))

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
        for index, card in enumerate(self.cards):
            _check_jumps(card.as_checked(), edition, "cards", index)
        _check_tsouris(edition)
        if edition.orb_odds == 0:
            problem = tr('The planet would never open, so nobody could win. Write "1/3", say.')
            raise Mistake(problem, "orb_chance")
        return self

    def _check_deck(self) -> None:
        if not self.cards:
            raise Mistake(tr("There are no cards. Add some, each starting with a [[cards]] line."))
        total = sum(card.count for card in self.cards)
        if total > MAX_CARDS:
            problem = tr(
                "The cards add up to {total}. Keep to {limit} or fewer.",
                total=total,
                limit=MAX_CARDS,
            )
            raise Mistake(problem, "cards")
        seen = set()
        for index, card in enumerate(self.cards):
            if card.id in seen:
                raise Mistake(tr("Two cards have this id. Rename one."), "cards", index, "id")
            seen.add(card.id)

    def to_edition(self) -> Edition:
        return edition_from_checked(self.as_checked() | {"tokens": dict(self.tokens)})


def homes_of_keys() -> dict[str, str]:
    """The heading of an edition's file that each key belongs under."""
    sections: dict[str, type[Section]] = {
        "": EditionSection,
        "tokens": TokenSection,
        "cards": CardSection,
    }
    return {key: heading for heading, section in sections.items() for key in section.known_keys()}


def _check_track(edition: Edition) -> None:
    final, spiral = edition.final, edition.spiral_start
    if edition.track[-1].feature is not None:
        problem = tr("The final space must be plain. Leave only its color.")
        raise Mistake(problem, "track", final - 1).of_kind("final_not_plain")
    if spiral > final:
        problem = tr("This is past the track's end. Write 8 to {final}.", final=final)
        raise Mistake(problem, "spiral_start")
    if edition.robot_start >= spiral:
        problem = tr("The robot must start before the spiral. Write 1 to {last}.", last=spiral - 1)
        raise Mistake(problem, "robot_start").of_kind("robot_on_spiral")
    if len(edition.tokens) != len(edition.z_spaces):
        problem = tr(
            "The tokens add up to {tokens}, and the track's Z spaces to {spaces}. "
            "Make the two equal.",
            tokens=len(edition.tokens),
            spaces=len(edition.z_spaces),
        )
        raise Mistake(problem, "tokens")


def _check_jumps(keys: dict[str, Any], edition: Edition, *place: str | int) -> None:
    """The keys are those of a card, a step or an option."""
    to = keys.get("to")
    if to == Destination.TSOURIS and edition.tsouris is None:
        problem = tr("The track has no tsouris. Add one to the track, or change the card.")
        raise Mistake(problem, *place, "to").of_kind("no_tsouris")
    if isinstance(to, int) and to > edition.final:
        problem = tr("This is past the track's end. Write 1 to {final}.", final=edition.final)
        raise Mistake(problem, *place, "to").of_kind("past_the_end")
    for key in ("steps", "options"):
        for index, inner in enumerate(keys.get(key, [])):
            _check_jumps(inner, edition, *place, key, index)


def _check_tsouris(edition: Edition) -> None:
    spaces, spiral = edition.spaces_with(Feature.TSOURIS), edition.spiral_start
    if not spaces:
        return
    if len(spaces) > 1:
        raise Mistake(tr("This is a second tsouris. Keep only one."), "track", spaces[1] - 1)
    if spaces[0] >= spiral:
        problem = tr("Tsouris-3 is on the spiral. Move it before space {space}.", space=spiral)
        raise Mistake(problem, "track", spaces[0] - 1).of_kind("tsouris_on_spiral")
    if spaces[0] == edition.robot_start:
        raise Mistake(tr("This is the tsouris space. Choose another."), "robot_start").of_kind(
            "robot_on_tsouris"
        )
    if all(face % 2 for face in edition.spinner):
        problem = tr("The spinner has no even face, so nobody could leave Tsouris-3. Add one.")
        raise Mistake(problem, "spinner").of_kind("no_even_face")
