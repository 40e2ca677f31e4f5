"""A card's keys and limits: its steps, and their options."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.editions.drawings import checked_drawing
from zathura_game.editions.limits import (
    MAX_CARDS,
    MAX_ID_LENGTH,
    MAX_MOVE,
    MAX_OPTIONS,
    MAX_SPACES,
    MAX_STEPS,
    MIN_OPTIONS,
    TAKE_WHO,
)
from zathura_game.rules.edition import Destination, Effect, Partner, Who
from zathura_game.validation.documents import Section, Text, between, missing, one_of, sized
from zathura_game.validation.mistakes import Mistake, closest, keyword, show, suggest
from zathura_game.words.catalogue import tr

_ARGUMENT_OF: dict[Effect | None, str] = {
    Effect.MOVE: "spaces",
    Effect.JUMP: "to",
    Effect.TRADE: "with",
    Effect.CHOOSE: "options",
}


def _card_id(text: str) -> str:
    if len(text) > MAX_ID_LENGTH or not text.replace("-", "a").isalnum():
        raise Mistake(
            tr(
                "It says {found}. Use up to {limit} letters, digits and hyphens.",
                found=show(text),
                limit=MAX_ID_LENGTH,
            )
        )
    return text


def _picture(typed: str) -> str:
    if typed in built_in_cards():
        return typed
    if close := closest(typed.lower(), built_in_cards()):
        cure = tr("Did you mean '{word}'?", word=close)
    else:
        cure = tr("Write the id of one, like '{word}'.", word=next(iter(built_in_cards())))
    raise Mistake(tr("{found} is not a built-in card. {cure}", found=show(typed), cure=cure))


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise Mistake(
            tr("It says {found}. Write true or false, without quotes.", found=show(value))
        )
    return value


def _destination(value: object) -> Destination | int:
    if type(value) is int and 1 <= value <= MAX_SPACES:
        return value
    word = keyword(value)
    if word in list(Destination):
        return Destination(str(word))
    if isinstance(word, str) and not word.isdecimal():
        cure = suggest(word, Destination)
    else:
        cure = tr(
            "Write a space's number, from 1 and without quotes, or one of: {words}.",
            words=", ".join(Destination),
        )
    raise Mistake(tr("{found} is not known here. {cure}", found=show(value), cure=cure))


class _StepKeys(Section):
    effect: Annotated[Effect | None, one_of(Effect)] = None
    spaces: Annotated[int | None, between(-MAX_MOVE, MAX_MOVE)] = None
    to: Annotated[Destination | int | None, PlainValidator(_destination)] = None
    partner: Annotated[Partner | None, one_of(Partner)] = Field(None, alias="with")
    who: Annotated[Who | None, one_of(Who)] = None

    def _arguments(self) -> dict[str, object]:
        return {"spaces": self.spaces, "to": self.to, "with": self.partner}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        self._check_keys()
        return self

    def _check_keys(self) -> None:
        if self.effect is None:
            raise missing("effect")
        for key, value in self._arguments().items():
            needed = _ARGUMENT_OF.get(self.effect) == key
            if needed and value is None:
                problem = tr("The effect '{effect}' needs this key. Add it.", effect=self.effect)
                raise Mistake(problem, key)
            if value is not None and not needed:
                raise self._no_such(key)
        if self.who and self.effect not in TAKE_WHO:
            raise self._no_such("who")
        if self.spaces == 0:
            problem = tr("A move cannot be 0. Write 2 to go ahead two, or -2 to go back.")
            raise Mistake(problem, "spaces")

    def _no_such(self, key: str) -> Mistake:
        problem = tr("The effect '{effect}' has no such key. Remove it.", effect=self.effect)
        return Mistake(problem, key)


class _StepOfOption(_StepKeys):
    @classmethod
    def _look_over(cls, data: dict[str, object]) -> None:
        if keyword(data.get("effect")) == Effect.CHOOSE:
            problem = tr(
                "An option cannot hold another 'choose'. Make it a later step of the card instead."
            )
            raise Mistake(problem, "effect")


class _OptionSection(Section):
    text: Text
    steps: Annotated[list[_StepOfOption], sized(0, MAX_STEPS)] = []


class _StepSection(_StepKeys):
    options: Annotated[list[_OptionSection], sized(MIN_OPTIONS, MAX_OPTIONS)] = []

    def _arguments(self) -> dict[str, object]:
        return super()._arguments() | {"options": self.options or None}


class _CardKeys(Section):
    id: Annotated[str, AfterValidator(_card_id)]
    text: Text
    count: Annotated[int, between(1, MAX_CARDS)] = 1
    picture: Annotated[str, AfterValidator(_picture)] = ""
    first: Annotated[bool, PlainValidator(_truth)] = False
    drawing: Annotated[str, AfterValidator(checked_drawing)] = ""


class CardSection(_StepSection, _CardKeys):
    steps: Annotated[list[_StepSection], sized(1, MAX_STEPS)] = []

    def _check_keys(self) -> None:
        if not self.steps:
            super()._check_keys()
            return
        for key, value in ({"effect": self.effect, "who": self.who} | self._arguments()).items():
            if value is not None:
                problem = tr("This card has steps. Move this key into one of them, or remove it.")
                raise Mistake(problem, key)
