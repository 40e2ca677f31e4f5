"""Setuptools, plus the languages, plus mypyc for wheels only, so that an editable install need not
download it.
"""

from pathlib import Path
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import (
    build_sdist,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

_HAS_LANGUAGES = any(Path("src/zathura_game/words/locale").glob("*.po"))


def get_requires_for_build_editable(config_settings: object = None) -> list[str]:
    return ["babel>=2.17"] if _HAS_LANGUAGES else []


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    # The series that the tests compile with. A stricter one could refuse the source.
    return ["mypy~=2.5.0", *get_requires_for_build_editable()]


def build_editable(*arguments: Any, **keywords: Any) -> str:
    _compile_languages()
    return build_meta.build_editable(*arguments, **keywords)


def build_wheel(*arguments: Any, **keywords: Any) -> str:
    _compile_languages()
    return build_meta.build_wheel(*arguments, **keywords)


def _compile_languages() -> None:
    if _HAS_LANGUAGES:
        from scripts.catalogue import compile_languages

        compile_languages()
