import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, story

# A test machine has no voices. This one says nothing, and ends each speech when it is told to.
VOICE = """
window.said = [];
window.voices = [{ name: "Ours", lang: "en-US", localService: true }];
speechSynthesis.getVoices = () => voices;
Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
speechSynthesis.speak = (speech) => {
  if (!speech.text) return;
  said.push(speech.text);
  window.voice = speech.voice;
  speech.dispatchEvent(new Event("start"));
  window.endSpeech = () => speech.dispatchEvent(new Event("end"));
};
"""
EAR = """
navigator.audioSession = { type: "auto" };
window.notes = 0;
window.contexts = new Set();
for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
  const { start } = prototype;
  prototype.start = function (at) { notes++; contexts.add(this.context); start.call(this, at); };
}
"""
BOTS_CARD = 'Bo\'s card says: "The back-3 card."'


def hear(page, words):
    page.wait_for_function("words => said.at(-1) === words", arg=words)
    page.evaluate("endSpeech()")


@pytest.fixture
def before_a_bots_turn(host, page):
    """Ada has only to press GO."""

    def begin(*options, pace="usual"):
        page.add_init_script(VOICE)
        pages.set_settings(page, tips=False)
        for option in options:
            page.get_by_role("checkbox", name=re.compile(option)).check()
        pages.unfold(page)
        button(page, "Settings").click()
        page.get_by_role("radio", name="Young reader" if pace == "young" else "Usual").check()
        button(page, "Close").click()
        host.script(["spin 3", "card quiet", "spin 5", "card back-3"])
        pages.open_record(page, edition_data(), ["spin 3"], bots=[None, "friendly"])
        button(page, "Turn the key").click()
        button(page, "GO").click()

    return begin


def test_at_the_young_readers_pace_a_bots_card_waits_for_a_tap(page, before_a_bots_turn):
    page.clock.install()
    before_a_bots_turn(pace="young")
    expect(button(page, "Go on")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text(BOTS_CARD)
    page.clock.run_for(5000)
    assert story(page)[-1] == BOTS_CARD
    page.locator("#board").click()
    expect(button(page, "Spin")).to_be_focused()


def test_a_young_reader_loses_no_card_to_a_hidden_tab_or_a_reload(page, before_a_bots_turn):
    before_a_bots_turn(pace="young")
    for card in ("The quiet card.", "The back-3 card."):
        expect(page.locator("#card")).to_contain_text(card)
        expect(button(page, "Go on")).to_be_visible()
        told = story(page)
        pages.set_hidden(page, True)
        pages.set_hidden(page, False)
        assert story(page) == told
        page.reload()
        expect(button(page, "Go on")).to_be_visible()
        assert story(page) == told
        button(page, "Go on").click()
    expect(button(page, "Spin")).to_be_focused()


def test_a_tap_on_the_card_reads_it_again_and_mute_stops_the_voice(page, before_a_bots_turn):
    before_a_bots_turn("^Read aloud", pace="young")
    card = 'Ada\'s card says: "The quiet card."'
    page.wait_for_function("card => said.at(-1) === card", arg=card)
    page.locator("#card").click()
    assert page.evaluate("said.slice(-2)") == [card, card]
    page.evaluate("window.cancelled = 0; speechSynthesis.cancel = () => cancelled++; said = []")
    cancelled = page.evaluate("cancelled")
    pages.mute(page)
    assert page.evaluate("cancelled") > cancelled
    button(page, "Go on").click()
    expect(page.get_by_role("log")).to_contain_text(BOTS_CARD)
    assert page.evaluate("said") == []


def test_a_voice_on_the_internet_is_never_given_a_word_and_a_late_one_is_waited_for(visit, server):
    page = visit(server.url)
    online = {"name": "Online", "lang": "en-US", "default": True, "localService": False}
    page.add_init_script(f"{VOICE} voices = {json.dumps([online])};")
    page.reload()
    read_aloud = page.get_by_role("checkbox", name=re.compile("^Read aloud"))
    read_aloud.check()
    expect(page.get_by_role("alert")).to_contain_text("To add one, open the device's settings")
    assert page.evaluate("said") == []

    read_aloud.uncheck()
    page.reload()
    page.evaluate("""() => addEventListener("change", () => setTimeout(() => {
      voices.push({ name: "Ours", lang: "en-GB", localService: true });
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }))""")
    read_aloud.check()
    hear(page, "Hello! I will read to you.")
    assert page.evaluate("voice.name") == "Ours"


# As iOS: all voices are "the default", and a speech before the first tap is dropped unheard.
IOS = """
window.spoken = [];
window.cancelled = 0;
const voice = (name) => ({ name, lang: "en-US", default: true, localService: true });
speechSynthesis.getVoices = () => [voice("Bad News"), voice("Samantha")];
speechSynthesis.speak = (speech) => spoken.push(speech.voice);
speechSynthesis.cancel = () => cancelled++;
"""


def test_a_speech_that_ios_drops_holds_nothing_up_and_is_cancelled(visit, server):
    page = visit(server.url)
    page.add_init_script(IOS)
    page.clock.install()
    pages.set_settings(page, readAloud=True, tips=False)
    pages.freeze(page)
    pages.open_record(page, edition_data(), ["spin 3"])
    expect(button(page, "Turn the key")).to_be_focused()
    page.clock.run_for(1000)
    assert page.evaluate("[spoken, cancelled]") == [[None], 1]


def test_read_aloud_a_card_waits_for_the_speech_to_end(page, before_a_bots_turn):
    before_a_bots_turn("^Read aloud", pace="young")
    hear(page, 'Ada\'s card says: "The quiet card."')
    hear(page, "That card does nothing, so Ada can relax.")
    expect(button(page, "Go on")).to_be_focused()
    assert story(page)[-1] == BOTS_CARD
    hear(page, 'Bo\'s card says: "The back 3 card."')
    hear(page, "The card sends Bo back from 5 to 2.")
    hear(page, "Ada! Spin the spinner!")


def test_each_answer_is_read_with_its_cost_and_lights_up_meanwhile(page):
    page.add_init_script(VOICE)
    pages.set_settings(page, readAloud=True)
    moves = ["spin 28", "token fire", "card quiet", "spin 1", "card zorgons"]
    pages.open_record(page, edition_data({28: "red z"}), moves)
    catch_up(page)
    hear(page, "Ada! Bo needs a token to stop the Zorgons. Will you help?")
    expect(page.locator(".being-read")).to_contain_text("Play your FIRE")
    hear(page, "Play your fire for Bo, and trade places: you go from 28 to 1.")
    expect(page.locator(".being-read")).to_contain_text("Don't help")
    hear(page, "Or: Don't help: the house loses a piece (7 pieces left).")


def test_sound_starts_with_the_first_tap_sleeps_when_idle_and_a_mute_is_remembered(host, page):
    page.add_init_script(EAR)
    pages.set_settings(page, music=False)
    host.script(["spin 3", "card quiet", "spin 4"])
    pages.open_record(page, edition_data(), ["spin 3"])
    catch_up(page)
    assert page.evaluate("notes") == 0
    button(page, "Turn the key").click()
    assert page.evaluate("notes") > 0
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.wait_for_function("() => [...contexts][0].currentTime > 0")
    page.wait_for_function("() => [...contexts][0].state === 'suspended'")

    pages.mute(page)
    page.reload()
    button(page, "GO").click()
    expect(button(page, "Spin")).to_be_enabled()
    assert page.evaluate("notes") == 0
