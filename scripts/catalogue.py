"""Lists every sentence for translators, and compiles their work: python -m scripts.catalogue

It imports nothing from the package, because it runs while that is being built.
"""

import gettext
import io
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from scripts.extraction import Sentence, in_edition, in_html, in_python, in_script

PACKAGE = Path(__file__).parents[1] / "src/zathura_game"
FOLDER = PACKAGE / "words/locale"
TEMPLATE = FOLDER / "zathura.pot"

_PAGE = "page"
_PYTHON = "python"
_CARDS = "cards"
# Babel's own header has a date and a version in it, which would change with no sentence changing.
_HEADER = """\
# Written by `python -m scripts.catalogue`. A language is a copy of this, saved as TAG.po.
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

"""


def extract(package: Path = PACKAGE) -> Catalog:
    catalog = Catalog()
    for where, sentence in _sentences(package):
        catalog.add(sentence.forms, locations=[(where, 0)], auto_comments=sentence.comments)
    return catalog


def _sentences(package: Path) -> Iterator[tuple[str, Sentence]]:
    for path in sorted(package.rglob("*.py")):
        yield from ((_PYTHON, sentence) for sentence in in_python(path))
    for path in sorted(package.rglob("*.js")):
        yield from ((_PAGE, sentence) for sentence in in_script(path.read_text(encoding="utf-8")))
    for path in sorted(package.glob("editions/*.toml")):
        yield from ((_CARDS, sentence) for sentence in in_edition(path))
    for path in package.glob("page/index.html"):
        yield from ((_PAGE, sentence) for sentence in in_html(path.read_text(encoding="utf-8")))


def template_text(catalog: Catalog) -> str:
    file = io.BytesIO()
    write_po(file, catalog, width=100, omit_header=True, sort_output=True, include_lineno=False)
    return f"{_HEADER}{file.getvalue().decode().rstrip()}\n"


def compile_languages(folder: Path = FOLDER) -> None:
    for path in folder.glob("*.po"):
        template = _read(folder / TEMPLATE.name)
        compile_language(_read(path), template, path.with_suffix(".mo"))


def compile_language(catalog: Catalog, template: Catalog, target: Path) -> None:
    """The page's part goes in ready to send, as the entry that `words.page_words` reads."""
    plural = gettext.c2py(catalog.plural_expr)
    category = _locale(target.stem).plural_form
    # The page's Intl names a plural form by its category, where gettext numbers it.
    forms = {category(count): plural(count) for count in (1_000_000, *range(200))}
    sentences: dict[str, object] = {}
    for wanted in template:
        message = catalog.get(wanted.id)
        if _PAGE not in dict(wanted.locations) or message is None or message.fuzzy:
            continue
        if not (message.string and all(message.string)):
            continue
        if isinstance(wanted.id, str):
            sentences[wanted.id] = message.string
        else:
            sentences[wanted.id[0]] = {name: message.string[n] for name, n in forms.items()}
    for_the_page = {
        "language": target.stem,
        "direction": _locale(target.stem).text_direction,
        "sentences": sentences,
    }
    catalog.add("words", json.dumps(for_the_page, ensure_ascii=False), context="page")
    catalog.add("direction", _locale(target.stem).text_direction, context="language")
    catalog.fuzzy = False  # or the header, with the plural rule in it, would be left out
    with target.open("wb") as file:
        write_mo(file, catalog)


def without_the_page(compiled: Path) -> bytes:
    """For the app's Python, whose page has its own sentences already."""
    with compiled.open("rb") as file:
        catalog = read_mo(file)
    catalog.delete("words", "page")
    for sentence in _read(TEMPLATE):
        if set(dict(sentence.locations)) == {_PAGE}:
            catalog.delete(sentence.id)
    catalog.fuzzy = False
    catalog.creation_date = datetime.fromtimestamp(0, UTC)  # so that builds agree
    write_mo(slim := io.BytesIO(), catalog)
    return slim.getvalue()


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _locale(language: str) -> Locale:
    try:
        return Locale.parse(language, sep="-")
    except UnknownLocaleError:
        return Locale("en")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    TEMPLATE.write_text(template_text(extract()), encoding="utf-8", newline="\n")
    compile_languages()
