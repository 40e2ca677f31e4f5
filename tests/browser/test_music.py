"""The sounds and the music, rendered offline."""

from playwright.sync_api import expect

from tests.support import pages
from tests.support.boards import edition_data
from tests.support.pages import button

LEVELS = """async () => {
  const load = (name) => import(`./static/js/sound/${name}.js`);
  const [{ schedule }, { SOUNDS }, { bar }] = await Promise.all(
    ["synth", "sounds", "score"].map(load),
  );
  async function render(notes) {
    const ms = Math.max(...notes.map(({ at, ms }) => at + ms));
    const context = new OfflineAudioContext(1, Math.ceil(ms * 22.05), 22050);
    schedule(notes, context.destination, 0);
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
    return { peak, rms: Math.sqrt(power), ms, notes: notes.length };
  }
  const phrase = (mood) => [0, 1, 2, 3, 4, 5, 6, 7].flatMap((number) => {
    const { ms, notes } = bar(number, mood);
    return notes.map((note) => ({ ...note, at: note.at + number * ms }));
  });
  const levels = { sounds: {}, music: [] };
  for (const [name, notes] of Object.entries(SOUNDS)) levels.sounds[name] = await render(notes);
  for (const [danger, spiral] of [[0, false], [0.5, false], [1, false], [1, true]]) {
    levels.music.push(await render(phrase({ danger, spiral })));
  }
  return levels;
}"""
# Notes the volume that the music is told to go to.
EAR = """
window.volumes = [];
const { setTargetAtTime } = AudioParam.prototype;
AudioParam.prototype.setTargetAtTime = function (volume, ...when) {
  volumes.push(volume);
  return setTargetAtTime.call(this, volume, ...when);
};
speechSynthesis.getVoices = () => [{ name: "Ours", lang: "en-US", localService: true }];
window.SpeechSynthesisUtterance = class {};
speechSynthesis.speak = (speech) => (window.endSpeech = () => speech.onend?.());
"""


def test_nothing_clips_all_is_audible_and_the_music_tightens(visit, server):
    levels = visit(server.url).evaluate(LEVELS)
    sounds, music = levels["sounds"], levels["music"]
    loudest_music = max(each["peak"] for each in music)
    assert [name for name, each in sounds.items() if each["peak"] < 0.03] == []
    assert [name for name, each in sounds.items() if each["peak"] + loudest_music >= 1] == []
    assert all(0.005 < each["rms"] < sounds["won"]["rms"] for each in music)
    lengths, notes = ([each[key] for each in music] for key in ("ms", "notes"))
    assert lengths == sorted(set(lengths), reverse=True)
    assert notes == sorted(set(notes))


def test_the_music_gives_way_to_the_voice_and_has_its_own_switch(visit, server):
    page = visit(server.url, reduced_motion="reduce")
    page.add_init_script(EAR)
    pages.set_settings(page, readAloud=True, tips=False)
    pages.open_record(page, edition_data())
    button(page, "Spin").click()
    expect(button(page, "Turn the key")).to_be_focused()
    page.wait_for_function("() => (document.getElementById('prompt').click(), volumes.at(-1) < 1)")
    assert page.evaluate("endSpeech(), volumes.at(-1)") == 1
    button(page, "Settings").click()
    page.get_by_role("checkbox", name="Music A tune").uncheck()
    assert page.evaluate("volumes.at(-1)") == 0


def test_after_a_reload_the_music_comes_back_with_the_first_press(page):
    page.add_init_script("""const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.isPlaying = start.call(this, when) ?? true;
      }""")
    pages.open_record(page, edition_data(), ["spin 3"])
    pages.catch_up(page)
    with page.expect_request_finished(lambda request: request.url.endswith("score.js")):
        page.reload()
    page.locator("#caption").click()
    page.wait_for_function("() => window.isPlaying")
