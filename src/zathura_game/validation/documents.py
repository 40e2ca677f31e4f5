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

from zathura_game.validation.mistakes import (
    NOT_A_LIST,
    NOT_TEXT,
    Mistake,
    keyword,
    known_word,
    repeated_key,
    show,
    sized_list,
    suggest,
    value_at,
    whole_number,
)
from zathura_game.validation.names import clean_name, kept_name
from zathura_game.words.catalogue import marked, tr

_WRONG_FORMAT = marked("It says {found}. Write {format}.")
_QUOTED_FORMAT = marked("It says {found}. Write {format}, without quotes.")
_CURES = {
    "missing": marked("This key is missing. Add it."),
    "string_type": NOT_TEXT,
    "int_type": marked("It says {found}. Write a whole number."),
    "list_type": NOT_A_LIST,
    "string_too_long": marked("This text is too long. Shorten it."),
    "string_unicode": marked("This text holds half of a character. Type it again."),
}
_NO_CURE = marked("It says {found}, which cannot be used here.")


def missing(key: str) -> Mistake:
    return Mistake(tr(_CURES["missing"]), key)


def one_of(known: Iterable[str]) -> BeforeValidator:
    """Validates a keyword."""
    options = list(known)
    return BeforeValidator(lambda value: known_word(value, options))


def between(low: int, high: int) -> BeforeValidator:
    """Validates a whole number."""
    return BeforeValidator(lambda value: whole_number(value, low, high))


def sized(low: int, high: int) -> BeforeValidator:
    """Validates the length of a list, before any time is spent on its entries."""
    return BeforeValidator(lambda value: sized_list(value, low, high))


def _check_text(text: str) -> str:
    if not text.strip():
        raise Mistake(tr("This text is empty. Write something there.")).of_kind("empty")
    if any(unicodedata.category(letter) == "Cs" for letter in set(text)):
        raise Mistake(tr(_CURES["string_unicode"]))
    return text


Text = Annotated[str, AfterValidator(_check_text)]
Name = Annotated[str, AfterValidator(clean_name)]
KeptName = Annotated[str, AfterValidator(kept_name)]


class TooNew(Mistake):
    """Nothing else that looks wrong in such a file need be."""


class Section(BaseModel):
    """A table of keys, in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True)
    # The newest value of `format` that is understood, for a section that has that key.
    newest_format: ClassVar[int | None] = None

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    def as_checked(self) -> dict[str, Any]:
        """As plain data with the keys of a file, less any that have their defaults."""
        return self.model_dump(by_alias=True, exclude_defaults=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object) -> dict[str, object]:
        if not isinstance(data, dict):
            raise Mistake(
                tr("It says {found}. Write a table of keys and values.", found=show(data))
            )
        tidy: dict[str, object] = {}
        for typed, value in data.items():
            key = str(keyword(typed))
            tidy[key] = cls._merge(key, tidy[key], value) if key in tidy else value
        # First, because a newer file may well have keys that are unknown here.
        cls._check_format(tidy.get("format"))
        cls._look_over(tidy)
        known = cls.known_keys()
        for key in tidy:
            if key not in known:
                cure = suggest(key, known)
                unknown = Mistake(
                    tr("The key {key} is not known. {cure}", key=show(key), cure=cure)
                )
                unknown.key = key
                raise unknown
        return tidy

    @classmethod
    def _look_over(cls, data: dict[str, object]) -> None:
        """For a mistake that would make any other beside the point."""

    @classmethod
    def _merge(cls, key: str, first: object, second: object) -> object:
        raise repeated_key(key)

    @classmethod
    def _check_format(cls, found: object) -> None:
        newest = cls.newest_format
        if newest is None or found is None:
            return
        if type(found) is not int or found < 1:
            problem = _QUOTED_FORMAT if isinstance(found, str) else _WRONG_FORMAT
            meant = next((n for n in range(1, newest + 1) if str(n) == keyword(found)), 1)
            raise Mistake(tr(problem, found=show(found), format=meant), "format")
        if found > newest:
            raise TooNew(
                tr(
                    "Format {found} is newer than this program, which reads up to {format}. "
                    "Upgrade zathura-game.",
                    found=show(found),
                    format=newest,
                ),
                "format",
            )


SectionT = TypeVar("SectionT", bound=Section)


def validate(section: type[SectionT], data: Any) -> SectionT:
    """The validated section, or its first mistake."""
    try:
        return section.model_validate(data)
    except ValidationError as errors:
        error = errors.errors()[0]
    mistake = error.get("ctx", {}).get("error")
    if not isinstance(mistake, Mistake):
        mistake = Mistake(tr(_CURES.get(error["type"], _NO_CURE), found=show(error["input"])))
    mistake.place = (*error["loc"], *mistake.place)
    mistake.card_id = mistake.card_id or _card_id_at(data, mistake.place)
    raise mistake


def _card_id_at(data: object, place: tuple[str | int, ...]) -> str | None:
    for step in place:
        if isinstance(step, str):
            data = _all_at(data, step)
        elif isinstance(data, list) and step < len(data):
            data = data[step]
            if isinstance(card_id := value_at(data, "id"), str):
                return card_id
    return None


def _all_at(table: object, key: str) -> object:
    """Lists whose keys differ only in their case are read as one."""
    first = value_at(table, key)
    if not isinstance(table, dict) or not isinstance(first, list):
        return first
    lists = (each for typed, each in table.items() if keyword(typed) == key)
    return [entry for each in lists if isinstance(each, list) for entry in each]
