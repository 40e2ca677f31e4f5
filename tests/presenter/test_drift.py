"""The protocol is typed once. The page's types and the docs must follow it."""

import ast
import re
from enum import Enum
from typing import get_args, get_type_hints, is_typeddict

from scripts.page_types import PACKAGE, TARGET, Types, page_types
from tests.support.processes import ROOT
from zathura_game.presenter import protocol
from zathura_game.rules import events
from zathura_game.table.refusals import Why

PROTOCOL = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
LIBRARY = (ROOT / "docs/library.md").read_text(encoding="utf-8")


def table_under(heading):
    rows = LIBRARY.partition(heading)[2].partition("\n\n")[0].splitlines()[2:]
    return {key: values for key, *values in (re.findall(r"`(\w+)`", row) for row in rows)}


def test_the_pages_types_are_up_to_date():
    assert TARGET.read_text(encoding="utf-8") == page_types(), "Run: python -m scripts.page_types"


def test_the_docs_give_every_message_with_its_fields_and_their_types():
    documented = {}
    shapes = re.findall(r"^interface (\w+)(?: extends (\w+))? {(.*?)^}", PROTOCOL, re.S | re.M)
    for name, base, body in shapes:
        own = dict(re.findall(r"^  (\w+\??): ([^;]+);", body, re.M))
        documented[name] = (documented[base] if base else {}) | own
    described_elsewhere = ("Edition", "Card", "Guide", "Chapter", "Paragraph", "Briefing")
    described_elsewhere += ("AllButCards", "_StepArguments", "Step", "StepOfOption", "CardOption")
    assert documented == {
        name: Types().fields(shape)
        for name, shape in vars(protocol).items()
        if is_typeddict(shape) and name not in described_elsewhere
    }


def test_the_docs_give_the_version_the_keywords_and_the_refusals():
    assert f"**version {protocol.VERSION}**" in PROTOCOL
    for keywords in (protocol.Ask, protocol.ShipColor, protocol.Token):
        values = " | ".join(f'"{value}"' for value in keywords)
        assert f"type {keywords.__name__} = {values};" in PROTOCOL
    assert set(re.findall(r"^\| `(\w+)` \|", PROTOCOL, re.M)) == {"why", *Why}


def test_the_library_page_lists_every_event_and_the_values_of_its_attributes():
    classes = events.Event.__subclasses__()
    assert set(get_args(events.AnyEvent)) == set(classes)
    assert table_under("| kind | attributes |") == {e.kind: list(e.fields) for e in classes}
    assert {key: told for key, told in table_under("| attribute | values |").items() if told} == {
        name: list(hint)
        for event in classes
        for name, hint in get_type_hints(event.__init__).items()
        if issubclass(hint, Enum)
    }


def test_only_the_rules_look_inside_a_game():
    # Other things that have an attribute of the same name.
    others = {
        "state": r"\b(app|socket|lifespan|bit_generator)$",
        "question": r"position(\(\))?$",
    }
    peeks = [
        f"{path.name}: {ast.unparse(node)}"
        for folder in (PACKAGE, ROOT / "examples")
        for path in folder.rglob("*.py")
        if path.parent.name != "rules" and path != PACKAGE / "adapters/layout.py"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute)
        and node.attr in others
        and not re.search(others[node.attr], ast.unparse(node.value))
    ]
    assert peeks == []
