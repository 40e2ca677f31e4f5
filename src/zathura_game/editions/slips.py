"""The slips that people make in an edition's file, each named by its cause."""

import re
import tomllib

from zathura_game.editions.outline import Table, line_of, outline
from zathura_game.validation.files import code_fence
from zathura_game.validation.mistakes import Mistake, show
from zathura_game.words.catalogue import tr

Position = tuple[int, int]

_FENCE = re.compile(r"\s*(```|~~~)")
_SINGLE_BRACKETS = re.compile(r"\s*(\[cards\]|\[\[cards\](?!\]))", re.IGNORECASE)
_STRAIGHT = str.maketrans("“”„‟«»‘’‚", '""""""' + "'''")
_BARE_VALUE = re.compile(r"""[ \t]*[\w-]+[ \t]*=[ \t]*[^\s"'\[{#][^"'#]*""")
_PAST_THE_END = (2**31, 0)


def explain_syntax(text: str, error: tomllib.TOMLDecodeError) -> Mistake:
    """Why the text is not TOML."""
    lines = text.split("\n")
    number, column = _position(error, text)
    fences = (n for n, line in enumerate(lines, 1) if n >= number and _FENCE.match(line))
    if fence := next(fences, None):
        return _on_line(fence, str(code_fence()))
    if text.lstrip().startswith("{"):
        return Mistake(tr("This is JSON, like a saved game. An edition is a TOML file."))
    if single := next((n for n, line in enumerate(lines, 1) if _SINGLE_BRACKETS.match(line)), 0):
        return _on_line(single, _double_brackets())
    return (
        _wrong_character(lines, number, column)
        or _repetition(outline("\n".join(lines[: number + 20])), number)
        or _on_line(number, _bad_syntax(lines[number - 1], column))
    )


def explain_content(text: str, mistake: Mistake, homes: dict[str, str]) -> Mistake:
    """The same mistake with its line, unless its cause is a key under the wrong heading.

    `homes` has the heading that each key belongs under.
    """
    tables = outline(text)
    for table in tables:
        for key, line in table.keys:
            if table.name in homes.values() and homes.get(key, table.name) != table.name:
                return _on_line(line, _misplaced(key, homes[key]))
    mistake.line = line_of((*mistake.place, mistake.key) if mistake.key else mistake.place, tables)
    if mistake.line and _SINGLE_BRACKETS.match(text.split("\n")[mistake.line - 1]):
        return _on_line(mistake.line, _double_brackets())
    return mistake


def _position(error: tomllib.TOMLDecodeError, text: str) -> Position:
    """Before Python 3.14, the message is all that the error holds."""
    if found := re.search(r"line (\d+), column (\d+)\)$", str(error)):
        return int(found[1]), int(found[2])
    written = text.rstrip("\n")
    return written.count("\n") + 1, len(written) - written.rfind("\n")


def _wrong_character(lines: list[str], number: int, column: int) -> Mistake | None:
    line = lines[number - 1]
    straight = line.translate(_STRAIGHT)
    # Curly quotes are welcome inside a card's text, so they are blamed only if straight ones help.
    mended = "\n".join([*lines[: number - 1], straight, *lines[number:]])
    letter = line[column - 1 : column]
    if straight != line and _first_error(mended) > (number, column):
        problem = tr(
            "This line has curly quotes, as a word processor makes them. "
            'Type straight ones, like "this".'
        )
    elif letter.isascii():
        return None
    elif not letter.isprintable():
        problem = tr(
            "There is a no-break space or another invisible character at column {column}. "
            "Delete it, and type an ordinary space if one is needed.",
            column=column,
        )
    elif letter.isalpha():
        return None
    else:
        problem = tr(
            "The character {character} at column {column} can only be used inside quotes. "
            "Type the plain one from your keyboard.",
            character=show(letter),
            column=column,
        )
    return _on_line(number, problem)


def _first_error(text: str) -> Position:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return _position(error, text)
    return _PAST_THE_END


def _repetition(tables: list[Table], number: int) -> Mistake | None:
    """A heading or a key on this line that has been there before."""
    table = [each for each in tables if each.line <= number][-1]
    key = next((key for key, line in table.keys if line == number), "")
    lines = table.lines_of(key)
    if table.line == number and not key and table.name == "tokens":
        key, lines = f"[{table.name}]", [each.line for each in tables if each.name == table.name]
    if len(lines) < 2 or lines[0] > number:
        return None
    if table.name == "cards" and all(table.lines_of(each)[1:] for each in ("id", "text")):
        return _on_line(number, _misplaced(key, "cards"))
    return _on_line(
        number,
        tr(
            "The key {key} is there twice: here, and on line {line}. Remove one.",
            key=show(key),
            line=str(lines[0]),
        ),
    )


def _double_brackets() -> str:
    return tr("Every card starts with a line that says [[cards]], in double brackets.")


def _misplaced(key: str, home: str) -> str:
    if home == "cards":
        return tr("A card starts here, but its [[cards]] line is missing. Add it above this line.")
    if home == "tokens":
        return tr("The key {key} belongs under a line that says [tokens].", key=show(key))
    return tr(
        "The key {key} belongs at the top of the file. "
        "Move it above [tokens] and the first [[cards]].",
        key=show(key),
    )


def _bad_syntax(line: str, column: int) -> str:
    if _BARE_VALUE.fullmatch(line.partition("#")[0]):
        return tr(
            "This is not valid TOML. After the equals sign, write a plain number, "
            'or anything else in quotes, like "1/3".'
        )
    return tr(
        "This is not valid TOML, at column {column}. "
        "Check the quotes, commas and brackets here and on the line before.",
        column=str(column),
    )


def _on_line(line: int, problem: str) -> Mistake:
    mistake = Mistake(problem)
    mistake.line = line
    return mistake
