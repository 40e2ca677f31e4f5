"""The page's own part of the catalogue."""

import json
from typing import Literal, TypedDict

from zathura_game.words.catalogue import ENGLISH, translations


class PageWords(TypedDict):
    language: str
    direction: Literal["ltr", "rtl"]
    # By the English or its singular, then by plural category. What is missing stays English.
    sentences: dict[str, str | dict[str, str]]


def page_words(language: str) -> PageWords:
    """For one of `languages()`."""
    if language == ENGLISH:
        return {"language": ENGLISH, "direction": "ltr", "sentences": {}}
    # scripts/catalogue.py makes this entry as it compiles a language.
    words: PageWords = json.loads(translations(language).pgettext("page", "words"))
    return words
