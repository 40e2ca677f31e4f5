import ast
import io
import re
from random import Random

import pytest

from scripts import catalogue as script
from scripts.extraction import in_html, in_script
from tests.support.pseudo import PSEUDO, english_in, languages_from, write_pseudo_language
from tests.support.scripts import CRAMPED, EVERYTHING_HAPPENS
from tests.support.strategies import any_move
from tests.support.tables import record_of
from zathura_game import Game, load_edition
from zathura_game.editions import edition_from_dict
from zathura_game.editions.writing import write_edition
from zathura_game.presenter import Presenter, guide
from zathura_game.rules.house_rules import HouseRule
from zathura_game.services import registry
from zathura_game.services.recap import recap_of
from zathura_game.services.tabletop import box_of
from zathura_game.services.workshop.supplies import supplies
from zathura_game.terminal.play import play_new, play_on
from zathura_game.terminal.story import tell_story
from zathura_game.words import page_words
from zathura_game.words.catalogue import languages, speaking, tr, translations, trn

# With no English of their own.
NAMES = ["Юля", "李雷", "Ζωή", "Жан"]
EDITION = edition_from_dict(CRAMPED | {"cards": [c | {"text": "Ура!"} for c in CRAMPED["cards"]]})

RUSSIAN = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "Spin"
msgstr "Крути"

msgid "Home"
msgstr "Домой"

