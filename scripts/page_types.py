"""Writes the page's types from the Python ones: python -m scripts.page_types"""

import importlib
import json
import typing
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from zathura_game.app.calls import CALLS
from zathura_game.presenter import protocol
from zathura_game.records import Record
from zathura_game.rules.events import CardDrawn, Event
from zathura_game.services.registry import SERVICES

PACKAGE = Path(__file__).parents[1] / "src/zathura_game"
TARGET = PACKAGE / "page/js/protocol.js"

_SOURCES = [
    *("presenter.protocol", "presenter.answers", "services.workshop.answers"),
    *(f"shelf.{name}" for name in ("items", "merging", "backups", "logbook")),
    "app.protocol",
]
_HEAD = "// Written by `python -m scripts.page_types`. Change the Python types, and run it again.\n"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
    bytes: "Blob",
    Record: "Blob",
}


class Types:
    """Python's types in TypeScript's notation. Each one with a name is defined as it is met."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}
        self._named: dict[str, object] = {}

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(json.dumps(value) for value in parts)
        if origin in (UnionType, typing.Union):
            return " | ".join(map(self.spell, parts))
        if origin in (list, Iterable):
            item = self.spell(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin is dict:
            return f"Record<{self.spell(parts[0])}, {self.spell(parts[1])}>"
        return _PLAIN.get(hint) or self._define(hint)

    def fields(self, shape: Any) -> dict[str, str]:
        """A key that may be left out ends in a question mark."""
        fields = {
            name + "?" * (name in shape.__optional_keys__): self.spell(hint)
            for name, hint in get_type_hints(shape).items()
        }
        return fields | {"after": "Partial<Board>"} if shape is protocol.Line else fields

    def attributes(self, event: type[Event]) -> dict[str, str]:
        hints = get_type_hints(event.__init__)
        return {name: self.spell(hints[name]) for name in event.fields}

    def add_calls(self, name: str, functions: Mapping[str, Callable[..., object]]) -> None:
        """A host alone says whether to hurry."""
        fields = {}
        for key, function in functions.items():
            hints = {p: self.spell(h) for p, h in get_type_hints(function).items() if p != "hurry"}
            result = hints.pop("return")
            fields[key] = f"({', '.join(f'{p}: {h}' for p, h in hints.items())}) => {result}"
        self.definitions[name] = _object(name, fields)

    def add_module(self, module: ModuleType) -> None:
        for name, value in vars(module).items():
            if name.startswith("_"):
                continue
            if _has_a_name(value) and value.__module__ == module.__name__:
                self.spell(value)
            elif isinstance(value, UnionType):
                self.definitions[name] = _typedef(name, self.spell(value))

    def _define(self, hint: Any) -> str:
        if not _has_a_name(hint):
            raise TypeError(f"The page has no type for {hint}.")
        name: str = hint.__name__
        if name in self._named:
            if self._named[name] is not hint:
                raise TypeError(f"Two types are called {name}.")
            return name
        self._named[name] = hint
        if hint is protocol.Line:
            self.definitions[name] = self._lines()
        elif is_typeddict(hint):
            self.definitions[name] = _object(name, self.fields(hint))
        else:
            values = " | ".join(json.dumps(member.value) for member in hint)
            self.definitions[name] = _typedef(name, values)
        return name

    def _lines(self) -> str:
        shared = self.fields(protocol.Line)
        del shared["kind"]
        kinds = {event.kind: self.attributes(event) for event in Event.__subclasses__()}
        kinds[CardDrawn.kind]["card_text"] = shared.pop("card_text?")
        for key in ("picture?", "card_language?", "built_in?"):
            kinds[CardDrawn.kind][key] = shared.pop(key)
        kinds |= {"opening": {}, "stopped": {}}
        members = [
            "; ".join([f'kind: "{kind}"', *[f"{key}: {spelled}" for key, spelled in own.items()]])
            for kind, own in kinds.items()
        ]
        union = "".join(f" *   | {{{member}}}\n" for member in members)
        return f"{_object('Told', shared)}\n/**\n * @typedef {{Told & (\n{union} * )}} Line\n */\n"


def _has_a_name(hint: Any) -> bool:
    return is_typeddict(hint) or (isinstance(hint, type) and issubclass(hint, Enum))


def _typedef(name: str, spelled: str) -> str:
    return f"/** @typedef {{{spelled}}} {name} */\n"


def _object(name: str, fields: dict[str, str]) -> str:
    keys = [f"[{key[:-1]}]" if key.endswith("?") else key for key in fields]
    rows = [f" * @property {{{t}}} {key}\n" for key, t in zip(keys, fields.values(), strict=True)]
    return f"/**\n * @typedef {{object}} {name}\n{''.join(rows)} */\n"


def page_types() -> str:
    types = Types()
    for source in _SOURCES:
        types.add_module(importlib.import_module(f"zathura_game.{source}"))
    types.add_calls("Services", {name: each.function for name, each in SERVICES.items()})
    types.add_calls("Calls", CALLS)
    return "\n".join([_HEAD, *types.definitions.values(), "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(page_types(), encoding="utf-8", newline="\n")
