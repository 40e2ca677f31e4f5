"""A made-up language, in which any English that escapes the catalogue stands out."""

import re
import string
from contextlib import contextmanager
from unittest import mock

from babel.messages import Catalog

from scripts.catalogue import compile_language, extract
from zathura_game.words import catalogue

PSEUDO = "qps"
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)


def pseudo(sentence):
    parts = re.split(r"(\{\w+\})", sentence)
    parts[::2] = [words.translate(_ACCENTED) for words in parts[::2]]
    return f"⟦{''.join(parts)}⟧"


def write_pseudo_language(folder):
    template, language = extract(), Catalog(locale="en")
    for message in template:
        if message.pluralizable:
            language.add(message.id, tuple(map(pseudo, message.id)))
        elif message.id:
            language.add(message.id, pseudo(message.id))
    compile_language(language, template, folder / f"{PSEUDO}.mo")


@contextmanager
def languages_from(folder):
    """In this process, the languages are those compiled in the folder."""
    try:
        with mock.patch.object(catalogue, "FOLDER", folder):
            catalogue.languages.cache_clear()
            yield
    finally:
        catalogue.languages.cache_clear()
        catalogue.translations.cache_clear()


def english_in(text):
    return re.findall(r"[A-Za-z]+", text)
