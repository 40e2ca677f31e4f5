import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import zathura_game
from zathura_game.editions import load_edition
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.rules.edition import Destination, Effect, Partner

PAGE = Path(zathura_game.__file__).with_name("page")
SHEETS = sorted((PAGE / "cards").glob("*.svg"))
GROUPS = [group for sheet in SHEETS for group in ElementTree.parse(sheet).findall("{*}g")]
DRAWINGS = {group.get("id"): group for group in GROUPS}
PICTURES = [name for name in DRAWINGS if name.startswith(("card-", "effect-"))]


def sheets_of(edition):
    listed = re.search(rf"{edition}: \[(.*?)\]", (PAGE / "js/cards/kit.js").read_text(), re.DOTALL)
    return [PAGE / "cards" / f"{name}.svg" for name in re.findall(r'"(.+?)"', listed[1])]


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
    assert {*sheets_of("standard"), *sheets_of("expedition")} == set(SHEETS)


def test_the_standard_sheets_need_nothing_from_the_others():
    text = "".join(sheet.read_text() for sheet in sheets_of("standard"))
    needed = re.findall(r'(?:href="#|data-visitor=")(.+?)"', text)
    needed += [f"card-{card.id}" for card in load_edition("standard").cards]
    assert set(needed) <= set(re.findall(r' id="(.+?)"', text))


def test_all_the_sheets_together_are_a_small_download():
    assert sum(len(gzip.compress(sheet.read_bytes())) for sheet in SHEETS) < 150_000


def test_no_two_pictures_are_made_of_the_same_parts():
    assert len({frozenset(parts_of(name)) for name in PICTURES}) == len(PICTURES)


def test_there_are_only_shapes_and_so_no_lettering():
    tags = {shape.tag.split("}")[1] for group in GROUPS for shape in group.iter()}
    assert tags <= {"g", "use", "path", "circle", "ellipse", "rect"}
