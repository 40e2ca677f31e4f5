"""The page's own part of the catalogue."""

import json
from typing import Literal, TypedDict

from zathura_game.words.catalogue import ENGLISH, translations


class PageWords(TypedDict):
    language: str
    direction: Literal["ltr", "rtl"]
    # Which form each count below 200 takes. A larger one takes that of 100 + count % 100.
    plurals: list[int]
    # By the English, or its singular. A sentence that is missing stays in English.
    sentences: dict[str, str | list[str]]


def page_words(language: str) -> PageWords:
    """For one of `languages()`."""
    if language == ENGLISH:
        plurals = [int(count != 1) for count in range(200)]
        return {"language": ENGLISH, "direction": "ltr", "plurals": plurals, "sentences": {}}
    # scripts/catalogue.py makes this entry as it compiles a language.
    words: PageWords = json.loads(translations(language).pgettext("page", "words"))
    return words