#, fuzzy
msgid "Close"
msgstr "Близко"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"
"""


@pytest.fixture(scope="module")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    write_pseudo_language(folder)
    return folder


@pytest.fixture
def in_pseudo(pseudo_folder):
    with languages_from(pseudo_folder), speaking(PSEUDO):
        yield


def shown_in(value):
    """Every text that a screen would show from a message."""
    if isinstance(value, list):
        return [text for each in value for text in shown_in(each)]
    if not isinstance(value, dict):
        return []
    own = [value[key] for key in ("text", "label", "title", "explanation") if key in value]
    return own + shown_in(list(value.values()))


def test_the_template_is_up_to_date():
    fresh = script.template_text(script.extract())
    is_current = script.TEMPLATE.read_text(encoding="utf-8") == fresh
    assert is_current, "Run: python -m scripts.catalogue"


@pytest.mark.usefixtures("in_pseudo")
def test_every_sentence_in_the_python_is_extracted():
    written = [
        node.args[0].value
        for path in script.PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("tr", "trn", "marked", "marked_plural")
        and isinstance(node.args[0], ast.Constant)
    ]
    assert len(written) > 300
    assert [each for each in written if translations(PSEUDO).gettext(each) == each] == []


def test_a_scripts_sentences_are_found_wherever_they_are_called():
    source = """
        // tr("A comment.")
        class A { #b = () => tr("Outer {x}.", { x: trn("One.", "Many.", n / 2) }); }
        say(`${tr("In a template.")} and ${n}`, ...tr('Say "hi" ' + "twice."), /tr"/, tr(key));
        const table = { a: marked(`Later.`), b: other("No."), c: tr(table["no"]) };
    """
    assert [sentence.forms for sentence in in_script(source)] == [
        "Outer {x}.",
        ("One.", "Many."),
        "In a template.",
        'Say "hi" twice.',
        "Later.",
    ]


def test_a_pages_text_and_labels_are_found_unless_it_says_not_to():
    source = """
        <h1 translate="no" title="No"><b>No</b><br><img alt="No"/> no</h1><style>a {}</style>
        <template><input placeholder="Name"><button aria-label="Go">Fish &amp;
          chips</button></template> 42 <input translate="no" title="No"><p>Last</p>
    """
    assert [each.forms for each in in_html(source)] == ["Name", "Go", "Fish & chips", "Last"]


def test_a_language_is_one_po_file_and_the_page_gets_only_its_own_part(tmp_path):
    (tmp_path / "a.py").write_text('tr("Spin")')
    (tmp_path / "a.js").write_text('tr("Home"); tr("Close"); trn("{count} move", "{count} moves")')
    (tmp_path / "zathura.pot").write_text(script.template_text(script.extract(tmp_path)))
    (tmp_path / "ru.po").write_text(RUSSIAN, encoding="utf-8")
    (tmp_path / "ar.po").write_text("")
    script.compile_languages(tmp_path)
    with languages_from(tmp_path), speaking("ru"):
        assert languages() == ("en", "ar", "ru")
        assert (tr("Spin"), tr("Close")) == ("Крути", "Close")
        assert trn("{count} move", "{count} moves", 25) == "25 ходов"
        words = page_words("ru")
        assert (words["direction"], page_words("ar")["direction"]) == ("ltr", "rtl")
    assert words["sentences"] == {
        "Home": "Домой",
        "{count} move": {"one": "{count} ход", "few": "{count} хода", "many": "{count} ходов"},
    }


@pytest.mark.usefixtures("in_pseudo")
@pytest.mark.parametrize("house_rules", [[], list(HouseRule)])
def test_no_english_escapes_the_presenter(house_rules):
    told = [guide(EDITION, house_rules) | {"title": ""}, registry.options() | {"editions": []}]
    for seed in range(20):
        game, rng = Game(EDITION, 2 + seed % 3, house_rules), Random(seed)
        presenter = Presenter(EDITION, record_of(game, NAMES).players, house_rules, PSEUDO)
        with speaking("en"):  # a presenter keeps to its own language
            while game.actor is not None and game.move_count < 150:
                game.play(move := any_move(game, rng))
                told.append(presenter.tell(move))
        told += [presenter.opening, recap_of(record_of(game, NAMES))]
    texts = {*shown_in(told), *told[0]["topics"].values(), *told[1]["bot_names"]}
    assert len(texts) > 300
    assert [text for text in texts if english_in(text)] == []


@pytest.mark.usefixtures("in_pseudo")
def test_no_keyword_of_a_file_escapes_into_the_facts_that_a_page_shows():
    for edition in (EDITION, load_edition("standard"), load_edition("expedition")):
        facts = registry.check_edition(write_edition(edition).encode())["facts"]
        assert english_in(" ".join([*facts, *facts.values()])) == []


@pytest.mark.usefixtures("in_pseudo")
def test_no_english_escapes_the_workshop_or_the_printed_kit():
    stock, box = supplies(), box_of(load_edition("expedition"))
    texts = [
        *shown_in([stock, box]),
        *[edition["name"] for edition in [*stock["built_in"].values(), box["edition"]]],
        *stock["who"].values(),
        *stock["pictures"].values(),
        *[each["does"] for face in box["faces"] for each in face["instructions"]],
        *[box[toy][key] for toy in ("die", "planet") for key in ("how", "good", "bad")],
    ]
    assert len(set(texts)) > 200
    assert [text for text in texts if english_in(text)] == []


@pytest.mark.usefixtures("in_pseudo")
def test_no_english_escapes_the_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("1,2,3,4,5\n\n9\n" + "\n" * 3000))
    play_new(EDITION, list(HouseRule), tmp_path / "new.json", Random(1))
    game = Game(EDITION, 2, HouseRule)
    for move in EVERYTHING_HAPPENS[:5]:
        game.play(move)
    monkeypatch.setattr("sys.stdin", io.StringIO("9\n" + "\n" * 20))
    play_on(record_of(game, NAMES), tmp_path / "old.json", Random(1))
    tell_story(record_of(game, NAMES))
    printed = capsys.readouterr().out
    assert printed.count("zathura-game") == 2
    # Commands to copy, and the letters that draw the track, are the same in any language.
    words = re.sub(r"zathura-game .*|^Little$|^  E[rbwZT*(]+@$|^ +R *$", "", printed, flags=re.M)
    assert english_in(words) == []
