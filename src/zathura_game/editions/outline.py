"""Which line of an edition's file each heading and key is on. `tomllib` does not tell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

from zathura_game.validation.mistakes import keyword

# Far more than an edition has, so that a file of nothing but brackets is soon given up on.
_MOST_TABLES = 10_000
# Strings and comments are matched too, so that nothing inside one is taken for a key.
_PART = re.compile(
    r"""
    ^[ \t]*+ \[\[?+ [ \t"']*+ (?P<heading>[\w-]++) [ \t"']*+ \]
    | ^[ \t]*+ \[\[ [ \t]*+ (?i:cards) (?P<within>(?:\.\w++){1,4}+) [ \t]*+ \]
    | (?<![\w-]) ["']?+ (?P<key>[\w-]++) ["']?+ [ \t]*+ =
    | (?P<brace>[{}])
    | "{3} (?:[^\\]|\\[\s\S]?)*? (?:"{3,5}|\Z)
    | '{3} [\s\S]*? (?:'{3,5}|\Z)
    | " (?:[^"\\\n]|\\.)*+ "?
    | ' [^'\n]*+ '?
    | \# .*
    """,
    re.VERBOSE | re.MULTILINE,
)


@dataclass
class Table:
    # As typed. The top of the file has none.
    heading: str
    line: int
    keys: list[tuple[str, int]] = field(default_factory=list)
    # Such as a card's steps.
    inner: list["Table"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(keyword(self.heading))

    def lines_of(self, key: str) -> list[int]:
        return [line for each, line in self.keys if each == key]


def outline(text: str) -> list[Table]:
    """The tables in the order of the file, from the top one on. The text need not be valid."""
    tables = [Table("", 1)]
    inside, headed, line, counted = tables.copy(), tables[0], 1, 0
    for part in _PART.finditer(text):
        if len(tables) > _MOST_TABLES:
            break
        line += text.count("\n", counted, part.start())
        counted = part.start()
        if part["key"]:
            inside[-1].keys.append((part["key"].lower(), line))
        elif part["heading"]:
            tables.append(Table(part["heading"], line))
            inside, headed = tables[-1:], tables[-1]
        elif part["within"]:
            *path, name = part["within"].split(".")[1:]
            outer = reduce(lambda table, _: (table.inner or [table])[-1], path, headed)
            inside = [Table(name, line)]
            outer.inner += inside
        elif part["brace"] == "{":
            tables.append(Table(inside[-1].keys[-1][0] if inside[-1].keys else "{", line))
            inside[-1].inner.append(tables[-1])
            inside.append(tables[-1])
        elif part["brace"] and len(inside) > 1:
            inside.pop()
    return tables


def line_of(place: tuple[str | int, ...], tables: list[Table]) -> int | None:
    """The line of the key at a mistake's place or, if that is missing, of the table round it."""
    if not place:
        return None
    named = [table for table in tables if table.name == place[0]]
    match place[1:]:
        case [int(index), *keys] if index < len(named):
            # [[Cards]] and [[cards]] are two lists, read one after the other.
            headings = list(dict.fromkeys(table.heading for table in named))
            table = sorted(named, key=lambda table: headings.index(table.heading))[index]
        case keys if named and (keys or len(named) == 1):
            table = named[0]
        case _:
            return next(iter(tables[0].lines_of(str(place[0]))), None)
    return _line_in(table, keys)


def _line_in(table: Table, place: Sequence[str | int]) -> int:
    if not place:
        return table.line
    named = [each for each in table.inner if each.name == place[0]]
    match place[1:]:
        case [int(index), *rest] if index < len(named):
            return _line_in(named[index], rest)
    return next(iter(table.lines_of(str(place[0]))), table.line)
