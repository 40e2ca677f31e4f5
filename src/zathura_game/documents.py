"""The validators that editions, records and requests share. Importing them loads Pydantic."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)

from zathura_game.files import MEGABYTE as MEGABYTE
from zathura_game.files import parse_json as parse_json
from zathura_game.mistakes import Mistake as Mistake
from zathura_game.mistakes import keyword as keyword
from zathura_game.mistakes import show as show
from zathura_game.mistakes import suggest
from zathura_game.names import clean_name


def one_of(known: Iterable[str]) -> BeforeValidator:
    """Validates a keyword."""
    options = list(known)

    def check(value: object) -> object:
        word = keyword(value)
        if word not in options:
            cure = suggest(word if isinstance(word, str) else "", options)
            raise Mistake(f"{show(value)} is not known here. {cure}")
        return word

    return BeforeValidator(check)


def between(low: int, high: int) -> BeforeValidator:
    """Validates a whole number."""

    def check(value: object) -> object:
        if type(value) is not int or not low <= value <= high:
            bare = ", without quotes" if isinstance(value, str) else ""
            raise Mistake(f"found {show(value)}. Write a whole number from {low} to {high}{bare}.")
        return value

    return BeforeValidator(check)


def sized(low: int, high: int, things: str) -> BeforeValidator:
    """Validates the length of a list, before any time is spent on its entries."""

    def check(value: object) -> object:
        if not isinstance(value, list):
            raise Mistake(f"found {show(value)}. Write a list of {things} in square brackets.")
        if not low <= len(value) <= high:
            raise Mistake(f"has {len(value):,} {things}. Give it {low} to {high:,}.")
        return value

    return BeforeValidator(check)


def _check_text(text: str) -> str:
    if not text.strip():
        raise Mistake("is empty. Write something there.")
    if any(unicodedata.category(letter) == "Cs" for letter in set(text)):
        raise Mistake("holds half of a character. Type it again.")
    return text


Text = Annotated[str, AfterValidator(_check_text)]
Name = Annotated[str, AfterValidator(clean_name)]


class Section(BaseModel):
    """A table of keys, in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True)
    # The newest value of `format` that is understood, for a section that has that key.
    newest_format: ClassVar[int | None] = None

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object) -> dict[str, object]:
        if not isinstance(data, dict):
            raise Mistake(f"found {show(data)}. Write a table of keys and values.")
        tidy: dict[str, object] = {}
        for typed, value in data.items():
            key = str(keyword(typed))
            tidy[key] = cls._merge(key, tidy[key], value) if key in tidy else value
        # First, because a newer file may well have keys that are unknown here.
        cls._check_format(tidy.get("format"))
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in tidy:
            if key not in known:
                raise Mistake(f"the key {show(key)} is not known. {suggest(key, known)}")
        return tidy

    @classmethod
    def _merge(cls, key: str, first: object, second: object) -> object:
        raise Mistake(f"the key {show(key)} is there twice. Remove one.")

    @classmethod
    def _check_format(cls, found: object) -> None:
        newest = cls.newest_format
        if newest is None or found is None:
            return
        if type(found) is not int or found < 1:
            raise Mistake(f"found {show(found)}. Write {newest}.", "format")
        if found > newest:
            raise Mistake(
                f"{show(found)} is newer than this program, which reads up to {newest}. "
                "Upgrade zathura-game.",
                "format",
            )


SectionT = TypeVar("SectionT", bound=Section)

_CURES = {
    "missing": "is missing. Add it.",
    "string_type": "found {found}. Write text in quotes.",
    "int_type": "found {found}. Write a whole number.",
    "list_type": "found {found}. Write a list in square brackets.",
}


def validate(section: type[SectionT], data: Any) -> SectionT:
    """The validated section, or its first mistake."""
    try:
        return section.model_validate(data)
    except ValidationError as errors:
        error = errors.errors()[0]
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Mistake):
        raise Mistake(str(cause), *error["loc"], *cause.place)
    cure = _CURES.get(error["type"])
    message = cure.format(found=show(error["input"])) if cure else f"{error['msg']}."
    raise Mistake(message, *error["loc"])
