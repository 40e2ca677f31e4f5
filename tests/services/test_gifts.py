import json
import zlib
from random import Random

import pytest

from tests.support import items
from tests.support.boards import DRAWING, move
from tests.support.processes import ROOT
from zathura_game.editions import edition_from_dict, edition_to_dict
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.errors import RecordError
from zathura_game.presenter.answers import Source
from zathura_game.services.workshop.drafts import finished
from zathura_game.services.workshop.gifts import unwrap, wrap
from zathura_game.services.workshop.supplies import supplies
from zathura_game.shelf import envelope
from zathura_game.shelf.bounds import is_saved_edition
from zathura_game.shelf.items import digest
from zathura_game.shelf.merging import merge
from zathura_game.words.catalogue import languages, speaking

DOG = {"id": "dog", "text": "Rex chases a comet!", "count": 1, "steps": [move(2)], "first": True}
KEPT = json.loads((ROOT / "tests/fixtures/gifts/1.json").read_bytes())


def dog_planet(edits=1, box="standard", **more):
    draft = supplies()["built_in"][box] | {"name": "Dog planet", "author": "Mia"}
    draft["cards"] += [DOG | {"id": f"dog-{n}"} | more for n in range(3)]
    return json.loads(json.dumps(items.edition(edits={"a": edits}, edition=draft)))


def sealed(contents, version=1):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    return "#gift=" + envelope.seal(version, zlib.compress(data, wbits=-15))


@pytest.mark.parametrize("language", languages())
def test_three_new_cards_on_a_built_in_deck_fit_a_link_and_come_out_whole(language):
    with speaking(language):
        saved = dog_planet(box="expedition")
    link = wrap(saved)
    assert len(link) < 1800
    gift = unwrap(f"Look! https://example.org/zathura/{link}.\nLove, Mia")
    assert is_saved_edition(json.loads(json.dumps(gift)))
    assert edition_from_dict(gift["edition"]) == finished(saved["edition"])


def test_a_link_that_was_given_keeps_opening():
    assert edition_to_dict(edition_from_dict(KEPT["edition"])) == unwrap(KEPT["link"])["edition"]
    assert digest(list(built_in_cards())[:134]) == "f9af6bd372138e8e"


def test_a_newer_gift_is_known_and_never_takes_the_place_of_the_friends_own_work():
    def outcome(saved, shelf):
        return merge(unwrap(wrap(saved)), shelf, Source.BACKUP)["outcome"]

    first, second = dog_planet(), dog_planet(2, drawing=DRAWING)
    kept = json.loads(json.dumps(unwrap(wrap(first))))
    assert kept["id"] != first["id"]
    assert [outcome(each, [kept]) for each in (first, second)] == ["same", "newer"]
    changed = kept | {"edits": kept["edits"] | {"friend": 1}}
    assert [outcome(each, [changed]) for each in (first, second)] == ["older", "fork"]
    assert unwrap(wrap(changed))["id"] not in (kept["id"], first["id"])


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("hello", "not a gift"),
        (KEPT["link"][:-20], "cut short"),
        ("#gift=" + "a" * 3_000_000, "too big"),
        (sealed(b" " * 50_000_000), "too big"),
        (sealed(b"[" * 100_000), "damaged"),
        (sealed(["a", 1, KEPT["edition"]], version=2), "newer version"),
        (sealed(["a", 1, KEPT["edition"] | {"format": 9}]), "newer version"),
        (sealed(["a", 1, KEPT["edition"] | {"cards": [[9999, 1]]}]), "newer version"),
        (sealed(["a", 1, KEPT["edition"] | {"cards": [[0, 1]] * 1001}]), "damaged"),
        (sealed(["a", True, KEPT["edition"] | {"cards": [DOG | {"drawing": "<b>"}]}]), "damaged"),
    ],
    ids=range(10),
)
def test_a_bad_gift_is_refused_in_a_sentence(text, refusal):
    with pytest.raises(RecordError, match=refusal):
        unwrap(text)


def test_a_gift_that_was_tampered_with_is_refused_or_is_sound():
    rng, opened = Random(5), 0
    odd = [None, True, -1, 0, 3, 10**30, 1.5, "", "x", "red", [], [[]], [0, 1], {}, {"effect": 1}]

    def spoil(value):
        if isinstance(value, dict | list) and value and rng.random() < 0.9:
            key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value[key] = spoil(value[key])
            return value
        return rng.choice(odd)

    for _ in range(500):
        edition = KEPT["edition"] | {"cards": [[0, 2], DOG | {"drawing": DRAWING}]}
        try:
            gift = unwrap(sealed(spoil(json.loads(json.dumps(["a", 1, edition])))))
        except RecordError:
            continue
        opened += 1
        assert is_saved_edition(json.loads(json.dumps(gift)))
    assert 10 < opened < 250
