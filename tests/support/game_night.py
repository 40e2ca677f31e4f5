"""A TV with two phones, and a player far away: one story, for either host."""

from tests.support.faults import faults
from tests.support.processes import eventually
from tests.support.tour import keep_picture

PHONE, TV = (360, 640), (1920, 1080)
_STORY_LENGTH = "() => document.getElementById('log').children.length"
_SKIP = """() => document.body.dispatchEvent(
  new KeyboardEvent("keydown", { key: "Enter", bubbles: true }))"""
_IS_ASKED = (
    """() => document.activeElement.matches("#console button:enabled:not([aria-disabled])")"""
)
# Every sound starts with an oscillator.
_COUNT_SOUNDS = """() => {
  const { start } = OscillatorNode.prototype;
  window.sounds = 0;
  OscillatorNode.prototype.start = function (...given) {
    sounds += 1;
    start.apply(this, given);
  };
}"""


def is_a(screen, kind):
    return screen.evaluate("(kind) => document.body.classList.contains(kind)", kind)


def game_night(tv, arrive, picture):
    """`tv` has just opened a lobby. `arrive` opens its invitation on a phone."""
    tv.click("This screen is the TV")
    tv.wait_for_text("Join on your phones.")
    mia, dad, gran = phones = [arrive() for _ in range(3)]
    for phone, name in zip(phones, ["Mia", "Dad", "Gran"], strict=True):
        phone.fill("Your name", name)
        phone.click("Join")
        phone.find("No, I am far away")
        keep_picture(phone, f"{picture} question")
        phone.click("No, I am far away" if phone is gran else "Yes, I can see it")
    for screen in (tv, mia):
        screen.evaluate(_COUNT_SOUNDS)
    tv.wait_for_text("Gran")
    keep_picture(tv, f"{picture} lobby")
    dad.click("Start")

    mia.find("Spin")
    assert [is_a(each, "handheld") for each in phones] == [True, True, False]
    assert [is_a(each, "wanted") for each in phones] == [True, False, False]
    dad.wait_for_text("Look up!")
    for name, screen in {"tv": tv, "mia": mia, "dad": dad}.items():
        keep_picture(screen, f"{picture} {name}")
        assert not (found := faults(screen)), (name, found)

    # A dialog holds the TV up. Gran goes on, and the consoles do not.
    tv.click("Settings")
    told = tv.evaluate(_STORY_LENGTH)
    mia.click("Spin")
    gran.wait_for(f"(told) => ({_STORY_LENGTH})() > told", told)
    assert [each.evaluate(_STORY_LENGTH) for each in (mia, dad)] == [told, told]
    assert not is_a(mia, "wanted")
    tv.click("Close")
    mia.click("Turn the key")
    assert tv.evaluate(_STORY_LENGTH) == mia.evaluate(_STORY_LENGTH) > told
    keep_picture(mia, f"{picture} go")
    mia.click("GO")

    def go_on():
        assert dad.evaluate(_STORY_LENGTH) <= tv.evaluate(_STORY_LENGTH)
        for screen in (tv, gran):
            screen.evaluate(_SKIP)
        for phone in (mia, gran):
            if phone.evaluate(_IS_ASKED):
                phone.press("Enter")
        return dad.evaluate(_IS_ASKED)

    eventually(go_on, 60)
    keep_picture(tv, f"{picture} card")
    assert (tv.evaluate("() => sounds") > 0, mia.evaluate("() => sounds")) == (True, 0)

    tv.click("Zathura: the start page")
    for phone in (mia, dad):
        phone.wait_for("() => !document.body.matches('.handheld')")
    assert dad.evaluate(_IS_ASKED)
