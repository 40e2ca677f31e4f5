import re

import pytest
from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button, catch_up, story

# A test machine has no voices. This one says nothing, and ends each speech when it is told to.
VOICE = """
window.said = [];
speechSynthesis.speak = (speech) => {
  if (!speech.text) return;
  said.push(speech.text);
  window.endSpeech = () => speech.dispatchEvent(new Event("end"));
};
"""
EAR = """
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
def before_a_bots_turn(server, page):
    """Ada has only to press GO."""

    def begin(*options):
        page.add_init_script(VOICE)
        pages.set_settings(page, tips=False)
        page.reload()
        for option in options:
            page.get_by_role("checkbox", name=re.compile(option)).check()
        server.script(["spin 3", "card quiet", "spin 5", "card back-3"])
        pages.open_record(page, edition_data(), ["spin 3"], bots=[None, "friendly"])
        button(page, "Turn the key").click()
        button(page, "GO").click()

    return begin


def test_at_the_young_readers_pace_a_bots_card_waits_for_a_tap(page, before_a_bots_turn):
    page.clock.install()
    before_a_bots_turn("^Young reader's pace")
    expect(button(page, "Go on")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text(BOTS_CARD)
    page.clock.run_for(5000)
    assert story(page)[-1] == BOTS_CARD
    page.locator("#board").click()
    expect(button(page, "Spin")).to_be_focused()


def test_read_aloud_a_card_waits_for_the_speech_to_end(page, before_a_bots_turn):
    before_a_bots_turn("^Young reader's pace", "^Read aloud")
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


def test_sound_starts_with_the_first_tap_sleeps_when_idle_and_a_mute_is_remembered(server, page):
    page.add_init_script(EAR)
    server.script(["spin 3", "card quiet", "spin 4"])
    pages.open_record(page, edition_data(), ["spin 3"])
    catch_up(page)
    assert page.evaluate("notes") == 0
    button(page, "Turn the key").click()
    assert page.evaluate("notes") > 0
    page.wait_for_function("() => [...contexts][0].currentTime > 0")
    page.wait_for_function("() => [...contexts][0].state === 'suspended'")

    button(page, "Mute").click()
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    button(page, "GO").click()
    expect(button(page, "Spin")).to_be_enabled()
    assert page.evaluate("notes") == 0
