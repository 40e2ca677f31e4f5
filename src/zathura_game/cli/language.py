"""The option --language."""

import sys
from typing import Annotated

import typer

from zathura_game.editions import load_edition
from zathura_game.editions.translating import translated
from zathura_game.errors import SetupError
from zathura_game.validation.mistakes import show
from zathura_game.words.catalogue import ENGLISH, find_language, languages, speaking

Language = Annotated[str, typer.Option(help="A language's tag, such as es.")]


def language_in(typed: str) -> str:
    """Its refusals are in English, since the language asked for is just what cannot be had."""
    language = find_language(typed)
    if language is None:
        raise SetupError(
            f"There is no language {show(typed)}. Choose from: {', '.join(languages())}."
        )
    if language != ENGLISH:
        _check_console_can_show(language)
    return language


def _check_console_can_show(language: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    with speaking(language):
        cards = translated(load_edition()).cards
    letters = {letter for card in cards for letter in card.text if letter.isalpha()}
    try:
        "".join(letters).encode(encoding)
    except UnicodeEncodeError:
        raise SetupError(
            f"This console ({encoding}) cannot show the letters of {language}. "
            "Use a UTF-8 terminal, or set PYTHONIOENCODING=utf-8, or leave out --language."
        ) from None
