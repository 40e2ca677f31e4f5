import re
from pathlib import Path
from xml.etree import ElementTree

import zathura_game
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.rules.edition import Destination, Effect, Partner

PAGE = Path(zathura_game.__file__).with_name("page")
SHEETS = sorted((PAGE / "cards").glob("*.svg"))
GROUPS = [group for sheet in SHEETS for group in ElementTree.parse(sheet).findall("{*}g")]
DRAWINGS = {group.get("id"): group for group in GROUPS}
PICTURES = [name for name in DRAWINGS if name.startswith(("card-", "effect-"))]


def parts_of(name):
    return [use.get("href")[1:] for use in DRAWINGS[name].iterfind(".//{*}use")]


def test_every_built_in_card_and_every_effect_has_a_drawing():
    told_apart = {Effect.MOVE: ["ahead", "back"], Effect.JUMP: Destination, Effect.TRADE: Partner}
    effects = [f"effect-{sign}" for effect in Effect for sign in told_apart.get(effect, [effect])]
    assert sorted(PICTURES) == sorted([*effects, *(f"card-{card}" for card in built_in_cards())])


def test_every_part_is_drawn_once_and_used_and_every_sheet_is_fetched():
    visitors = {DRAWINGS[f"card-{card}"].get("data-visitor") for card in built_in_cards()}
    used = {part for name in DRAWINGS for part in parts_of(name)}
    assert sorted(used | visitors | set(PICTURES)) == sorted(group.get("id") for group in GROUPS)
    listed = re.search(r"SHEETS = \[(.*?)\]", (PAGE / "js/cards/kit.js").read_text(), re.DOTALL)
    assert set(re.findall(r'"(.+?)"', listed[1])) == {sheet.stem for sheet in SHEETS}


def test_no_two_pictures_are_made_of_the_same_parts():
    assert len({frozenset(parts_of(name)) for name in PICTURES}) == len(PICTURES)


def test_there_are_only_shapes_and_so_no_lettering():
    tags = {shape.tag.split("}")[1] for group in GROUPS for shape in group.iter()}
    assert tags <= {"g", "use", "path", "circle", "ellipse", "rect"}
