"""Every language is whole and right, as far as a program can tell."""

import json
import re

import pytest
from babel.messages.pofile import read_po

from scripts import catalogue as script
from tests.support.boards import edition_data
from tests.support.processes import ROOT, run, run_apart
from tests.support.tables import record_of
from zathura_game import Game, load_edition
from zathura_game.editions import edition_from_dict, edition_to_dict
from zathura_game.editions.built_in_cards import built_in_cards
from zathura_game.services import registry
from zathura_game.words.catalogue import find_language, languages, speaking, tr

FILES = sorted(script.FOLDER.glob("*.po"))
PROMISED = {"en", "es", "fr", "de", "pt-BR", "zh-Hans", "ar"}


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


@pytest.fixture(scope="module", params=FILES, ids=lambda path: path.stem)
def language(request):
    return read(request.param)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def test_the_promised_languages_are_installed():
    assert set(languages()) == {"en", *(path.stem for path in FILES)} >= PROMISED
    assert [find_language(tag) for tag in ("es-MX", "pt", "zh-CN", "xx")] == [
        "es",
        "pt-BR",
        "zh-Hans",
        None,
    ]


def test_no_entry_is_missing_or_stale(language):
    done = {each.id for each in language if each.id and all(forms(each.string)) and not each.fuzzy}
    wanted = {each.id for each in read(script.TEMPLATE) if each.id}
    assert (wanted - done, done - wanted, language.obsolete) == (set(), set(), {})


def test_every_blank_is_kept(language):
    """A plural's form may leave the count out, as in "two pieces"."""
    for entry in filter(lambda entry: entry.id, language):
        wanted = set().union(*map(blanks, forms(entry.id)))
        optional = {"{count}"} if entry.pluralizable else set()
        assert len(forms(entry.string)) == (language.num_plurals if entry.pluralizable else 1)
        for form in forms(entry.string):
            assert wanted - optional <= blanks(form) <= wanted | optional, entry.id
        assert wanted <= set().union(*map(blanks, forms(entry.string))), entry.id


def test_a_cards_numbers_are_those_of_its_effect(language):
    def numbers(text):
        return sorted(re.findall(r"\d+", text))

    for card in built_in_cards().values():
        for text in [card.text, *(each.text for step in card.steps for each in step.options)]:
            assert numbers(language[text].string) == numbers(text), text
        for step in card.steps:
            assert not step.spaces or str(abs(step.spaces)) in numbers(language[card.text].string)


def test_only_a_card_that_is_built_in_through_and_through_is_translated():
    sofas = edition_to_dict(load_edition())["cards"][0]
    texts = []
    for card in (sofas, sofas | {"effect": "none"}):
        game = Game(edition_from_dict(edition_data(cards=[card], format=2, language="en")))
        game.play("spin 1")
        game.play("card sofa-meteors")
        with speaking("es"):
            replay = registry.replay(record_of(game))
        [line] = [line for line in replay["story"] if line["kind"] == "card_drawn"]
        texts.append((line["card_text"], line.get("picture"), line.get("card_language")))
        assert replay["edition"]["cards"][0]["text"] == sofas["text"]
    with speaking("es"):
        assert texts == [(tr(sofas["text"]), sofas["id"], None), (sofas["text"], None, "en")]
    assert texts[0][0] != sofas["text"]


@pytest.mark.slow
def test_the_terminal_plays_and_retells_the_last_releases_game_in_another_language(tmp_path):
    saved = tmp_path / "g.json"
    played = run(
        "play", "--language", "zh-CN", "--edition", "expedition", "--save", saved, stdin="\n" * 3000
    )
    retold = run(
        "replay", ROOT / "tests/fixtures/releases/0.1-final/record.json", "--language", "ar"
    )
    assert json.loads(run("replay", saved, "--json").stdout)["winner"] is not None
    for done in (played, retold):
        *story, _ = done.stdout.splitlines()
        assert [line for line in story if re.search(r"\b[a-z]{2,} [a-z]{2,}\b", line)] == []


@pytest.mark.parametrize(
    ("tag", "encoding", "message"),
    [("xx", "utf-8", "Choose from: en, ar, de"), ("ar", "cp1252", "cannot show the letters of ar")],
)
def test_a_language_that_cannot_be_had_is_explained(tag, encoding, message):
    done = run_apart("play", "--language", tag, env={"PYTHONIOENCODING": encoding})
    assert (done.returncode, message in done.stderr) == (1, True)
