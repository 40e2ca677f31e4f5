"""Each screen in its own language, with no English left over."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, story
from tests.support.processes import eventually
from tests.support.pseudo import PSEUDO, english_in
from tests.support.tour import LOCALES, worded
from zathura_game import load_edition
from zathura_game.editions import edition_to_dict

PHONE = pages.PHONE | {"reduced_motion": "reduce"}
NAMES = ["Юля", "Яш"]  # so that a Latin letter is English
SCREENS = {"Logbook": ".logbook li", "Console only": "#spin", "Workshop": ".plate > svg"}

# Every text and accessible name that is ever in the document, however briefly.
WITNESS = """
window.met = new Set();
const note = (node) => {
  const element = node instanceof Element ? node : node.parentElement;
  const unseen = "script, style, noscript, #too-old, svg[aria-hidden] > title, [translate=no]";
  if (!element || element.closest(unseen)) return;
  if (node instanceof Text) return met.add(node.data);
  if (node !== element) return;
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
    met.add(element.getAttribute(name) ?? "");
  }
  element.childNodes.forEach(note);
};
new MutationObserver((changes) => {
  met.add(document.title);
  for (const { type, target, addedNodes } of changes) {
    (type === "childList" ? addedNodes : [target]).forEach(note);
  }
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label", "title"],
});
"""
VOICES = """
window.said = [];
Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} }); // takes ours
speechSynthesis.getVoices = () => TAGS.map((lang) => ({ lang, default: true, localService: true }));
speechSynthesis.speak = (speech) => {
  if (speech.text) said.push([speech.lang, speech.text]);
  speech.dispatchEvent(new Event("end"));
};
"""


def walk(page, url, tag):
    """A whole game, and every other screen. Returns all the words that were met."""
    met = set()

    def press(name):
        button(page, worded(tag, name)).last.click()

    def look_at(ready):
        expect(page.locator(ready).first).to_be_visible()
        met.update(page.evaluate("[...met]"))

    def dialog(name, ready):
        press(name)
        look_at(f"dialog[open] {ready}")
        page.keyboard.press("Escape")

    page.add_init_script(WITNESS)
    page.goto(url)
    look_at("#play-now")
    dialog("Pass and play", "[type=radio]")
    dialog("How to play", ".rule")
    quick, expedition = (edition_to_dict(load_edition(key)) for key in ("quick", "expedition"))
    edition = quick | {"format": 2, "cards": expedition["cards"]}
    field = worded(tag, "Continue from a record")
    pages.open_record(page, edition, [], NAMES, field, bots=[None, "friendly"])
    looked = set()
    while catch_up(page) or page.locator("#ending").is_hidden():
        asked = page.evaluate("document.activeElement.id || document.activeElement.className")
        if asked not in looked:
            looked.add(asked)
            look_at("#console")
        page.keyboard.press("Enter")
    look_at("#ending")
    dialog("Recap", ".chances svg")
    dialog("Settings", "select")
    press("Settings")
    dialog("Where everything stands", "li")
    page.get_by_role("link", name=worded(tag, "Watch the replay")).click()
    look_at("#transport")
    for name, ready in SCREENS.items():
        page.goto(url)
        press(name)
        look_at(ready)
    for bench in page.locator(".tabs button").all()[1:3]:
        bench.click()
        look_at(".bench > *")
    press("Print")
    look_at(".paper-card")
    return met


def test_no_sentence_escapes_the_catalogue(visit, app):
    """The sweep looks for English on the server."""
    app.script([])
    page = visit("about:blank", locale=PSEUDO, reduced_motion="reduce")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    met = walk(page, app.url, PSEUDO)
    assert set(re.findall(r"words/([\w-]+)\.json", " ".join(fetched))) == {"languages", PSEUDO}
    assert len(met) > 300
    # In a language that it does not know, a browser has no names for months or for languages.
    same_everywhere = {"Zathura", "Z", "GO", "M", *english_in(" ".join([PSEUDO, *LOCALES]))}
    assert [text for text in met if set(english_in(text)) - same_everywhere] == []


def test_one_table_plays_in_three_languages(visit, server):
    screens = {"en": visit(server.url)}
    button(screens["en"], "Play with friends").click()
    link = screens["en"].get_by_role("link", name="Invite link").get_attribute("href")
    for tag, name in [("es", "Abuela"), ("ar", "ليلى")]:
        screens[tag] = guest = visit(link, locale=LOCALES[tag], **PHONE)
        guest.get_by_label(worded(tag, "Your name")).fill(name)
        button(guest, worded(tag, "Join")).click()
        expect(screens["en"].locator("#seat-list")).to_contain_text(name)
    screens["en"].get_by_role("radio", name="Quick").check()
    button(screens["en"], "Start").click()
    pages.play_in_turn(list(screens.values()), 15)

    def all_is_told():
        record = pages.download(screens["en"])
        return all(story(page) == pages.story_of(record, tag) for tag, page in screens.items())

    eventually(all_is_told)
    assert len({story(page)[-1] for page in screens.values()}) == 3


@pytest.mark.both_hosts
def test_a_change_of_language_retells_the_story_and_is_remembered(page):
    standard = edition_to_dict(load_edition())
    pages.open_record(page, standard, ["spin 1", "card sofa-meteors"], NAMES)
    catch_up(page)
    record = pages.download(page)
    button(page, "Settings").click()
    page.get_by_role("combobox", name="Language").select_option(label="Deutsch")
    for _ in range(2):
        expect(page.get_by_role("log").locator("p")).to_have_text(pages.story_of(record, "de"))
        expect(page.locator("#card")).to_contain_text(worded("de", standard["cards"][0]["text"]))
        page.reload()


def test_arabic_runs_from_the_right_while_the_board_and_the_toy_keep_their_shape(visit, server):
    def order(tag, *parts):
        page = visit(server.url, locale=LOCALES[tag])
        field = worded(tag, "Continue from a record")
        pages.open_record(page, edition_data(), ["spin 9"], field=field)
        catch_up(page)
        return sorted(parts, key=lambda part: page.locator(part).first.bounding_box()["x"])

    for parts in [("#spin", "#key", "#go"), (".piece.current", ".piece.robot")]:
        assert order("ar", *parts) == order("en", *parts)
    assert order("ar", "#settings", "header h1") == ["#settings", "header h1"]


@pytest.mark.parametrize("voices", [["en-US", "es-MX", "fr-FR"], ["en-US"]])
def test_each_language_is_read_in_its_own_voice_or_not_at_all(visit, server, voices):
    page = visit(server.url, locale="es-MX")
    page.add_init_script(VOICES.replace("TAGS", str(voices)))
    pages.set_settings(page, readAloud=True, tips=False)
    server.script(["spin 3", "card quiet"])
    french = edition_data(format=2, language="fr")
    pages.open_record(page, french, ["spin 3"], field=worded("es", "Continue from a record"))
    button(page, worded("es", "Turn the key")).click()
    page.locator("#go").click()
    expect(page.locator("#spin")).to_be_enabled()
    said = page.evaluate("said")
    if len(voices) == 1:
        assert said == []
        expect(page.get_by_role("alert")).to_contain_text(re.compile("español|francés"))
    else:
        assert {(tag, text == "The quiet card.") for tag, text in said} == {
            ("es-MX", False),
            ("fr-FR", True),
        }
